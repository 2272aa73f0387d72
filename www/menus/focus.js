// Which control of a menu is chosen, for keys and pads.

import { guardDoubleClicks, QUICK } from "./double-click.js";
import { markOverflow } from "./overflow.js";

/** What was last chosen on each screen that is come back to. @type {Map<string, HTMLElement>} */
const memory = new Map();
const REMEMBERED = ["options", "seeds", "stages"];

function screen() {
  return /** @type {HTMLElement | null} */ (document.querySelector(`.menu#${document.documentElement.dataset.screen}`));
}

/** The controls of the screen that is up. Of the rebinding panel, which finds its own way, only the ends count. */
function items() {
  const all = [...(screen()?.querySelectorAll("button, input[type=text], summary") ?? [])];
  const inner = all.filter((item) => item.closest(".rebinding")).slice(1, -1);
  const isSkipped = (/** @type {Element} */ item) =>
    inner.includes(item) || (item.closest("details:not([open])") && item.tagName !== "SUMMARY");
  return all.flatMap((item) =>
    item instanceof HTMLElement && item.offsetParent && item.tabIndex >= 0 && !isSkipped(item) ? [item] : [],
  );
}

function chosen() {
  return items().find((item) => item.classList.contains("chosen"));
}

/** The button that the screen's hint says Enter presses. If there is one, hovering does not move the selection. */
function hinted() {
  return items().find((item) => item.querySelector(".enter"));
}

/**
 * Marks the control that Enter presses. The mark shows even while the frame has no focus.
 * @param {HTMLElement | undefined} item
 */
export function choose(item) {
  for (const other of document.querySelectorAll(".chosen")) other.classList.remove("chosen");
  if (!item) return;
  item.classList.add("chosen");
  item.dispatchEvent(new Event("choose", { bubbles: true }));
  memory.set(screen()?.id ?? "", item);
  // Taking the focus back from a host page would undo the player's click on it. On a phone, a field's focus would raise the keyboard.
  const isUnasked = item instanceof HTMLInputElement && document.documentElement.dataset.device === "touch";
  if (document.hasFocus() && !isUnasked) item.focus({ preventScroll: true });
}

/** Has a screen that is come back to start at a control. @type {(id: string, item: HTMLElement) => void} */
export const remember = (id, item) => void memory.set(id, item);

/** Whether left and right are for the chosen control. */
export function isOnDial() {
  return Boolean(chosen()?.closest(".dial"));
}

/** Chooses a control on a screen that has just come up. */
export function enter() {
  const [id, all] = [screen()?.id ?? "", items()];
  const first = all.find((item) => "first" in item.dataset);
  choose(all.find((item) => REMEMBERED.includes(id) && item === memory.get(id)) ?? hinted() ?? first ?? all[0]);
  markOverflow();
}

/** Presses the chosen control. A pad spells into a field a letter at a time. */
export function press() {
  const item = chosen() ?? items()[0];
  if (!(item instanceof HTMLInputElement)) item?.click();
  else act?.(document.documentElement.dataset.device === "pad" ? { action: "type", field: item.id } : item.dataset);
}

/**
 * Left and right turn a dial, or go across. Up and down go in order, but in a grid by place until its edge.
 * @param {string} direction
 */
export function move(direction) {
  const [all, from] = [items(), chosen()];
  const [isAcross, step] = [
    direction === "left" || direction === "right",
    direction === "left" || direction === "up" ? -1 : 1,
  ];
  const dial = from?.closest(".dial");
  chime?.("move");
  if (isAcross && dial) return void dial.dispatchEvent(new CustomEvent("turn", { detail: step }));
  const byPlace = from && (isAcross || from.closest("[data-grid]")) ? nearest(from, all, isAcross, step) : undefined;
  const inOrder = all.at(((from ? all.indexOf(from) : -1) + step) % all.length);
  const next = from && isAcross ? byPlace : (byPlace ?? inOrder);
  if (next) choose(next);
  // Only a panel scrolls: the page itself may be in a host's frame.
  const panel = next?.closest(".panel, #fitting");
  if (next && panel instanceof HTMLElement) panel.scrollTop += middle(next)[1] - middle(panel)[1];
}

/** @param {Element} item */
function middle(item) {
  const { x, y, width, height } = item.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @type {(from: HTMLElement, all: HTMLElement[], isAcross: boolean, step: number) => HTMLElement | undefined} */
function nearest(from, all, isAcross, step) {
  const cost = (/** @type {HTMLElement} */ item) => {
    const offset = middle(item).map((place, i) => place - middle(from)[i]);
    const [along, aside] = isAcross ? offset : offset.reverse();
    const [length, breadth] = isAcross ? [from.offsetWidth, from.offsetHeight] : [from.offsetHeight, from.offsetWidth];
    // All that is straight ahead of a broad control is as near, so the first of a row under it is taken.
    return along * step > length / 2
      ? Math.round(along * step + 3 * Math.max(Math.abs(aside) - breadth / 2, 0))
      : Infinity;
  };
  const ahead = all.filter((item) => cost(item) < Infinity).sort((a, b) => cost(a) - cost(b));
  // Outside a grid, going across keeps to its row.
  const isInRow = (/** @type {HTMLElement} */ item) => Math.abs(middle(item)[1] - middle(from)[1]) < 2;
  return (isAcross && !from.closest("[data-grid]") && ahead.find(isInRow)) || ahead[0];
}

/** @type {((name: import("../pkg/headwater.js").Chime) => void) | undefined} */
let chime;

/** @param {NonNullable<typeof chime>} play told of each move and each press */
export function onChime(play) {
  chime = play;
  addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest("button, summary");
    if (control) play(control.closest(".dial") ? "move" : control.matches("[data-action=back]") ? "back" : "confirm");
  });
}

/** @type {((data: DOMStringMap) => void) | undefined} */
let act;

/** @param {(data: DOMStringMap) => void} onPress told the data of each control with an action that is pressed */
export function onAction(onPress) {
  act = onPress;
  const find = (/** @type {Event} */ { target }) =>
    items().find((item) => target instanceof Node && item.contains(target));
  guardDoubleClicks();
  let last = { button: document.body, timeStamp: 0 };
  addEventListener("click", ({ target, detail, timeStamp }) => {
    if (detail > 0 && target instanceof Element && target.closest("button") && hinted()) choose(hinted());
    const button = target instanceof Element && target.closest("button[data-action]");
    if (!(button instanceof HTMLElement)) return;
    // A double click on a button that saves a file would save two.
    const isRepeat = button === last.button && timeStamp - last.timeStamp < QUICK && "once" in button.dataset;
    last = { button, timeStamp };
    if (!isRepeat) onPress(button.dataset);
  });
  addEventListener("focusin", (event) => find(event) && choose(find(event)));
  addEventListener("pointermove", (event) => {
    // A passing pointer does not take the keys from a field.
    if (!(document.activeElement instanceof HTMLInputElement) && find(event) instanceof HTMLButtonElement && !hinted())
      choose(find(event));
  });
  // Keeps a heading, a checkbox or a list that was clicked from holding the keyboard focus, which the menu needs.
  let isPointing = false;
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => {
      isPointing = type === "pointerdown";
    });
  for (const [type, controls] of Object.entries({ click: "summary, input[type=checkbox]", change: "select" }))
    addEventListener(type, ({ target }) => {
      if (isPointing && target instanceof Element && target.closest(controls))
        choose(hinted() ?? chosen() ?? items()[0]);
    });
  // `Keyboard` ignores keys in a text field, so the menu's keys are handled here.
  addEventListener("keydown", (event) => {
    const isInField = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (!isInField || event.isComposing || !screen()) return;
    const menuKey = { Enter: press, ArrowUp: () => move("up"), ArrowDown: () => move("down") }[event.key];
    if (!menuKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    menuKey();
  });
}
