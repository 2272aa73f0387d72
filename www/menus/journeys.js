// The journeys that can be continued, as the title, their list and the pause tell of them.

import { clock } from "../hud/splits.js";
import { element, make, write } from "../page.js";
import { t } from "../words/words.js";

/** @import { Game, Records, SavedJourney } from "../pkg/headwater.js" */

/** @param {SavedJourney[]} saved the latest first */
export function showJourneys(saved) {
  element("continue").hidden = saved.length === 0;
  write("continue-at", saved.length > 1 ? t("{count} saved", { count: saved.length }) : t(saved[0]?.stage ?? ""));
  write("journey", saved.length > 0 ? t("New journey") : t("Play"));
  element("journey").classList.toggle("lead", saved.length === 0);
  const row = (/** @type {SavedJourney} */ { options, stage, time, assisted }, /** @type {number} */ place) => {
    const parts = [
      make(
        "span",
        {},
        make("span", { className: "mode" }, t(stage)),
        make("small", {}, assisted ? ` ${t("assisted")}` : ""),
      ),
      make("b", {}, clock(time)),
      make(
        "small",
        {},
        options.drought ? `${t("Drought {number}", { number: options.drought })} · ` : "",
        options.seed ?? "",
      ),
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
  if (saved) return t("Your journey is saved at its last checkpoint in the {stage}.", { stage: saved.stage });
  if (journey?.splits.length === 0) return t("Your journey is saved from its first checkpoint on.");
  return journey?.splits.length === 4 ? t("The journey is done, and in your records if it is your best.") : "";
}
