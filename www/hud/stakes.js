// What a game is played against: the record that it competes with, and any challenge.

import { write } from "../page.js";
import { daily, readChallenge } from "../pkg/headwater.js";
import { listed, msg, t, told } from "../words/words.js";

/** @import { Game, Records } from "../pkg/headwater.js" */

const RULINGS = {
  beaten: msg("Challenge beaten"),
  assisted: msg("Better, but assisted"),
  stands: msg("Challenge stands"),
};
const UNCOUNTED = msg("An assisted game cannot beat it");

/** @type {(result: string, isAssisted: boolean) => string} */
export function bestWords(result, isAssisted) {
  const values = { result: told(result).replace(/^Floor/, "floor") };
  return isAssisted ? t("Assisted best {result}", values) : t("Best {result}", values);
}

export class Stakes {
  #records;
  #game;
  #challenge;
  #isAssisted;
  /** The target, if it is the game of the day. */
  #target;
  /** The record as the game began. */
  #before;

  /**
   * @param {Records} records which have begun to follow the game
   * @param {Game} game
   * @param {string} [code]
   */
  constructor(records, game, code) {
    this.#records = records;
    this.#game = game;
    this.#challenge = code ? { code, ...readChallenge(code) } : undefined;
    this.#isAssisted = records.isAssisted(game);
    this.#before = this.#best();
    this.#target = daily(records.dayOf(game) ?? "")?.target;
    const target = this.#targets().join("\n");
    write("race-target", target);
    // A stage of the journey is not played against that stage's own record.
    write("hud-best", target || (game.snapshot().journey ? "" : this.#before));
  }

  /** Takes them off the HUD, for a game that has none. */
  static clear() {
    for (const id of ["race-target", "hud-best"]) write(id, "");
  }

  /**
   * The results' heading, with what it puts aside on a line below, and the record.
   * @param {string} ending how the game ended
   * @param {boolean} isBest
   * @param {boolean | null} isOnTarget of the game of the day
   * @returns {import("../page.js").Standing}
   */
  judge(ending, isBest, isOnTarget) {
    // A first game beats nothing.
    const record = isBest && this.#before ? (this.#isAssisted ? t("New assisted best") : t("New best")) : "";
    const ruling = this.#challenge ? t(RULINGS[this.#records.rule(this.#game, this.#challenge.code)]) : "";
    const day = isOnTarget === null ? "" : isOnTarget ? t("Target met") : t("Target missed");
    const [verdict, ...rest] = [ruling, day, record, ending].filter(Boolean);
    const lines = [rest, this.#targets()].map((parts) => parts.join(" · ")).filter(Boolean);
    return { verdict, remarks: lines.join("\n"), best: this.#best() };
  }

  #best() {
    const result = this.#records.bestFor(this.#game);
    return result ? bestWords(result, this.#isAssisted) : "";
  }

  #targets() {
    if (!this.#challenge) return this.#target ? [t("Target: {result}", { result: told(this.#target) })] : [];
    const { result, assisted, isOtherRules } = this.#challenge;
    const terms = [assisted && t("assisted"), isOtherRules && t("under other rules")].filter((term) => term !== false);
    const target = t("To beat: {result}", { result: listed([told(result), ...terms]) });
    return this.#isAssisted && !assisted ? [target, t(UNCOUNTED)] : [target];
  }
}
