// The journeys that can be continued, as the title, their list and the pause tell of them.

import { clock } from "../hud/splits.js";
import { element, make, write } from "../page.js";

/** @import { Game, Records, SavedJourney } from "../pkg/headwater.js" */

/** @param {SavedJourney[]} saved the latest first */
export function showJourneys(saved) {
  element("continue").hidden = saved.length === 0;
  write("continue-at", saved.length > 1 ? `${saved.length} saved` : (saved[0]?.stage ?? ""));
  write("journey", saved.length > 0 ? "New journey" : "Play");
  element("journey").classList.toggle("lead", saved.length === 0);
  const row = (/** @type {SavedJourney} */ { options, stage, time, assisted }, /** @type {number} */ place) => {
    const parts = [
      make("span", {}, make("span", { className: "mode" }, stage), make("small", {}, assisted ? " assisted" : "")),
      make("b", {}, clock(time)),
      make("small", {}, options.drought ? `Drought ${options.drought} · ` : "", options.seed ?? ""),
    ];
    const button = make("button", { type: "button", className: "row" }, ...parts);
    Object.assign(button.dataset, { action: "continue", place });
    return button;
  };
  element("underway").replaceChildren(...saved.map(row));
}

/**
 * The pause screen's note on whether a person's game is saved, where storage works.
 * @param {Records} records
 * @param {Game} game
 */
export function savedNote(records, game) {
  const [{ journey }, saved] = [game.snapshot(), records.savedAs(game)];
  if (saved) return `Your journey is saved at its last checkpoint in the ${saved.stage}.`;
  if (journey?.splits.length === 0) return "Your journey is saved from its first checkpoint on.";
  return journey?.splits.length === 4 ? "The journey is done, and in your records if it is your best." : "";
}
