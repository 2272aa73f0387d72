// The menus and the HUD. Everything that a player typed is set as text, never as markup.

/** @import { Cues } from "./pkg/headwater.js" */
/** @typedef {"loading" | "title" | "races" | "wardrobe" | "gallery" | "playing" | "paused" | "results" | "error"} Screen */

/** @typedef {{ verdict: string, headline: string | number, figures: Record<string, number | string>, again: string }} Results */

/** The `data-state` of the screens that have none of their own. @type {Partial<Record<Screen, Screen>>} */
const STATES = { races: "title", wardrobe: "title", gallery: "playing" };

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

/** @param {string | number} content */
function worded(content) {
  return typeof content === "number" ? numbers.format(Math.floor(content)) : content;
}

/**
 * @param {string} id
 * @param {string | number} content
 */
export function write(id, content) {
  const text = worded(content);
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Fills so many of a gauge's shapes.
 * @param {string} id
 * @param {number} amount
 */
export function fill(id, amount) {
  const shapes = element(id).querySelectorAll("i");
  for (const [i, shape] of shapes.entries())
    shape.style.setProperty("--full", Math.min(Math.max(amount - i, 0), 1).toFixed(2));
  element(id).ariaLabel = `${element(id).dataset.name}: ${Math.floor(amount)} of ${shapes.length}`;
}

/** The buttons of the screen that is up. */
function buttons() {
  return [...document.querySelectorAll(`#${document.documentElement.dataset.screen} > button`)].flatMap((button) =>
    button instanceof HTMLButtonElement && button.offsetParent ? [button] : [],
  );
}

/**
 * Marks a button as the one that Enter presses. The mark shows even while the frame has no focus.
 * @param {HTMLElement | undefined} button
 */
function choose(button) {
  for (const other of buttons()) other.classList.toggle("chosen", other === button);
  // Taking the focus back from a host page would undo the player's click on it.
  if (document.hasFocus()) button?.focus({ preventScroll: true });
}

/** @param {(data: DOMStringMap) => void} act told the data of each button pressed */
export function onAction(act) {
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => act(button.dataset));
    for (const event of ["pointermove", "focus"]) {
      button.addEventListener(event, () => buttons().includes(button) && choose(button));
    }
  }
}

/** @param {number} step through the buttons; 0 presses the chosen one */
export function stepMenu(step) {
  const all = buttons();
  const at = all.findIndex((button) => button.classList.contains("chosen"));
  if (step === 0) all[Math.max(at, 0)]?.click();
  else choose(all.at((at + step) % all.length));
}

/** @param {Screen} screen */
export function show(screen) {
  const { dataset } = document.documentElement;
  if (dataset.screen === screen || dataset.screen === "error") return;
  Object.assign(dataset, { screen, state: STATES[screen] ?? screen });
  choose(buttons()[0]);
}

/** @param {import("./failure.js").Failure} failure */
export function showFailure(failure) {
  write("cause", failure.message);
  write("advice", failure.advice);
  show("error");
}

/** What every stage's HUD has. @param {Cues} cues */
export function showCues(cues) {
  element("hurt").style.opacity = cues.hurt.toFixed(2);
  element("veil").style.opacity = cues.veil.toFixed(2);
  if (element("place").textContent === cues.place) return;
  write("place", cues.place);
  element("place").animate({ color: ["var(--accent)", "var(--accent)", "inherit"], scale: [1.3, 1.3, 1] }, 2600);
}

/**
 * @param {Results} results
 * @param {string} seed
 */
export function showResults({ verdict, headline, figures, again }, seed) {
  write("verdict", verdict);
  write("final-score", headline);
  write("again", again);
  write("seed", seed);
  const figure = (/** @type {[string, number | string]} */ [name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, worded(value)));
  element("figures").replaceChildren(...Object.entries(figures).map(figure));
}

/** @param {string} text a word of praise */
export function cheer(text) {
  write("cheer", text);
  element("cheer").animate({ opacity: [1, 1, 1, 0], scale: [1.3, 1, 1, 1], offset: [0, 0.12, 0.7, 1] }, 900);
}

/** @param {string} text */
export function notify(text) {
  write("notice", text);
  element("notice").animate({ opacity: [1, 1, 0], offset: [0, 0.9, 1] }, 1500 + 60 * text.length);
}

/** @param {string[]} lines */
export function showDebug(lines) {
  element("debug").hidden = false;
  write("debug", lines.join("\n"));
}
