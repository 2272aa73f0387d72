// Presses and leans become input words.

import { Button, inputWord } from "../pkg/headwater.js";

/** @import { Move } from "./bindings.js" */

/** A worn stick never reaches 1. */
const FULL_LEAN = 0.95;
/** @type {Partial<Record<Move, Move>>} */
const OPPOSITES = { left: "right", right: "left", up: "down", down: "up" };

/** One player's keys, or touch buttons. */
export class Hands {
  /** @type {Set<Move>} */
  #held = new Set();
  /** Presses that no tick has taken yet, oldest first. @type {Move[]} */
  #waiting = [];
  /** What the last word held. @type {Set<Move>} */
  #sent = new Set();
  /** Keys that are down, but have given way to their opposites. @type {Set<Move>} */
  #overruled = new Set();
  #isRoaming;

  /** @param {boolean} isRoaming whether a direction is a thing to hold, and not a step to take */
  constructor(isRoaming) {
    this.#isRoaming = isRoaming;
  }

  /** @param {Move} move */
  press(move) {
    this.#waiting.push(move);
    this.#held.add(move);
    // The newer of two opposite keys wins.
    const opposite = OPPOSITES[move];
    if (opposite && this.#held.delete(opposite)) this.#overruled.add(opposite);
  }

  /** @param {Move} move */
  lift(move) {
    this.#held.delete(move);
    this.#overruled.delete(move);
    // In lanes, pressing the older again would be a step that nobody asked for.
    const opposite = OPPOSITES[move];
    if (opposite && this.#overruled.delete(opposite) && this.#isRoaming) this.press(opposite);
  }

  /** The word for one tick. Each press gets a tick of its own, however quick it was. */
  word() {
    const next = this.#waiting[0];
    const down = new Set([...this.#held].filter((move) => this.#sent.has(move)));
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
    return inputWord(on("right") - on("left"), on("up") - on("down"), buttonsOf(on));
  }
}

/** @param {(move: Move) => number} on 1 for a move that is held, else 0 */
export function buttonsOf(on) {
  return (
    on("jump") * Button.Jump +
    on("duck") * Button.Duck +
    on("strike") * Button.Strike +
    on("cast") * Button.Cast +
    on("retry") * Button.Retry
  );
}

/**
 * A stick's lean with a round dead zone taken out, so that it starts from nothing and keeps its direction.
 * @param {number[]} lean
 * @param {number} dead
 */
export function live([x = 0, y = 0], dead) {
  const length = Math.hypot(x, y);
  const scale = length > dead ? Math.min((length - dead) / (FULL_LEAN - dead), 1) / length : 0;
  return [x * scale, y * scale];
}
