// The tower's HUD and results.

import { showFight } from "../../hud/fight.js";
import { cheer, element, write } from "../../page.js";
import { msg, t } from "../../words/words.js";

/** @import { Climber, Cues, Game, Snapshot } from "../../pkg/headwater.js" */

const CAUSES = { guard: msg("Cut down"), water: msg("The water wins"), gust: msg("Blown off the ledge") };
const FOES = {
  sword: msg("Cut down by a swordsman"),
  archer: msg("Shot by an archer"),
  brute: msg("Crushed by a brute"),
  hound: msg("Brought down by a hound"),
  sentry: msg("Beaten by a sentry"),
  lamplighter: msg("Burnt by a lamplighter"),
  knight: msg("Felled by a knight"),
  steward: msg("Caned by a steward"),
};
/** The bonuses that a floor can lose, in the order of their chips. */
const BONUSES = /** @type {const} */ ([
  ["unseen", msg("Unseen")],
  ["untouched", msg("Untouched")],
  ["unlit", msg("Never lit")],
]);
const COVERS = { mist: msg("Veiled"), statue: msg("A statue"), beam: msg("Overhead"), nook: msg("Hidden") };

/** @param {Snapshot} snapshot */
function hero(snapshot) {
  return /** @type {Climber} */ (snapshot.players[0]);
}

/** The roof has no flood. @param {Climber} climber */
function floodWords({ aboveWater, resting }) {
  if (aboveWater === undefined) return "";
  if (resting) return t("The water waits");
  return aboveWater >= 1 ? t("Water {metres} m below", { metres: Math.round(aboveWater) }) : t("Water rising");
}

/** @param {Climber} climber */
function stealthWords({ hidden, cover = "open", alarm, lit }) {
  if (alarm && !hidden && cover !== "mist") return msg("Alarm");
  if (cover !== "open") return COVERS[cover];
  return hidden ? msg("Hidden") : lit ? msg("Lit") : "";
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
    write("stealth", t(stealth));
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
    const earned = BONUSES.filter(([bonus]) => now[bonus] > last[bonus]).map(([, name]) => t(name));
    if (now.progress > last.progress && last.bonuses?.vault) earned.push(t("Vault emptied"));
    if (earned.length > 0) cheer(earned.join(" · "), 600 + 450 * earned.length);
    if (now.vaults > last.vaults) cheer(t("The pearl!"));
    if (now.caughtBy && !last.caughtBy) cheer(t(CAUSES[now.caughtBy]));
  }

  /**
   * @param {Game} game
   * @returns {import("../../page.js").Results}
   */
  results(game) {
    const climber = hero(game.snapshot());
    const { progress, score, unseen, unlit, vaults, takedowns } = climber;
    return {
      ending: t(ending(climber) ?? msg("All the way")),
      headline: t("Floor {floor}", { floor: progress }),
      figures: {
        [t("points")]: score,
        [t("floors unseen")]: unseen,
        [t("never lit")]: unlit,
        [t("vaults")]: vaults,
        [t("takedowns")]: takedowns,
      },
      again: t("Climb again"),
    };
  }
}
