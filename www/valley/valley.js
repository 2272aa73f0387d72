// The valley, whose places are the stages and their trials, and the screens that open from it.

import { missionParts } from "../hud/debrief.js";
import { bestWords } from "../hud/stakes.js";
import { GOLD, medalTimes } from "../hud/trial.js";
import { choose } from "../menus/focus.js";
import { element, make, notify, write } from "../page.js";
import { Playback } from "../pkg/headwater.js";
import { JOURNEY } from "../stages/list.js";
import { MEDALS } from "../words/names.js";
import { listed, t, told } from "../words/words.js";

/** @import { Listed, Options, Valley as Growth } from "../pkg/headwater.js" */
/** @typedef {Growth["trials"][number]} Standing */

/** @param {Listed | undefined} best */
const wordsFor = (best) => (best ? bestWords(best.result, best.assisted) : "");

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
  /** The trial that a finger has tapped once. */
  #tapped = "";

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
    const { trials, missions } = this.#records.valley();
    const trial = trials.find(({ id }) => id === options.trial);
    const mission = missions.find((it) => JSON.stringify(it.options) === JSON.stringify(options))?.task;
    if (!trial) return this.#app.play(options, options.params || mission ? { origin: "stages", mission } : {});
    const values = { name: told(trial.name), count: trial.lacking };
    if (trial.lacking > 0)
      return void notify(t("{name} opens with {count, plural, one {# more medal} other {# more medals}}", values));
    // A finger cannot point without pressing, so its first tap only shows the trial's card.
    const isByTouch = document.documentElement.dataset.device === "touch" && this.#app.shown === "stages";
    const isAsked = !isByTouch || this.#tapped === trial.id;
    this.#tapped = isAsked ? "" : trial.id;
    if (isAsked) return this.#app.play(options, { origin: "stages" });
    choose(/** @type {HTMLElement} */ (element("places").querySelector(`[data-trial="${trial.id}"]`)));
    notify(t("Tap again to start"));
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
    write(
      "next-gift",
      gift ? t("{count} to the {gift}", { count: gift.lacking, gift: told(gift.name) }) : t("Every gift is yours"),
    );
    write(
      "growth",
      t("{share, number, percent} green", { share: growth.greens.reduce((sum, green) => sum + green / 4, 0) }),
    );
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
    write(
      caption,
      wordsFor(this.#bests.find((best) => best.mode === stage && !best.trial)) || (caption.dataset.hour ?? ""),
    );
    const row = /** @type {HTMLElement} */ (region.querySelector(".trials"));
    for (const [i, { id, name, won, lacking }] of trials.filter((trial) => trial.stage === stage).entries()) {
      // Each stays the same element, so that the menu remembers which was chosen.
      const marker = /** @type {HTMLElement} */ (
        row.children[i] ?? row.appendChild(playButton({ trial: id }, "trial", `${i + 1}`))
      );
      Object.assign(marker.dataset, { trial: id, won: MEDALS[won - 1] ?? "" });
      marker.ariaLabel = listed(
        [`${i + 1}. ${told(name)}`, lacking > 0 ? t("shut") : t(MEDALS[won - 1] ?? "")].filter(Boolean),
      );
      marker.classList.toggle("shut", lacking > 0);
    }
  }

  /** Says what the chosen place is. @param {HTMLElement} place */
  #describe(place) {
    const trial = this.#growth?.trials.find(({ id }) => id === place.dataset.trial);
    const best = wordsFor(this.#bests.find((best) => trial && best.trial === trial.id));
    const about = trial?.lacking
      ? t("Opens with {count, plural, one {# more medal} other {# more medals}}, from any trials.", {
          count: trial.lacking,
        })
      : trial && told(trial.idea);
    write(
      "place-name",
      trial ? told(trial.name) : [...place.childNodes].map((node) => (node instanceof Text ? node.data : "")).join(""),
    );
    write("place-about", [about ?? place.dataset.about, best].filter(Boolean).join(" · "));
    element("place-medals").replaceChildren(...(trial && !trial.lacking ? medalTimes(trial, trial.won) : []));
  }

  /** @param {Growth} growth */
  #showMissions({ missions, missionsDone }) {
    write("missions-done", t("{count} done", { count: missionsDone }));
    const rows = missions.map((it) =>
      playButton(it.options, "mission", make("small", {}, t(it.stage)), ...missionParts(it, false)),
    );
    element("mission-list").replaceChildren(
      ...(rows.length > 0 ? rows : [make("p", {}, t("You have done them all."))]),
    );
  }

  #showDroughts() {
    const rows = [[t("No drought"), t("The journey as it first was.")], ...this.#records.droughts()].map(
      ([name, rule], drought) => {
        const best = this.#bests.find((best) => best.mode === "journey" && best.drought === drought);
        const words = [
          make("span", {}, drought > 0 ? `${drought}. ${told(name)}` : name),
          make("b", {}, best?.result ?? ""),
        ];
        return playButton({ ...JOURNEY, drought }, "row", ...words, make("small", {}, told(rule)));
      },
    );
    element("drought-list").replaceChildren(...rows.reverse());
  }

  async #paint() {
    if (!this.#growth || element("map").clientWidth === 0) return;
    // The places can be chosen without their picture, if its painter does not come.
    const painter = await import("./map.js").catch(() => undefined);
    const { greens } = this.#growth;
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
    painter?.paintValley(/** @type {HTMLCanvasElement} */ (element("map")), this.#regions.map(region));
  }
}
