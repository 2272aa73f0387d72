// The river's HUD and results.

import { clock, Splits } from "../../hud/splits.js";
import { element, write } from "../../page.js";
import { adopt } from "../../words/markup.js";
import { msg, t } from "../../words/words.js";
import { ordinal, showStandings } from "./standings.js";

/** @import { Cues, Game, Records, Snapshot, Swimmer } from "../../pkg/headwater.js" */

const CAUSES = {
  bear: msg("Caught by a bear"),
  eagle: msg("Taken by the eagle"),
  hook: msg("Hooked"),
  "old-bear": msg("Caught by the old bear"),
  seal: msg("Tossed by a seal"),
  heron: msg("Speared by a heron"),
  pike: msg("Taken by a pike"),
  air: msg("Out of breath"),
};

/** @param {Snapshot} snapshot */
function swimmers(snapshot) {
  return /** @type {Swimmer[]} */ (snapshot.players);
}

export class RiverHud {
  #players;
  #splits;
  #panes;

  /**
   * @param {Records} records
   * @param {Game} game
   * @param {number} players
   */
  constructor(records, game, players) {
    this.#players = players;
    this.#splits = new Splits(records.splits(game));
    const template = /** @type {HTMLTemplateElement} */ (element("pane"));
    this.#panes = Array.from({ length: players }, (_, player) => {
      const pane = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
      pane.dataset.player = String(player);
      return pane;
    });
    element("panes").replaceChildren(...this.#panes);
    adopt(element("panes"));
    element("second-marker").hidden = game.snapshot().players.length < 2;
    element("second-drops").hidden = players < 2;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Cues} cues
   */
  show(snapshot, cues) {
    const fish = swimmers(snapshot);
    if (this.#players === 2) write("second-count", fish[1].drops);
    for (const [i, { share }] of fish.entries()) element("course").style.setProperty(`--at-${i}`, share.toFixed(3));
    for (const [i, pane] of this.#panes.entries()) {
      const { stamina, breath, caughtBy, chain, across } = fish[i];
      pane.classList.toggle("right", cues.prompts[i] === "land" && across > 0);
      showStandings(pane, fish[i], i);
      write(/** @type {HTMLElement} */ (pane.querySelector(".links")), chain > 1 ? `×${chain}` : "");
      for (const [name, amount] of Object.entries({ stamina, breath })) {
        // Set the CSS variable on the gauge: on the pane it would restyle every prompt there.
        const gauge = /** @type {HTMLElement} */ (pane.querySelector(`.${name}`));
        gauge.style.setProperty(`--${name}`, amount.toFixed(2));
      }
      pane.classList.toggle("gasping", !caughtBy && (cues.prompts[i] === "land" || breath < 0.45));
      for (const prompt of pane.querySelectorAll("p")) {
        if (prompt.dataset.prompt) prompt.toggleAttribute("hidden", prompt.dataset.prompt !== cues.prompts[i]);
        else write(prompt, caughtBy ? t(CAUSES[caughtBy]) : "");
      }
    }
    if (this.#players === 1 && !snapshot.trial) this.#splits.note(fish[0].splits, t("Checkpoint"));
  }

  /**
   * @param {Game} game
   * @returns {import("../../page.js").Results}
   */
  results(game) {
    const snapshot = game.snapshot();
    const [fish, winner] = [swimmers(snapshot), snapshot.winner ?? 0];
    const [own, other] = fish;
    const [time, again] = [clock(snapshot.tick), t("Swim again")];
    const figures = { [t("drops")]: own.drops, [t("restarts")]: own.deaths };
    if (!other && own.standings.length > 0) {
      const [first, second] = own.standings;
      const [label, versus] =
        own.place === 1
          ? [t("runner-up"), second.name ?? ""]
          : [t("{name}'s time", { name: first.name ?? "" }), clock(first.time ?? 0)];
      return {
        ending: t("{place} of {all}", { place: ordinal(own.place), all: own.standings.length }),
        headline: time,
        figures: { ...figures, [label]: versus },
        again,
      };
    }
    if (!other) return { ending: t("Home"), headline: time, figures, again };

    const gap = Math.ceil(Math.abs(own.progress - other.progress));
    if (this.#players === 2) {
      const both = { [t("Red's drops")]: own.drops, [t("Gold's drops")]: other.drops, [t("metres between")]: gap };
      const place = own.standings.length > 0 ? { [t("place in the field")]: ordinal(fish[winner].place) } : undefined;
      return {
        ending: winner === 0 ? t("Red wins") : t("Gold wins"),
        headline: time,
        figures: { ...both, ...place },
        again,
      };
    }
    if (winner === 0)
      return { ending: t("You win"), headline: time, figures: { ...figures, [t("metres ahead")]: gap }, again };
    // The race stops as the rival gets home, so the player has no time.
    const behind = t("{gap, number} m short", { gap });
    return {
      ending: t("Your rival wins"),
      headline: behind,
      figures: { ...figures, [t("rival's time")]: time },
      again,
    };
  }
}
