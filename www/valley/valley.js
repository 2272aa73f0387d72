// The valley, whose places are the stages and their trials, and the screens that open from it.

import { missionParts } from "../hud/debrief.js";
import { GOLD, MEDALS, medalTimes } from "../hud/trial.js";
import { element, make, notify, write } from "../page.js";
import { Playback } from "../pkg/headwater.js";
import { JOURNEY } from "../stages/list.js";
import { paintValley } from "./map.js";

/** @import { Listed, Options, Valley as Growth } from "../pkg/headwater.js" */
/** @typedef {Growth["trials"][number]} Standing */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} more ${noun}${count === 1 ? "" : "s"}`;

/** @param {Listed | undefined} best */
const bestWords = (best) => (best ? `${best.assisted ? "Assisted" : "Best"} ${best.result.toLowerCase()}` : "");

/** A button that plays a game. @type {(options: Options, className: string, ...parts: (Node | string)[]) => HTMLElement} */
function playButton(options, className, ...parts) {
  const button = make("button", { type: "button", className }, ...parts);
  Object.assign(button.dataset, { action: "play", options: JSON.stringify(options) });
  return button;
}

export class Valley {
  #records;
  #app;
  #regions = [...element("places").querySelectorAll("div[data-stage]")];
  /** As of the last refresh. @type {Growth | undefined} */
  #growth;
  /** The bests under today's rules, the unassisted first. @type {Listed[]} */
  #bests = [];
  /** The expert's run of each trial that has been raced in this visit. @type {Map<string, Playback>} */
  #experts = new Map();

  /**
   * @param {import("../pkg/headwater.js").Records} records
   * @param {import("../app.js").App} app
   */
  constructor(records, app) {
    this.#records = records;
    this.#app = app;
    element("stages").addEventListener("choose", ({ target }) => this.#describe(/** @type {HTMLElement} */ (target)));
    new ResizeObserver(() => this.#paint()).observe(element("map"));
  }

  /** @type {import("../app.js").Actions} */
  actions = {
    // A new player has nothing to choose between yet.
    begin: () => {
      const hasBegun = this.#records.valley().growth > 0 || this.#records.list().length > 0;
      if (hasBegun && this.#records.savedJourneys().length === 0) this.#app.open("stages");
      else this.#app.play(JOURNEY);
    },
    journey: () => (this.#records.droughts().length > 0 ? this.#app.open("droughts") : this.#app.play(JOURNEY)),
    play: ({ options = "{}" } = {}) => this.#play(JSON.parse(options)),
  };

  /** @param {Options} options */
  #play(options) {
    const trial = this.#records.valley().trials.find(({ id }) => id === options.trial);
    if (!trial) return this.#app.play(options, options.params ? { origin: "stages" } : {});
    if (trial.lacking > 0) return void notify(`${trial.name} opens with ${counted(trial.lacking, "medal")}`);
    this.#app.play(options, { origin: "stages" });
  }

  /** The expert's run of a trial, for as long as gold is all that has been won in it. @param {string | undefined} id */
  pacemaker(id) {
    if (!id || this.#records.valley().trials.find((trial) => trial.id === id)?.won !== GOLD) return undefined;
    if (!this.#experts.has(id)) this.#experts.set(id, Playback.ofExpert(id));
    return this.#experts.get(id);
  }

  refresh() {
    const growth = this.#records.valley();
    [this.#growth, this.#bests] = [growth, this.#records.list().filter((best) => !best.isOtherRules)];
    for (const region of this.#regions) this.#fill(region, growth.trials);
    const { gift } = growth;
    write("next-gift", gift ? `${gift.lacking} to the ${gift.name}` : "Every gift is yours");
    write("growth", `${Math.round(growth.greens.reduce((sum, green) => sum + 25 * green, 0))}% green`);
    // Each of these comes once there is something in it.
    element("to-missions").hidden = growth.growth === 0 && this.#bests.length === 0;
    element("to-almanac").hidden = !this.#records.almanac().some((page) => page.isMet);
    this.#showMissions(growth);
    this.#showDroughts();
    this.#paint();
  }

  /** @type {(region: Element, trials: Standing[]) => void} */
  #fill(region, trials) {
    const stage = region.getAttribute("data-stage");
    const caption = /** @type {HTMLElement} */ (region.querySelector("small"));
    caption.dataset.hour ??= caption.textContent ?? "";
    write(caption, bestWords(this.#bests.find((best) => best.mode === stage && !best.trial)) || caption.dataset.hour);
    const row = /** @type {HTMLElement} */ (region.querySelector(".trials"));
    for (const [i, { id, name, won, lacking }] of trials.filter((trial) => trial.stage === stage).entries()) {
      // Each stays the same element, so that the menu remembers which was chosen.
      const marker = /** @type {HTMLElement} */ (
        row.children[i] ?? row.appendChild(playButton({ trial: id }, "trial", `${i + 1}`))
      );
      Object.assign(marker.dataset, { trial: id, won: MEDALS[won - 1] ?? "" });
      marker.ariaLabel = [`${i + 1}. ${name}`, lacking > 0 ? "shut" : MEDALS[won - 1]].filter(Boolean).join(", ");
      marker.classList.toggle("shut", lacking > 0);
    }
  }

  /** Says what the chosen place is. @param {HTMLElement} place */
  #describe(place) {
    const trial = this.#growth?.trials.find(({ id }) => id === place.dataset.trial);
    const best = bestWords(this.#bests.find((best) => trial && best.trial === trial.id));
    const about = trial?.lacking ? `Opens with ${counted(trial.lacking, "medal")}, from any trials.` : trial?.idea;
    write("place-name", trial?.name ?? place.firstChild?.textContent ?? "");
    write("place-about", [about ?? place.dataset.about, best].filter(Boolean).join(" · "));
    element("place-medals").replaceChildren(...(trial && !trial.lacking ? medalTimes(trial, trial.won) : []));
  }

  /** @param {Growth} growth */
  #showMissions({ missions, missionsDone }) {
    write("missions-done", `${missionsDone} done`);
    const rows = missions.map((it) =>
      playButton(it.options, "mission", make("small", {}, it.stage), ...missionParts(it, false)),
    );
    element("mission-list").replaceChildren(...(rows.length > 0 ? rows : [make("p", {}, "You have done them all.")]));
  }

  #showDroughts() {
    const rows = [["No drought", "The journey as it first was."], ...this.#records.droughts()].map(
      ([name, rule], drought) => {
        const best = this.#bests.find((best) => best.mode === "journey" && best.drought === drought);
        const words = [make("span", {}, drought > 0 ? `${drought}. ${name}` : name), make("b", {}, best?.result ?? "")];
        return playButton({ ...JOURNEY, drought }, "row", ...words, make("small", {}, rule));
      },
    );
    element("drought-list").replaceChildren(...rows.reverse());
  }

  #paint() {
    const greens = this.#growth?.greens;
    if (!greens || element("map").clientWidth === 0) return;
    /** @type {(place: Element) => import("./map.js").Point} */
    const middle = (place) => {
      const { x, y, width, height } = place.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const region = (/** @type {Element} */ region, /** @type {number} */ i) => ({
      landmark: middle(region.querySelector(".landmark") ?? region),
      trials: [...region.querySelectorAll(".trial")].map(middle),
      green: greens[i],
    });
    paintValley(/** @type {HTMLCanvasElement} */ (element("map")), this.#regions.map(region));
  }
}
