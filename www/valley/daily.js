// The daily: the stage, the rules and the target of a day, and a calendar of results.

import { emblem } from "../hud/charms.js";
import { choose } from "../menus/focus.js";
import { element, make, write } from "../page.js";
import { daily, dailySeed } from "../pkg/headwater.js";

const MONTHS = new Intl.DateTimeFormat("en", { month: "long", year: "numeric", timeZone: "UTC" });
const DAYS = new Intl.DateTimeFormat("en", { day: "numeric", month: "long", timeZone: "UTC" });
const WEEK = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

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
      playDay: () => app.play({ stage: daily(this.#seed)?.stage, seed: this.#seed }),
      otherStages: () => chooseMode(this.#seed),
    };
  }

  /** @param {number} time within a day, in milliseconds since 1970 */
  #describe(time) {
    this.#seed = dailySeed(time);
    const { stage = "", target = "", charm = "", rules = [] } = daily(this.#seed) ?? {};
    const best = this.#records.days().find(({ seed }) => seed === this.#seed);
    write("day-name", `${DAYS.format(time)}: the ${stage}`);
    write("day-target", `Target: ${target}${best ? ` · Yours: ${best.result}` : ""}`);
    const marks = [emblem(charm), make("i", { className: "emblem sun" })];
    element("day-rules").replaceChildren(
      ...rules.map(([name, does], i) => make("li", {}, marks[i], make("span", {}, make("b", {}, name), ` ${does}`))),
    );
  }

  #showMonth() {
    const now = new Date(Date.now());
    const timeOf = (/** @type {number} */ day) => Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - this.#back, day);
    const [results, length] = [this.#records.days(), new Date(timeOf(32)).getUTCDate()];
    const days = Array.from({ length: 32 - length }, (_, i) => {
      const time = timeOf(i + 1);
      if (time > now.getTime()) return make("span", {}, `${i + 1}`);
      const best = results.find(({ seed }) => seed === dailySeed(time));
      const ariaLabel = [DAYS.format(time), best?.result, best?.isOnTarget && "target met"].filter(Boolean).join(", ");
      const className = best ? (best.isOnTarget ? "met" : "played") : "";
      const button = make("button", { type: "button", ariaLabel, className }, `${i + 1}`);
      Object.assign(button.dataset, { action: "day", time });
      return button;
    });
    days[0].style.gridColumnStart = String(((new Date(timeOf(1)).getUTCDay() + 6) % 7) + 1);
    write("month", MONTHS.format(timeOf(1)));
    element("calendar").replaceChildren(...WEEK.map((name) => make("small", {}, name)), ...days);
  }
}
