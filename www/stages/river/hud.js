// The river's HUD and results.

import { clock, Splits } from "../../hud/splits.js";
import { element, write } from "../../page.js";
import { COLOURS, ordinal, showStandings } from "./standings.js";

/** @import { Cues, Game, Records, Snapshot, Swimmer } from "../../pkg/headwater.js" */

const CAUSES = {
  bear: "Caught by a bear",
  eagle: "Taken by the eagle",
  hook: "Hooked",
  "old-bear": "Caught by the old bear",
  seal: "Tossed by a seal",
  heron: "Speared by a heron",
  pike: "Taken by a pike",
  air: "Out of breath",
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
        else write(prompt, caughtBy ? CAUSES[caughtBy] : "");
      }
    }
    if (this.#players === 1 && !snapshot.trial) this.#splits.note(fish[0].splits, "Checkpoint");
  }

  /**
   * @param {Game} game
   * @returns {import("../../page.js").Results}
   */
  results(game) {
    const snapshot = game.snapshot();
    const [fish, winner] = [swimmers(snapshot), snapshot.winner ?? 0];
    const [own, other] = fish;
    const [time, again] = [clock(snapshot.tick), "Swim again"];
    const figures = { drops: own.drops, restarts: own.deaths };
    if (!other && own.standings.length > 0) {
      const [first, second] = own.standings;
      const [label, versus] =
        own.place === 1 ? ["runner-up", second.name ?? ""] : [`${first.name}'s time`, clock(first.time ?? 0)];
      return {
        ending: `${ordinal(own.place)} of ${own.standings.length}`,
        headline: time,
        figures: { ...figures, [label]: versus },
        again,
      };
    }
    if (!other) return { ending: "Home", headline: time, figures, again };

    const gap = Math.ceil(Math.abs(own.progress - other.progress));
    if (this.#players === 2) {
      const both = { "Red's drops": own.drops, "Gold's drops": other.drops, "metres between": gap };
      const place = own.standings.length > 0 ? { "place in the field": ordinal(fish[winner].place) } : undefined;
      return { ending: `${COLOURS[winner]} wins`, headline: time, figures: { ...both, ...place }, again };
    }
    if (winner === 0) return { ending: "You win", headline: time, figures: { ...figures, "metres ahead": gap }, again };
    // The race stops as the rival gets home, so the player has no time.
    const behind = `${gap.toLocaleString("en")} m short`;
    return { ending: "Your rival wins", headline: behind, figures: { ...figures, "rival's time": time }, again };
  }
}
