// A player's place in a race with the field, and the order of the race.

import { write } from "../../page.js";
import { msg, t } from "../../words/words.js";

/** @import { Swimmer } from "../../pkg/headwater.js" */

const COLOURS = [msg("Red"), msg("Gold")];
/** What may have caught a racer. @type {Record<string, string>} */
const CATCHERS = {
  ...{ bear: msg("bear"), "old-bear": msg("old bear"), eagle: msg("eagle"), hook: msg("hook") },
  ...{ seal: msg("seal"), heron: msg("heron"), pike: msg("pike"), air: msg("air") },
};

/** @param {number} place */
export function ordinal(place) {
  return t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place });
}

/**
 * @param {Element} pane
 * @param {Swimmer} fish
 * @param {number} player
 */
export function showStandings(pane, { place, standings }, player) {
  const [figure, list] = /** @type {HTMLElement[]} */ ([...pane.querySelectorAll(".standing > *")]);
  write(figure, standings.length > 0 ? ordinal(place) : "");
  while (list.children.length < standings.length) list.append(document.createElement("li"));
  for (const [i, racer] of standings.entries()) {
    const row = /** @type {HTMLElement} */ (list.children[i]);
    const name = racer.name ?? (racer.player === player ? msg("You") : COLOURS[racer.player ?? 0]);
    const shown = racer.name ?? t(name);
    write(row, racer.caughtBy ? `${shown} · ${t(CATCHERS[racer.caughtBy])}` : shown);
    if (row.dataset.name !== name) row.dataset.name = name;
    row.classList.toggle("caught", racer.caughtBy !== null);
  }
}
