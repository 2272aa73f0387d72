// What a trial adds to its stage's HUD: the medals' times and the splits. And its results.

import { element, make, notify } from "../page.js";
import { MEDALS } from "../words/names.js";
import { t, told } from "../words/words.js";
import { clock, lead, Splits } from "./splits.js";

/** @import { Game, Records, Snapshot, Trial } from "../pkg/headwater.js" */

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
      { className: i < won ? "won" : "", ariaLabel: `${t(MEDALS[i])} ${clock(ticks)}` },
      clock(ticks),
    );
    time.dataset.medal = MEDALS[i];
    return time;
  });
  return times.reverse();
}

/** The trials that have told their idea since the page opened. @type {Set<string>} */
const introduced = new Set();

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
    if (!introduced.has(id)) notify(told(this.#trial.idea));
    introduced.add(id);
  }

  /** It stands where the name of the place would. */
  get name() {
    return this.#trial.name;
  }

  /** Takes it off the HUD, for a game that is no trial. */
  static clear() {
    element("medal-times").replaceChildren();
  }

  /** @param {Snapshot} snapshot */
  show({ tick, trial }) {
    this.#splits.note(trial?.splits ?? [], t("Split"));
    for (const time of this.#times)
      time.classList.toggle("missed", tick > this.#trial.medals[MEDALS.indexOf(time.dataset.medal ?? "")]);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {import("../page.js").Results} stage what the stage's own HUD makes of the game
   * @returns {import("../page.js").Results}
   */
  results({ status, tick, trial }, stage) {
    const [name, { medals }] = [told(this.#trial.name), this.#trial];
    const splits = this.#splits.words((trial?.splits ?? []).slice(0, status === "won" ? -1 : undefined));
    const common = { notes: splits.length > 0 ? `${t("Split")} ${splits.join(" · ")}` : "", again: t("Try again") };
    if (status !== "won") return { ending: stage.ending, headline: t("No time"), figures: {}, ...common };
    const won = medals.filter((most) => tick <= most).length;
    const medal = won === MEDALS.length ? t("the spring's medal") : t(MEDALS[won - 1] ?? "");
    // The medal that was won, and the next.
    const rungs = [won - 1, won].filter((i) => i in medals);
    const rung = (/** @type {number} */ i) => [i < won ? t("beaten") : lead(tick, medals[i]), clock(medals[i])];
    return {
      ending: won > 0 ? t("{trial}: {medal}", { trial: name, medal }) : name,
      headline: clock(tick),
      figures: Object.fromEntries(rungs.map(rung)),
      medals: rungs.map((i) => MEDALS[i]),
      ...common,
    };
  }
}
