// After a pause, keeps holding a move that must be held to stay alive, until the player holds it again.

import { Button } from "../pkg/headwater.js";

/** Ticks for which the move is held at most. */
const LONGEST = 150;
/** Ticks of the player's own holding that end it. Fewer are the tap that ended the pause. */
const GRIP = 15;

/** The bits of a word that a move shares with its opposite, and the one that tells it from that. */
const PARTS = {
  jump: { mask: Button.Jump, sign: Button.Jump },
  down: { mask: 0xff00, sign: 0x8000 },
};

/** One player's latch. */
export class Latch {
  #part;
  /** The last word that was played. */
  #played = 0;
  #left = 0;
  #gripped = 0;
  /** Whether a tick has been played without the move since the pause. A press after that is meant. */
  #wasLetGo = false;

  /** @param {keyof typeof PARTS} move */
  constructor(move) {
    this.#part = PARTS[move];
  }

  /** Whether it holds the move and the player does not. */
  get isHolding() {
    return this.#left > 0 && this.#gripped === 0;
  }

  /** Call it as a pause ends. It holds the move only if the last tick did. */
  engage() {
    [this.#left, this.#gripped, this.#wasLetGo] = [this.#played & this.#part.sign ? LONGEST : 0, 0, false];
  }

  /** Lets go, and has nothing to hold until the next tick. */
  release() {
    this.#left = this.#played = 0;
  }

  /** The word for one tick. @param {number} own what the player's devices say */
  word(own) {
    const [mask, isHeld] = [this.#part.mask, own & this.#part.sign];
    this.#gripped = isHeld ? this.#gripped + 1 : 0;
    const isOpposed = !isHeld && own & mask;
    if (this.#gripped >= (this.#wasLetGo ? 1 : GRIP) || isOpposed) this.#left = 0;
    this.#wasLetGo ||= !isHeld;
    this.#played = this.isHolding ? own | (this.#played & mask) : own;
    this.#left = Math.max(this.#left - 1, 0);
    return this.#played;
  }
}
