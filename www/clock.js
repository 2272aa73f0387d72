/** Seconds in a tick. */
export const TICK = 1 / 60;
/** The most time that one frame makes up for. After a longer stall the game waits instead of racing. */
export const LONGEST_FRAME = 8 * TICK;

/** Turns frames of any length into fixed ticks. */
export class Clock {
  /** How far the present is past the last tick, from 0 to 1. */
  between = 0;

  /**
   * @param {number} seconds since the last frame
   * @returns {number} the ticks that are due
   */
  advance(seconds) {
    const owed = this.between + Math.min(seconds, LONGEST_FRAME) / TICK;
    this.between = owed % 1;
    return Math.floor(owed);
  }
}
