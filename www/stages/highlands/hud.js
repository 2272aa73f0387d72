// The highlands' HUD and results.

import { showFight } from "../../hud/fight.js";
import { clock, Splits } from "../../hud/splits.js";
import { cheer, element, fill, write } from "../../page.js";
import { msg, t } from "../../words/words.js";

/** @import { Cues, Game, Records, Snapshot, Traveller } from "../../pkg/headwater.js" */

/** @type {Record<string, string>} */
const GUARDIANS = { "kiln-king": msg("The Kiln King"), duellist: msg("The Duellist"), phoenix: msg("The Phoenix") };
/** @type {Record<string, string>} */
const FOES = {
  ...{ "blade-warden": msg("a blade warden"), "caster-warden": msg("a caster warden"), thief: msg("a thief") },
  ...{ "heavy-warden": msg("a heavy warden"), "shield-warden": msg("a shield warden") },
  ...{
    "kite-warden": msg("a kite warden"),
    "spinner-warden": msg("a spinner warden"),
    "ram-warden": msg("a ram warden"),
  },
};
/** What holds a spring, by its name in the snapshot. @type {Record<string, string>} */
const ORDEALS = {
  garrison: msg("Fell the wardens"),
  chase: msg("Run down the thief"),
  "rings-of-fire": msg("Fly the rings of fire"),
  sluices: msg("Strike the sluices in order"),
  giant: msg("Climb the giant"),
  ...GUARDIANS,
};

/** @param {Traveller} hero */
function lastWords({ caughtBy, struckBy }) {
  if (caughtBy === "fall") return t("Lost in the cloud");
  if (!struckBy) return t("Struck down");
  return t("Struck down by {foe}", { foe: t(GUARDIANS[struckBy] ?? FOES[struckBy] ?? msg("a warden")) });
}

/** @param {Traveller["ordeal"]} ordeal */
function showOrdeal(ordeal) {
  const plate = element("ordeal");
  plate.toggleAttribute("hidden", !ordeal);
  if (!ordeal) return;
  const [name, time, bar] = /** @type {HTMLElement[]} */ ([...plate.children]);
  write(name, t(ORDEALS[ordeal.name]));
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
    if (relics > this.#relics)
      cheer(t("Relic {count} of {all}", { count: relics, all: element("relics").childElementCount }));
    if (landing && !this.#hasLanded) cheer(landing === "perfect" ? t("Perfect landing") : t("Good landing"));
    [this.#relics, this.#hasLanded] = [relics, Boolean(landing)];
    this.#isCaught = Boolean(caughtBy);

    element("springs").toggleAttribute("hidden", springs === 0);
    fill("springs", progress);
    element("relics").toggleAttribute("hidden", springs === 0);
    fill("relics", relics);
    showOrdeal(ordeal);
    showFight(hero(snapshot), cues);
    if (springs > 0) this.#splits.note(splits, t("Spring freed"));
  }

  /**
   * @param {Game} game
   * @returns {import("../../page.js").Results}
   */
  results(game) {
    const snapshot = game.snapshot();
    const { drops, deaths, springs, splits, relics } = hero(snapshot);
    const freed = [t("first"), t("second"), t("third")].slice(0, springs).map((name, i) => [name, clock(splits[i])]);
    return {
      ending: springs > 0 ? t("The springs run") : t("Through the gate"),
      headline: clock(snapshot.tick),
      figures: {
        ...Object.fromEntries(freed),
        ...(springs > 0 && { [t("relics")]: relics }),
        [t("drops")]: drops,
        [t("restarts")]: deaths,
      },
      again: t("Go again"),
    };
  }
}
