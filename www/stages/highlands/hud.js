// The highlands' HUD and results.

import { showFight } from "../../hud/fight.js";
import { clock, Splits } from "../../hud/splits.js";
import { cheer, element, fill, write } from "../../page.js";

/** @import { Cues, Game, Records, Snapshot, Traveller } from "../../pkg/headwater.js" */

/** @type {Record<string, string>} */
const GUARDIANS = { "kiln-king": "The Kiln King", duellist: "The Duellist", phoenix: "The Phoenix" };
/** What holds a spring, by its name in the snapshot. @type {Record<string, string>} */
const ORDEALS = {
  garrison: "Fell the wardens",
  chase: "Run down the thief",
  "rings-of-fire": "Fly the rings of fire",
  sluices: "Strike the sluices in order",
  giant: "Climb the giant",
  ...GUARDIANS,
};

/** @param {Traveller} hero */
function lastWords({ caughtBy, struckBy }) {
  if (caughtBy === "fall") return "Lost in the cloud";
  return struckBy ? `Struck down by ${GUARDIANS[struckBy] ?? `a ${struckBy.replace("-", " ")}`}` : "Struck down";
}

/** @param {Traveller["ordeal"]} ordeal */
function showOrdeal(ordeal) {
  const plate = element("ordeal");
  plate.toggleAttribute("hidden", !ordeal);
  if (!ordeal) return;
  const [name, time, bar] = /** @type {HTMLElement[]} */ ([...plate.children]);
  write(name, ORDEALS[ordeal.name]);
  write(time, ordeal.left > 0 ? clock(ordeal.left) : "");
  bar.style.setProperty("--left", (1 - ordeal.done / ordeal.of).toFixed(2));
}

/** @param {Snapshot} snapshot */
function hero(snapshot) {
  return /** @type {Traveller} */ (snapshot.players[0]);
}

export class HighlandsHud {
  #splits;
  #isCaught = false;
  #hasLanded = false;
  #relics = 0;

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
    const { progress, springs, splits, caughtBy, relics, ordeal, landing } = hero(snapshot);
    if (caughtBy && !this.#isCaught) cheer(lastWords(hero(snapshot)));
    if (relics > this.#relics) cheer(`Relic ${relics} of ${element("relics").childElementCount}`);
    if (landing && !this.#hasLanded) cheer(landing === "perfect" ? "Perfect landing" : "Good landing");
    [this.#relics, this.#hasLanded] = [relics, Boolean(landing)];
    this.#isCaught = Boolean(caughtBy);

    element("springs").toggleAttribute("hidden", springs === 0);
    fill("springs", progress);
    element("relics").toggleAttribute("hidden", springs === 0);
    fill("relics", relics);
    showOrdeal(ordeal);
    showFight(hero(snapshot), cues);
    if (springs > 0) this.#splits.note(splits, "Spring freed");
  }

  /**
   * @param {Game} game
   * @returns {import("../../page.js").Results}
   */
  results(game) {
    const snapshot = game.snapshot();
    const { drops, deaths, springs, splits, relics } = hero(snapshot);
    const freed = ["first", "second", "third"].slice(0, springs).map((name, i) => [name, clock(splits[i])]);
    return {
      ending: springs > 0 ? "The springs run" : "Through the gate",
      headline: clock(snapshot.tick),
      figures: { ...Object.fromEntries(freed), ...(springs > 0 && { relics }), drops, restarts: deaths },
      again: "Go again",
    };
  }
}
