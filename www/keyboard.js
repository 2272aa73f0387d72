// Keys become input words and menu commands. They are bound by position, so WASD works on any layout.

import { Button, inputWord } from "./pkg/headwater.js";

/** @typedef {"left" | "right" | "up" | "down" | "jump"} Move */
/** @typedef {Move | "confirm" | "back" | "mute"} Command */

/** @type {Record<string, Command | undefined>} */
const BINDINGS = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "up",
  KeyW: "up",
  ArrowDown: "down",
  KeyS: "down",
  Space: "jump",
  Enter: "confirm",
  NumpadEnter: "confirm",
  Escape: "back",
  KeyM: "mute",
};
/** @type {Partial<Record<Command, Move>>} */
const OPPOSITES = { left: "right", right: "left", up: "down", down: "up" };

export class Keyboard {
  /** @type {Set<Command>} */
  #held = new Set();
  /** Presses that no tick has taken yet, oldest first. @type {Command[]} */
  #waiting = [];
  /** What the last word held. @type {Set<Command>} */
  #sent = new Set();

  /** @param {(command: Command) => void} onPress told of each press, but not of repeats */
  constructor(onPress) {
    addEventListener("keydown", (event) => {
      const command = claim(event);
      if (!command || event.repeat) return;
      this.#waiting.push(command);
      this.#held.add(command);
      // The newer of two opposite keys wins, and letting it go does not press the older again.
      const opposite = OPPOSITES[command];
      if (opposite) this.#held.delete(opposite);
      onPress(command);
    });
    addEventListener("keyup", (event) => {
      claim(event);
      const command = BINDINGS[event.code];
      if (command) this.#held.delete(command);
    });
    addEventListener("blur", () => this.release());
    // In a frame, a click on the canvas does not always bring the keys back by itself.
    addEventListener("pointerdown", () => window.focus());
  }

  release() {
    this.#held.clear();
    this.#waiting = [];
  }

  /** The word for one tick. Each press gets a tick of its own, however quick it was. */
  word() {
    const next = this.#waiting[0];
    const down = new Set([...this.#held].filter((command) => this.#sent.has(command)));
    // A second press needs a tick with the key up before it.
    if (next && this.#sent.has(next)) {
      down.delete(next);
    } else if (next) {
      down.add(next);
      this.#waiting.shift();
    }
    this.#sent = down;
    /** @param {Move} move */
    const on = (move) => Number(down.has(move));
    return inputWord(on("right") - on("left"), on("up") - on("down"), on("jump") * Button.Jump);
  }
}

/**
 * The command that a key event stands for. The browser then does nothing with it, or a host page would scroll.
 * @param {KeyboardEvent} event
 */
function claim(event) {
  // Fields, lists and their headings need their own keys, but Escape always leads back.
  const isTyping =
    event.target instanceof Element &&
    event.target.matches("input, textarea, select, summary") &&
    event.code !== "Escape";
  const command = isTyping || event.ctrlKey || event.metaKey || event.altKey ? undefined : BINDINGS[event.code];
  if (command) event.preventDefault();
  return command;
}
