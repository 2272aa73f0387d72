/** Seconds in a tick. */
export const TICK = 1 / 60;
/** The most time that one frame makes up for. After a longer stall the game waits instead of racing. */
const LONGEST_FRAME = 8 * TICK;
/** The share of full speed at which the game comes out of a pause, and the seconds that it takes to recover. */
const EASE_FROM = 0.2;
const EASE_SECONDS = 1.5;

/** Turns frames of any length into fixed ticks. */
export class Clock {
  /** How far the present is past the last tick, from 0 to 1. */
  between = 0;
  /** Seconds of game time in the last frame. */
  passed = 0;
  #rate = 1;

  /** Starts slowly, so that a player can find their place again. */
  easeIn() {
    this.#rate = EASE_FROM;
  }

  /**
   * @param {number} seconds since the last frame
   * @returns {number} the ticks that are due
   */
  advance(seconds) {
    this.passed = Math.min(seconds, LONGEST_FRAME) * this.#rate;
    this.#rate = Math.min(this.#rate + ((1 - EASE_FROM) * seconds) / EASE_SECONDS, 1);
    const owed = this.between + this.passed / TICK;
    this.between = owed % 1;
    return Math.floor(owed);
  }
}
