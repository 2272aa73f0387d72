// The highlands' HUD and results.

import { showFight } from "../../hud/fight.js";
import { clock, Splits } from "../../hud/splits.js";
import { cheer, fill, write } from "../../page.js";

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
    const { drops, progress, splits, caughtBy } = hero(snapshot);
    if (caughtBy && !this.#isCaught) cheer(CAUSES[caughtBy]);
    this.#isCaught = Boolean(caughtBy);
    write("time", clock(snapshot.journey?.time ?? snapshot.tick));
    write("race-drops", drops);

    fill("springs", progress);
    showFight(hero(snapshot), cues);
    this.#splits.note(splits, "Spring freed");
  }

  /**
   * @param {Game} game
   * @returns {import("../../page.js").Results}
   */
  results(game) {
    const snapshot = game.snapshot();
    const { drops, deaths, splits } = hero(snapshot);
    return {
      ending: "The springs run",
      headline: clock(snapshot.tick),
      figures: { first: clock(splits[0]), second: clock(splits[1]), third: clock(splits[2]), drops, restarts: deaths },
      again: "Go again",
    };
  }
}
