// What a game is played against: the record that it competes with, and any challenge.

import { write } from "../page.js";
import { daily, readChallenge } from "../pkg/headwater.js";

/** @import { Game, Records } from "../pkg/headwater.js" */

const RULINGS = { beaten: "Challenge beaten", assisted: "Better, but assisted", stands: "Challenge stands" };
const UNCOUNTED = "An assisted game cannot beat it";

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
    const record = isBest && this.#before ? (this.#isAssisted ? "New assisted best" : "New best") : "";
    const ruling = this.#challenge ? RULINGS[this.#records.rule(this.#game, this.#challenge.code)] : "";
    const [verdict, ...rest] = [ruling, isOnTarget ? "Target met" : "", record, ending].filter(Boolean);
    const lines = [rest, this.#targets()].map((parts) => parts.join(" · ")).filter(Boolean);
    return { verdict, remarks: lines.join("\n"), best: this.#best() };
  }

  #best() {
    const result = this.#records.bestFor(this.#game);
    return result ? `${this.#isAssisted ? "Assisted best" : "Best"} ${result.toLowerCase()}` : "";
  }

  #targets() {
    if (!this.#challenge) return this.#target ? [`Target: ${this.#target}`] : [];
    const { result, assisted, isOtherRules } = this.#challenge;
    const target = `To beat: ${result}${assisted ? ", assisted" : ""}${isOtherRules ? ", under other rules" : ""}`;
    return this.#isAssisted && !assisted ? [target, UNCOUNTED] : [target];
  }
}
