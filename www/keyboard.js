// Keys become input words and menu commands. They are bound by position, so WASD works on any layout.

import { Button, inputWord } from "./pkg/headwater.js";

/** @typedef {"left" | "right" | "up" | "down" | "jump" | "duck" | "strike" | "cast" | "retry"} Move */
/** @typedef {Move | "confirm" | "back" | "mute"} Command */

/** Each player's keys. One who plays alone has both sets. @type {Record<string, Command | undefined>[]} */
const BINDINGS = [
  {
    ...{ KeyA: "left", KeyD: "right", KeyW: "up", KeyS: "down", Space: "jump", KeyQ: "duck" },
    ...{ ShiftLeft: "duck", KeyL: "duck", KeyJ: "strike", KeyK: "cast", KeyZ: "duck", KeyX: "strike", KeyC: "cast" },
    KeyR: "retry",
    ...{ Enter: "confirm", NumpadEnter: "confirm", Escape: "back", KeyM: "mute" },
  },
  {
    ...{ ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" },
    ...{ Slash: "jump", ShiftRight: "jump", Numpad0: "jump", Period: "duck" },
  },
];
/** @type {Partial<Record<Command, Move>>} */
const OPPOSITES = { left: "right", right: "left", up: "down", down: "up" };

/** One player's keys. */
class Hands {
  /** @type {Set<Command>} */
  #held = new Set();
  /** Presses that no tick has taken yet, oldest first. @type {Command[]} */
  #waiting = [];
  /** What the last word held. @type {Set<Command>} */
  #sent = new Set();
  /** Keys that are down, but have given way to their opposites. @type {Set<Command>} */
  #overruled = new Set();
  #isRoaming;

  /** @param {boolean} isRoaming whether a direction is a thing to hold, and not a step to take */
  constructor(isRoaming) {
    this.#isRoaming = isRoaming;
  }

  /** @param {Command} command */
  press(command) {
    this.#waiting.push(command);
    this.#held.add(command);
    // The newer of two opposite keys wins.
    const opposite = OPPOSITES[command];
    if (opposite && this.#held.delete(opposite)) this.#overruled.add(opposite);
  }

  /** @param {Command} command */
  lift(command) {
    this.#held.delete(command);
    this.#overruled.delete(command);
    // In lanes, pressing the older again would be a step that nobody asked for.
    const opposite = OPPOSITES[command];
    if (opposite && this.#overruled.delete(opposite) && this.#isRoaming) this.press(opposite);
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
    return inputWord(
      on("right") - on("left"),
      on("up") - on("down"),
      on("jump") * Button.Jump +
        on("duck") * Button.Duck +
        on("strike") * Button.Strike +
        on("cast") * Button.Cast +
        on("retry") * Button.Retry,
    );
  }
}

export class Keyboard {
  #players = [new Hands(false)];
  #isRoaming = false;

  /** @param {(command: Command) => void} onPress told of each press, but not of repeats */
  constructor(onPress) {
    addEventListener("keydown", (event) => {
      const { command, hands } = this.#look(event);
      if (!command || !claim(event) || event.repeat) return;
      hands.press(command);
      onPress(command);
    });
    addEventListener("keyup", (event) => {
      const { command, hands } = this.#look(event);
      if (!command) return;
      claim(event);
      hands.lift(command);
    });
    addEventListener("blur", () => this.release());
    // In a frame, a click on the canvas does not always bring the keys back by itself.
    addEventListener("pointerdown", () => window.focus());
  }

  /** Lets go of every key, and shares them among this many players from now on. */
  release(players = this.#players.length, isRoaming = this.#isRoaming) {
    this.#isRoaming = isRoaming;
    this.#players = Array.from({ length: players }, () => new Hands(isRoaming));
  }

  /**
   * Presses or lifts one of the first player's keys, for another device.
   * @param {Command | undefined} command
   * @param {boolean} isDown
   */
  set(command, isDown) {
    if (command) this.#players[0][isDown ? "press" : "lift"](command);
  }

  /** Each player's word for one tick. */
  words() {
    return this.#players.map((hands) => hands.word());
  }

  /** @param {KeyboardEvent} event */
  #look({ code }) {
    const set = BINDINGS.findIndex((keys) => Object.hasOwn(keys, code));
    return { command: BINDINGS[set]?.[code], hands: this.#players[set] ?? this.#players[0] };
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
