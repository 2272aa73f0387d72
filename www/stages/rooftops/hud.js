// The rooftops' HUD and results.

import { cheer, element, write } from "../../page.js";

/** @import { Cues, Game, Records, Runner, Snapshot } from "../../pkg/headwater.js" */

/**
 * How each threat ends a run.
 * @type {Record<string, string>}
 */
const ENDINGS = {
  hurdle: "Tripped by a low wall",
  beam: "Felled by a sign",
  blocker: "Stopped by a chimney",
  gap: "Fell to the street",
  "sheer-drop": "Ran out of roof",
  crate: "Stopped by a crate",
  flue: "Felled by a flue",
  "loose-tiles": "Fell through the tiles",
  barrel: "Bowled over by a barrel",
  bell: "Struck by a bell",
  shutters: "Shut out by shutters",
  portcullis: "Barred by a portcullis",
  ember: "Scalded by an ember",
  wall: "Ran into a wall",
  collapse: "Caught by the collapse",
  scorch: "Scorched by a stumble",
};

/**
 * The tips that have been on show since the page opened, which a retry does not repeat.
 * @type {Set<string>}
 */
const told = new Set();

export class RooftopsHud {
  #teaches;
  #place = "";
  /** The links of the chain as it was last cheered. */
  #chain = 0;
  /** The latest feat, which may count only once the runner is past it. */
  #feat = "";
  /** @type {string | null} */
  #lesson = null;

  /**
   * @param {Records} records
   * @param {Game} game
   */
  constructor(records, game) {
    this.#teaches = !records.hasLearnt(game);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Cues} cues
   */
  show(snapshot, cues) {
    const player = /** @type {Runner} */ (snapshot.players[0]);
    write("metres", player.progress);
    write("multiplier", player.multiplier > 1 ? `×${player.multiplier}` : "");
    element("multiplier").style.setProperty("--left", player.multiplierLeft.toFixed(2));
    const { lead, whirlpool, surge, bubble } = player;
    for (const [id, left] of Object.entries({ lead, whirlpool, surge, bubble })) {
      element(id).toggleAttribute("hidden", !left);
      if (left) element(id).style.setProperty("--left", Number(left).toFixed(2));
    }
    this.#cheer(player, cues);
    this.#teach(cues);
  }

  /**
   * @param {Runner} player
   * @param {Cues} cues
   */
  #cheer({ chain }, cues) {
    this.#feat = cues.prompts[0] ?? this.#feat;
    if (chain > this.#chain && this.#feat) cheer(chain > 1 ? `${this.#feat} · chain of ${chain}` : this.#feat);
    if (this.#place && cues.place !== this.#place) cheer(cues.place);
    if (this.#teaches && cues.isPardoned) cheer("Forgiven, while you learn");
    this.#chain = chain;
    this.#place = cues.place;
  }

  /** @param {Cues} cues */
  #teach({ lesson, lessonIsDue }) {
    if (this.#lesson && this.#lesson !== lesson) told.add(this.#lesson);
    this.#lesson = lesson;
    element("lesson").classList.toggle("due", lessonIsDue);
    for (const line of element("lesson").querySelectorAll("p")) {
      const { tip, lesson: own } = line.dataset;
      line.classList.toggle("shown", tip ? tip === lesson && !told.has(tip) : this.#teaches && own === lesson);
    }
  }

  /**
   * @param {Game} game
   * @returns {import("../../page.js").Results}
   */
  results(game) {
    const { status, players } = game.snapshot();
    const { score, progress, drops, bestChain, caughtBy } = /** @type {Runner} */ (players[0]);
    const fall = ENDINGS[caughtBy ?? ""] ?? "Down";
    const place = this.#place ? ` in ${this.#place.replace(/^The /, "the ")}` : "";
    return {
      ending: status === "won" ? "All the way" : fall + place,
      headline: score,
      figures: { metres: progress, drops, "best chain": bestChain },
      again: "Run again",
    };
  }
}
