// The panel in which keys and pad buttons are chosen.

import { make } from "../page.js";
import { msg, t } from "../words/words.js";
import { rebind, refusal } from "./bindings.js";
import { buttonName, keyName } from "./names.js";

/** @import { Bindings, Command } from "./bindings.js" */
/** @typedef {{ move: string, column: number, button: HTMLElement }} Cell */

/** @type {Record<string, string>} */
const MOVES = {
  ...{
    left: msg("Left"),
    right: msg("Right"),
    up: msg("Up"),
    down: msg("Down"),
    jump: msg("Jump, burst"),
    duck: msg("Roll, dive"),
  },
  ...{ strike: msg("Strike"), cast: msg("Cast"), retry: msg("Checkpoint"), pause: msg("Pause") },
};
const COLUMNS = [msg("Player 1"), msg("Player 2"), msg("Pad")];
const PAD_COLUMN = 2;
/** Milliseconds to wait for a pad's button. Any button may be bound, so none can cancel. */
const PATIENCE = 6000;

export class RebindingPanel {
  #bindings;
  #onChange;
  /** @type {Cell[]} */
  #cells = [];
  /** @type {Cell | undefined} */
  #waiting;
  #timer = 0;
  /** @type {Gamepad | undefined} */
  #pad;
  #status = make("p", { role: "status" });
  #reset = make("button", { type: "button" }, msg("Reset controls"));

  /**
   * @param {Bindings} bindings
   * @param {() => void} onChange
   */
  constructor(bindings, onChange) {
    this.#bindings = bindings;
    this.#onChange = onChange;
    const head = make("tr", {}, ...[msg("Move"), ...COLUMNS].map((name) => make("th", { scope: "col" }, name)));
    const rows = Object.entries(MOVES).map(([move, name]) =>
      make("tr", {}, make("th", { scope: "row" }, name), ...COLUMNS.map((_, column) => this.#cell(move, column))),
    );
    const table = make("table", { ariaLabel: msg("Controls") }, make("thead", {}, head), make("tbody", {}, ...rows));
    this.element = make(
      "div",
      { className: "rebinding" },
      make("div", {}, table),
      make("div", {}, this.#reset, this.#status),
    );
    this.#reset.addEventListener("click", () => {
      bindings.load({ keys: [], pad: {} });
      this.#finish(t("The controls are as they began."));
      onChange();
    });
    this.element.addEventListener("focusout", ({ target }) => target === this.#waiting?.button && this.#finish(""));
    addEventListener("keydown", (event) => this.#takeKey(event), { capture: true });
  }

  /** @param {Gamepad | undefined} pad whose names the buttons go by */
  show(pad = this.#pad) {
    this.#pad = pad;
    const { keys, pad: buttons } = this.#bindings;
    for (const cell of this.#cells) {
      const { move, column, button } = cell;
      const names =
        column === PAD_COLUMN ? buttons[move].map((i) => buttonName(i, pad)) : keys[column][move].map(keyName);
      const request = column === PAD_COLUMN ? t("Press a button") : t("Press a key");
      button.textContent = cell === this.#waiting ? request : names.join(" · ") || t("none");
      button.ariaLabel = `${t(MOVES[move])}, ${t(COLUMNS[column])}: ${button.textContent}`;
      button.classList.toggle("waiting", cell === this.#waiting);
    }
  }

  /** Binds a pad's button if one is awaited, and says whether it did. @param {number} index */
  takeButton(index) {
    if (this.#waiting?.column !== PAD_COLUMN) return false;
    const { pad } = this.#bindings;
    this.#bound(rebind([pad], pad, this.#waiting.move, index));
    return true;
  }

  /**
   * Acts on a menu command while the focus is inside, and says whether it did. Past either end it is the menu's.
   * @param {Command} command
   */
  takeCommand(command) {
    const focus = document.activeElement;
    if (!(focus instanceof HTMLElement && this.element.contains(focus) && focus.offsetParent)) return false;
    if (this.#waiting) {
      if (command === "back") this.#finish(t("Cancelled."));
      return true;
    }
    if (command === "back" || command === "mute") return false;
    if (command === "confirm") {
      focus.click();
      return true;
    }
    const at = this.#cells.find(({ button }) => button === focus);
    const isAcross = command === "left" || command === "right";
    const line = this.#cells.filter((cell) => (isAcross ? cell.move === at?.move : cell.column === (at?.column ?? 0)));
    const buttons = [...line.map(({ button }) => button), ...(isAcross ? [] : [this.#reset])];
    const next = buttons[buttons.indexOf(focus) + (command === "left" || command === "up" ? -1 : 1)];
    next?.focus();
    return isAcross || Boolean(next);
  }

  /**
   * @param {string} move
   * @param {number} column
   */
  #cell(move, column) {
    if (!(move in (this.#bindings.keys[column] ?? this.#bindings.pad))) return make("td", {});
    const cell = { move, column, button: make("button", { type: "button" }) };
    cell.button.translate = false;
    this.#cells.push(cell);
    cell.button.addEventListener("click", () => {
      // Safari does not focus a button that is clicked.
      cell.button.focus();
      this.#finish(t("Esc cancels."));
      this.#waiting = cell;
      if (column === PAD_COLUMN) this.#timer = setTimeout(() => this.#finish(t("No button was pressed.")), PATIENCE);
      this.show();
    });
    return make("td", {}, cell.button);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const cell = this.#waiting;
    if (!cell) return;
    if (!cell.button.offsetParent) return this.#finish("");
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat) return;
    if (event.code === "Escape") return this.#finish(`${t("Cancelled.")} ${t(refusal(event.code) ?? "")}`);
    if (cell.column === PAD_COLUMN) return;
    const reason = refusal(event.ctrlKey || event.metaKey || event.altKey ? "Control" : event.code);
    const { keys } = this.#bindings;
    if (reason) this.#status.textContent = `${t(reason)} ${t("Press another key.")}`;
    else this.#bound(rebind(keys, keys[cell.column], cell.move, event.code));
  }

  /** @param {string | undefined} swapped the move that gave up its key or button */
  #bound(swapped) {
    this.#finish(swapped ? t("Swapped with {move}.", { move: t(MOVES[swapped]) }) : t("Changed."));
    this.#onChange();
  }

  /** @param {string} message */
  #finish(message) {
    clearTimeout(this.#timer);
    this.#waiting = undefined;
    this.#status.textContent = message;
    this.show();
  }
}
