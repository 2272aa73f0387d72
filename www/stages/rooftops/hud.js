// The rooftops' HUD and results.

import { cheer, element, write } from "../../page.js";

/** @import { Cues, Game, Records, Runner, Snapshot } from "../../pkg/headwater.js" */

export class RooftopsHud {
  #teaches;
  /** @type {number | undefined} */
  #nearMisses;
  #place = "";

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
    if (player.nearMisses > (this.#nearMisses ?? player.nearMisses)) cheer(`Near miss ×${player.multiplier}`);
    this.#nearMisses = player.nearMisses;
    this.#place = cues.place;
    write("score", player.score);
    write("metres", player.progress);
    write("drops", player.drops);
    write("multiplier", player.multiplier > 1 ? `×${player.multiplier}` : "");
    element("multiplier").style.setProperty("--left", player.multiplierLeft.toFixed(2));
    element("lesson").classList.toggle("due", cues.lessonIsDue);
    if (this.#teaches && cues.isPardoned) cheer("Forgiven, while you learn");
    for (const lesson of element("lesson").querySelectorAll("p")) {
      lesson.classList.toggle("shown", this.#teaches && lesson.dataset.lesson === cues.lesson);
    }
  }

  /**
   * @param {Game} game
   * @returns {import("../../page.js").Results}
   */
  results(game) {
    const { status, players } = game.snapshot();
    const { score, progress, drops, nearMisses } = /** @type {Runner} */ (players[0]);
    const fall = this.#place ? `Down in ${this.#place.replace(/^The /, "the ")}` : "Down";
    return {
      ending: status === "won" ? "All the way" : fall,
      headline: score,
      figures: { metres: progress, drops, "near misses": nearMisses },
      again: "Run again",
    };
  }
}
