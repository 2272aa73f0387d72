// The tower's HUD and results.

import { showFight } from "../../hud/fight.js";
import { cheer, element, write } from "../../page.js";

/** @import { Climber, Cues, Game, Snapshot } from "../../pkg/headwater.js" */

const CAUSES = { guard: "Cut down", water: "The water wins" };

/** @param {Snapshot} snapshot */
function hero(snapshot) {
  return /** @type {Climber} */ (snapshot.players[0]);
}

/** The roof has no flood. @param {Climber} climber */
function floodWords({ aboveWater }) {
  if (aboveWater === undefined) return "";
  return aboveWater >= 1 ? `Water ${aboveWater.toFixed(0)} m below` : "Water rising";
}

export class TowerHud {
  /** @type {number | undefined} */
  #unseen;
  #isCaught = false;

  /**
   * @param {Snapshot} snapshot
   * @param {Cues} cues
   */
  show(snapshot, cues) {
    const climber = hero(snapshot);
    if (climber.unseen > (this.#unseen ?? climber.unseen)) cheer("Unseen");
    this.#unseen = climber.unseen;
    if (climber.caughtBy && !this.#isCaught) cheer(CAUSES[climber.caughtBy]);
    this.#isCaught = Boolean(climber.caughtBy);
    write("score", climber.score);
    write("drops", climber.drops);
    write("floor", climber.floor);
    write("stealth", climber.hidden ? "Hidden" : climber.alarm ? "Alarm" : "");
    element("stealth").classList.toggle("danger", !climber.hidden);
    write("flood", floodWords(climber));
    element("keeper").toggleAttribute("hidden", climber.keeper === undefined);
    element("keeper").style.setProperty("--full", String(climber.keeper ?? 0));
    showFight(climber, cues);
  }

  /**
   * @param {Game} game
   * @returns {import("../../page.js").Results}
   */
  results(game) {
    const { progress, score, unseen, takedowns, caughtBy } = hero(game.snapshot());
    return {
      ending: caughtBy ? CAUSES[caughtBy] : "All the way",
      headline: `Floor ${progress}`,
      figures: { points: score, "floors unseen": unseen, takedowns },
      again: "Climb again",
    };
  }
}
