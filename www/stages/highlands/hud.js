// The highlands' HUD and results.

import { showFight } from "../../hud/fight.js";
import { clock, Splits } from "../../hud/splits.js";
import { cheer, element, fill, write } from "../../page.js";

/** @import { Cues, Game, Records, Snapshot, Traveller } from "../../pkg/headwater.js" */

const CAUSES = { fall: "Lost in the cloud", warden: "Struck down" };

/** @param {Snapshot} snapshot */
function hero(snapshot) {
  return /** @type {Traveller} */ (snapshot.players[0]);
}

export class HighlandsHud {
  #splits;
  #isCaught = false;

  /**
   * @param {Records} records
   * @param {Game} game
   */
  constructor(records, game) {
    this.#splits = new Splits(records.splits(game));
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Cues} cues
   */
  show(snapshot, cues) {
    const { drops, progress, springs, splits, caughtBy } = hero(snapshot);
    if (caughtBy && !this.#isCaught) cheer(CAUSES[caughtBy]);
    this.#isCaught = Boolean(caughtBy);
    write("time", clock(snapshot.journey?.time ?? snapshot.tick));
    write("race-drops", drops);

    element("springs").toggleAttribute("hidden", springs === 0);
    fill("springs", progress);
    showFight(hero(snapshot), cues);
    if (springs > 0) this.#splits.note(splits, "Spring freed");
  }

  /**
   * @param {Game} game
   * @returns {import("../../page.js").Results}
   */
  results(game) {
    const snapshot = game.snapshot();
    const { drops, deaths, springs, splits } = hero(snapshot);
    const freed = ["first", "second", "third"].slice(0, springs).map((name, i) => [name, clock(splits[i])]);
    return {
      ending: springs > 0 ? "The springs run" : "Through the gate",
      headline: clock(snapshot.tick),
      figures: { ...Object.fromEntries(freed), drops, restarts: deaths },
      again: "Go again",
    };
  }
}
