// Turns key presses and stick deflections into input words.

import { Button, inputWord } from "../pkg/headwater.js";

/** @import { Move } from "./bindings.js" */

/** The bits of a word that are not buttons. */
export const AXES = 0xffff;
/** The deflection that counts as full, as a worn stick never reaches 1. */
const FULL_LEAN = 0.95;
/** @type {Partial<Record<Move, Move>>} */
const OPPOSITES = { left: "right", right: "left", up: "down", down: "up" };

/** One player's keys, or touch buttons. A move is held for as long as any of its keys is. */
export class Hands {
  /** The move of each key that is down, oldest first. @type {Map<string, Move>} */
  #down = new Map();
  /** Presses that no tick has taken yet, oldest first. @type {Move[]} */
  #waiting = [];
  /** What the last word held. @type {Set<Move>} */
  #sent = new Set();
  #isRoaming;

  /** @param {boolean} isRoaming whether a direction is a thing to hold, and not a step to take */
  constructor(isRoaming) {
    this.#isRoaming = isRoaming;
  }

  /**
   * @param {Move} move
   * @param {string} key which of the move's keys
   */
  press(move, key = move) {
    const opposite = OPPOSITES[move];
    this.#down.delete(key);
    // A second key takes another step or strikes again, but adds nothing to a direction that is held.
    if (!(opposite && this.#isRoaming && this.#held.has(move))) this.#waiting.push(move);
    this.#down.set(key, move);
    // In lanes, forget the opposite key, or releasing this one would cause a lane change that nobody asked for.
    if (!this.#isRoaming) for (const [other, its] of this.#down) if (its === opposite) this.#down.delete(other);
  }

  /** @param {string} key */
  lift(key) {
    this.#down.delete(key);
  }

  /** Lifts every key. */
  release() {
    this.#down.clear();
    this.#waiting = [];
  }

  /**
   * Forgets the taps of a pause, and goes on with what is held.
   * @param {string} [spent] a key that has worked a menu, which may go on with its move but not begin it
   */
  resume(spent = "") {
    const move = this.#down.get(spent);
    if (move && !this.#sent.has(move)) this.#down.delete(spent);
    this.#waiting = [];
  }

  /** The word for one tick. Each press gets a tick of its own, however quick it was. */
  word() {
    const held = [...this.#held];
    // A key that is still held after its opposite is lifted, or after a pause, is sent again once the queued presses
    // are.
    const next = this.#waiting[0] ?? held.find((move) => !this.#sent.has(move));
    const down = new Set(held.filter((move) => this.#sent.has(move) && move !== (next && OPPOSITES[next])));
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

  /** The moves of the keys that are down. The newer of two opposites wins. */
  get #held() {
    const moves = [...this.#down.values()];
    return new Set(moves.filter((move, i) => !moves.slice(i).some((newer) => newer === OPPOSITES[move])));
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
 * Applies a radial dead zone to a stick, rescaled so that it starts from zero and keeps its direction.
 * @param {number[]} lean
 * @param {number} dead
 */
export function live([x = 0, y = 0], dead) {
  const length = Math.hypot(x, y);
  const scale = length > dead ? Math.min((length - dead) / (FULL_LEAN - dead), 1) / length : 0;
  return [x * scale, y * scale];
}
