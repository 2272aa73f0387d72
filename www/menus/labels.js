// The words of the menus that depend on the game under them.

import { showRules } from "../hud/charms.js";
import { element, write } from "../page.js";
import { msg, t } from "../words/words.js";

/** Where the wardrobe's first button leads. */
const RUN_LABELS = {
  title: msg("Try it out"),
  playing: msg("Try it out"),
  paused: msg("Carry on"),
  shrine: msg("Carry on"),
  results: msg("Results"),
};
const ORIGINS = { workshop: msg("Workshop"), wardrobe: msg("Wardrobe"), stages: msg("Valley"), daily: msg("Daily") };

/**
 * @param {keyof typeof RUN_LABELS} state of the game
 * @param {keyof typeof ORIGINS | undefined} origin the screen that it leads back to
 */
export function labelWays(state, origin) {
  write("run-label", t(RUN_LABELS[state]));
  write("way-back", origin ? t(ORIGINS[origin]) : "");
  write("way-out", origin ? t(ORIGINS[origin]) : t("Title"));
}

/** Has the pause offer the charms and droughts of a game, if it has any. @param {import("../pkg/headwater.js").Game} game */
export function offerRules(game) {
  const rules = game.rules();
  element("to-rules").hidden = rules.length === 0;
  showRules("rule-list", rules);
}
