// What a trial adds to its stage's HUD: the medals' times and the splits. And its results.

import { element, make } from "../page.js";
import { clock, Splits } from "./splits.js";

/** @import { Game, Records, Snapshot, Trial } from "../pkg/headwater.js" */

export const MEDALS = ["bronze", "silver", "gold", "spring"];
/** How many medals it takes for the last one's time to be shown, and for the expert's ghost to come. */
export const GOLD = 3;

/**
 * A trial's medals with their times, the hardest first.
 * @param {Trial} trial
 * @param {number} won how many of them
 */
export function medalTimes({ medals }, won) {
  const times = medals.slice(0, won >= GOLD ? undefined : GOLD).map((ticks, i) => {
    const time = make(
      "li",
      { className: i < won ? "won" : "", ariaLabel: `${MEDALS[i]} ${clock(ticks)}` },
      clock(ticks),
    );
    time.dataset.medal = MEDALS[i];
    return time;
  });
  return times.reverse();
}

export class TrialHud {
  #trial;
  #splits;
  #times;

  /**
   * @param {Records} records
   * @param {Game} game
   * @param {string} id
   */
  constructor(records, game, id) {
    this.#trial = records.valley().trials.filter((trial) => trial.id === id)[0];
    this.#splits = new Splits(records.splits(game));
    this.#times = medalTimes(this.#trial, this.#trial.won);
    element("medal-times").replaceChildren(...this.#times);
  }

  /** Takes it off the HUD, for a game that is no trial. */
  static clear() {
    element("medal-times").replaceChildren();
  }

  /** @param {Snapshot} snapshot */
  show({ tick, trial }) {
    this.#splits.note(trial?.splits ?? [], "Split");
    for (const time of this.#times)
      time.classList.toggle("missed", tick > this.#trial.medals[MEDALS.indexOf(time.dataset.medal ?? "")]);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {import("../page.js").Results} stage what the stage's own HUD makes of the game
   * @returns {import("../page.js").Results}
   */
  results({ status, tick, trial }, stage) {
    const { name, medals } = this.#trial;
    const medal = MEDALS[medals.filter((most) => tick <= most).length - 1];
    const splits = (trial?.splits ?? []).slice(0, status === "won" ? -1 : undefined);
    const figures = Object.fromEntries(splits.map((ticks, i) => [`split ${i + 1}`, clock(ticks)]).slice(-2));
    if (status !== "won") return { ending: stage.ending, headline: "No time", figures, again: "Try again" };
    return {
      ending: medal ? `${name}: ${medal === "spring" ? "the spring's medal" : medal}` : name,
      headline: clock(tick),
      figures: { [medal ? "beaten" : "for bronze"]: clock(medals[Math.max(MEDALS.indexOf(medal), 0)]), ...figures },
      medals: [medal ?? null],
      again: "Try again",
    };
  }
}
