// The rooftops' HUD and results.

import { cheer, element, write } from "../../page.js";
import { msg, t, told } from "../../words/words.js";

/** @import { Cues, Game, Records, Runner, Snapshot } from "../../pkg/headwater.js" */

/**
 * How each threat ends a run.
 * @type {Record<string, string>}
 */
const ENDINGS = {
  hurdle: msg("Tripped by a low wall"),
  beam: msg("Felled by a sign"),
  blocker: msg("Stopped by a chimney"),
  gap: msg("Fell to the street"),
  "sheer-drop": msg("Ran out of roof"),
  crate: msg("Stopped by a crate"),
  flue: msg("Felled by a flue"),
  "loose-tiles": msg("Fell through the tiles"),
  barrel: msg("Bowled over by a barrel"),
  bell: msg("Struck by a bell"),
  shutters: msg("Shut out by shutters"),
  portcullis: msg("Barred by a portcullis"),
  ember: msg("Scalded by an ember"),
  wall: msg("Ran into a wall"),
  collapse: msg("Caught by the collapse"),
  scorch: msg("Scorched by a stumble"),
};

/**
 * The tips that have been on show since the page opened, which a retry does not repeat.
 * @type {Set<string>}
 */
const taught = new Set();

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
    if (chain > this.#chain && this.#feat)
      cheer(chain > 1 ? t("{feat} · chain of {chain}", { feat: told(this.#feat), chain }) : told(this.#feat));
    if (this.#place && cues.place !== this.#place) cheer(told(cues.place));
    if (this.#teaches && cues.isPardoned) cheer(t("Forgiven, while you learn"));
    this.#chain = chain;
    this.#place = cues.place;
  }

  /** @param {Cues} cues */
  #teach({ lesson, lessonIsDue }) {
    if (this.#lesson && this.#lesson !== lesson) taught.add(this.#lesson);
    this.#lesson = lesson;
    element("lesson").classList.toggle("due", lessonIsDue);
    for (const line of element("lesson").querySelectorAll("p")) {
      const { tip, lesson: own } = line.dataset;
      line.classList.toggle("shown", tip ? tip === lesson && !taught.has(tip) : this.#teaches && own === lesson);
    }
  }

  /**
   * @param {Game} game
   * @returns {import("../../page.js").Results}
   */
  results(game) {
    const { status, players } = game.snapshot();
    const { score, progress, drops, bestChain, caughtBy } = /** @type {Runner} */ (players[0]);
    const fall = t(ENDINGS[caughtBy ?? ""] ?? msg("Fallen"));
    const place = told(this.#place).replace(/^The /, "the ");
    return {
      ending: status === "won" ? t("All the way") : place ? t("{fall} in {place}", { fall, place }) : fall,
      headline: score,
      figures: { [t("metres")]: progress, [t("drops")]: drops, [t("best chain")]: bestChain },
      again: t("Run again"),
    };
  }
}
