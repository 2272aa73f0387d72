// The daily: the stage, the rules and the target of a day, and a calendar of results.

import { showRules } from "../hud/charms.js";
import { choose } from "../menus/focus.js";
import { element, make, write } from "../page.js";
import { daily, dailySeed } from "../pkg/headwater.js";
import { language, listed, t, told } from "../words/words.js";

/** @type {(time: number, options: Intl.DateTimeFormatOptions) => string} */
const dated = (time, options) => new Date(time).toLocaleDateString(language(), { ...options, timeZone: "UTC" });
const dayOf = (/** @type {number} */ time) => dated(time, { day: "numeric", month: "long" });
/** A day of a week that starts on a Monday. */
const weekday = (/** @type {number} */ place) => dated(Date.UTC(2024, 0, 1 + place), { weekday: "short" });

export class DailyScreen {
  #records;
  /** Months before this one that the calendar shows. */
  #back = 0;
  /** The seed of the day that is described. */
  #seed = "";

  /**
   * @param {import("../pkg/headwater.js").Records} records
   * @param {import("../app.js").App} app
   * @param {(seed: string) => void} chooseMode opens the choice of stage for a seed
   */
  constructor(records, app, chooseMode) {
    this.#records = records;
    /** @type {import("../app.js").Actions} */
    this.actions = {
      daily: () => {
        this.#back = 0;
        this.#describe(Date.now());
        this.#showMonth();
        app.open("daily");
      },
      day: ({ time } = {}) => {
        this.#describe(Number(time));
        choose(element("play-day"));
      },
      month: ({ step } = {}) => {
        this.#back = Math.max(this.#back + Number(step), 0);
        this.#showMonth();
      },
      playDay: () => app.play({ stage: daily(this.#seed)?.stage, seed: this.#seed }, { origin: "daily" }),
      otherStages: () => chooseMode(this.#seed),
    };
  }

  /** @param {number} time within a day, in milliseconds since 1970 */
  #describe(time) {
    this.#seed = dailySeed(time);
    const { stage = "", target = "", rules = [] } = daily(this.#seed) ?? {};
    const best = this.#records.days().find(({ seed }) => seed === this.#seed);
    write("day-name", t("{date}: the {stage}", { date: dayOf(time), stage }));
    write(
      "day-target",
      [
        t("Target: {result}", { result: told(target) }),
        ...(best ? [t("Yours: {result}", { result: told(best.result) })] : []),
      ].join(" · "),
    );
    showRules("day-rules", rules);
  }

  #showMonth() {
    const now = new Date(Date.now());
    const timeOf = (/** @type {number} */ day) => Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - this.#back, day);
    const [results, length] = [this.#records.days(), new Date(timeOf(32)).getUTCDate()];
    const days = Array.from({ length: 32 - length }, (_, i) => {
      const time = timeOf(i + 1);
      if (time > now.getTime()) return make("span", {}, `${i + 1}`);
      const best = results.find(({ seed }) => seed === dailySeed(time));
      const ariaLabel = listed(
        [dayOf(time), told(best?.result ?? ""), best?.isOnTarget ? t("target met") : ""].filter(Boolean),
      );
      const className = best ? (best.isOnTarget ? "met" : "played") : "";
      const button = make("button", { type: "button", ariaLabel, className }, `${i + 1}`);
      Object.assign(button.dataset, { action: "day", time });
      return button;
    });
    days[0].style.gridColumnStart = String(((new Date(timeOf(1)).getUTCDay() + 6) % 7) + 1);
    write("month", dated(timeOf(1), { month: "long", year: "numeric" }));
    element("calendar").replaceChildren(...Array.from({ length: 7 }, (_, i) => make("small", {}, weekday(i))), ...days);
  }
}
