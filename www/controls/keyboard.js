// Keys become input words and menu commands. They are bound by position, so WASD works on any layout.

import { Hands } from "./hands.js";

/** @import { Bindings, Command, Move } from "./bindings.js" */

/** These work the menus however the moves are bound. @type {Record<string, Command | undefined>} */
const COMMANDS = {
  ...{ Enter: "confirm", NumpadEnter: "confirm", Escape: "back", KeyM: "mute" },
  ...{ ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" },
};
/** @type {Command[]} */
const DIRECTIONS = ["left", "right", "up", "down"];

export class Keyboard {
  #players = [new Hands(false)];
  #bindings;

  /**
   * @param {Bindings} bindings
   * @param {(command: Command) => void} onPress told of each press, but not of repeats
   */
  constructor(bindings, onPress) {
    this.#bindings = bindings;
    addEventListener("keydown", (event) => {
      const { move, command, hands } = this.#look(event);
      if (!(move || command) || !claim(event) || event.repeat) return;
      if (move) hands.press(move);
      if (command) onPress(command);
    });
    addEventListener("keyup", (event) => {
      const { move, command, hands } = this.#look(event);
      if (move || command) claim(event);
      if (move) hands.lift(move);
    });
    // In a frame, a click on the canvas does not always bring the keys back by itself.
    addEventListener("pointerdown", () => window.focus());
  }

  /**
   * Lets go of every key, and shares them among this many players from now on.
   * @param {number} players
   * @param {boolean} isRoaming
   */
  release(players, isRoaming) {
    this.#players = Array.from({ length: players }, () => new Hands(isRoaming));
  }

  /**
   * Presses or lifts one of the first player's keys, for the mouse.
   * @param {Move | undefined} move
   * @param {boolean} isDown
   */
  set(move, isDown) {
    if (move) this.#players[0][isDown ? "press" : "lift"](move);
  }

  /** Each player's word for one tick. */
  words() {
    return this.#players.map((hands) => hands.word());
  }

  /** @param {KeyboardEvent} event */
  #look({ code }) {
    const { player = 0, move } = this.#bindings.find(code) ?? {};
    const command = COMMANDS[code] ?? DIRECTIONS.find((direction) => direction === move);
    return { move, command, hands: this.#players[player] ?? this.#players[0] };
  }
}

/**
 * Takes a key from the browser, or a host page would scroll; unless it is meant for something else.
 * @param {KeyboardEvent} event
 */
function claim(event) {
  // Fields, lists and their headings need their own keys, but Escape always leads back.
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select, summary");
  const isOurs = (!isTyping || event.code === "Escape") && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (isOurs) event.preventDefault();
  return isOurs;
}
