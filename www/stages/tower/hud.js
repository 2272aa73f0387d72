// The tower's HUD and results.

import { showFight } from "../../hud/fight.js";
import { cheer, element, write } from "../../page.js";

/** @import { Climber, Cues, Game, Snapshot } from "../../pkg/headwater.js" */

const CAUSES = { guard: "Cut down", water: "The water wins", gust: "Blown off the ledge" };
const FOES = {
  sword: "Cut down by a swordsman",
  archer: "Shot by an archer",
  brute: "Crushed by a brute",
  hound: "Brought down by a hound",
  sentry: "Beaten by a sentry",
  lamplighter: "Burnt by a lamplighter",
  knight: "Felled by a knight",
  steward: "Caned by a steward",
};
/** The bonuses that a floor can lose, in the order of their chips. */
const BONUSES = /** @type {const} */ ([
  ["unseen", "Unseen"],
  ["untouched", "Untouched"],
  ["unlit", "Never lit"],
]);
const COVERS = { mist: "Veiled", statue: "A statue", beam: "Overhead", nook: "Hidden" };

/** @param {Snapshot} snapshot */
function hero(snapshot) {
  return /** @type {Climber} */ (snapshot.players[0]);
}

/** The roof has no flood. @param {Climber} climber */
function floodWords({ aboveWater, resting }) {
  if (aboveWater === undefined) return "";
  if (resting) return "The water waits";
  return aboveWater >= 1 ? `Water ${aboveWater.toFixed(0)} m below` : "Water rising";
}

/** @param {Climber} climber */
function stealthWords({ hidden, cover = "open", alarm, lit }) {
  if (alarm && !hidden && cover !== "mist") return "Alarm";
  if (cover !== "open") return COVERS[cover];
  return hidden ? "Hidden" : lit ? "Lit" : "";
}

/** @param {Climber} climber */
function ending({ caughtBy, foe }) {
  return foe ? FOES[foe] : caughtBy && CAUSES[caughtBy];
}

export class TowerHud {
  /** @type {Climber | undefined} */
  #last;

  /**
   * @param {Snapshot} snapshot
   * @param {Cues} cues
   */
  show(snapshot, cues) {
    const climber = hero(snapshot);
    this.#cheer(climber, this.#last ?? climber);
    this.#last = climber;
    write("floor", climber.floor);
    const stealth = stealthWords(climber);
    write("stealth", stealth);
    element("stealth").classList.toggle("danger", stealth === "Alarm");
    element("stealth").classList.toggle("lit", stealth === "Lit");
    write("flood", floodWords(climber));
    element("bonuses").toggleAttribute("hidden", !climber.bonuses || climber.resting);
    for (const [i, [bonus]] of BONUSES.entries())
      element("bonuses").children[i].classList.toggle("lost", !climber.bonuses?.[bonus]);
    element("keeper").toggleAttribute("hidden", climber.keeper === undefined);
    element("keeper").style.setProperty("--full", String(climber.keeper ?? 0));
    showFight(climber, cues);
  }

  /**
   * @param {Climber} now
   * @param {Climber} last
   */
  #cheer(now, last) {
    /** @type {string[]} */
    const earned = BONUSES.filter(([bonus]) => now[bonus] > last[bonus]).map(([, name]) => name);
    if (now.progress > last.progress && last.bonuses?.vault) earned.push("Vault emptied");
    if (earned.length > 0) cheer(earned.join(" · "), 600 + 450 * earned.length);
    if (now.vaults > last.vaults) cheer("The pearl!");
    if (now.caughtBy && !last.caughtBy) cheer(CAUSES[now.caughtBy]);
  }

  /**
   * @param {Game} game
   * @returns {import("../../page.js").Results}
   */
  results(game) {
    const climber = hero(game.snapshot());
    const { progress, score, unseen, unlit, vaults, takedowns } = climber;
    return {
      ending: ending(climber) ?? "All the way",
      headline: `Floor ${progress}`,
      figures: { points: score, "floors unseen": unseen, "never lit": unlit, vaults, takedowns },
      again: "Climb again",
    };
  }
}
