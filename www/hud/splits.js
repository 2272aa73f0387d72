// Times, and how they compare with the best on the same seed.

import { TICK } from "../clock.js";
import { cheer } from "../page.js";
import { language } from "../words/words.js";

/** @param {number} ticks */
export function clock(ticks) {
  const tenths = Math.floor(ticks * TICK * 10 + 1e-6);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** How far ahead or behind a time is, in seconds with a sign. @type {(ticks: number, best: number) => string} */
export function lead(ticks, best) {
  const seconds = (Math.ceil(Math.abs(ticks - best) * TICK * 10 - 1e-6) / 10).toLocaleString(language(), {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return `${ticks > best ? "+" : "−"}${seconds}`;
}

export class Splits {
  /** The splits of the best race on this course. */
  #best;
  /** How many had been made at the last look. @type {number | undefined} */
  #seen;

  /** @param {Uint32Array} best */
  constructor(best) {
    this.#best = best;
  }

  /**
   * Cheers a split that is new.
   * @param {number[]} splits
   * @param {string} name what to call one that has nothing to be compared with
   */
  note(splits, name) {
    if (splits.length > (this.#seen ?? splits.length)) {
      const [now, best] = [splits, this.#best].map((list) => list[splits.length - 1]);
      cheer(best ? `${clock(now)}  ${lead(now, best)}` : `${name} ${clock(now)}`);
    }
    this.#seen = splits.length;
  }

  /** Each split, with its lead if there is a best. @param {number[]} splits */
  words(splits) {
    return splits.map((ticks, i) => (this.#best[i] ? `${clock(ticks)} (${lead(ticks, this.#best[i])})` : clock(ticks)));
  }
}
