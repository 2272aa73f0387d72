// A player's place in a race with the field, and the order of the race.

import { write } from "../../page.js";

/** @import { Swimmer } from "../../pkg/headwater.js" */

export const COLOURS = ["Red", "Gold"];
/** @type {Partial<Record<Intl.LDMLPluralRule, string>>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {number} place */
export function ordinal(place) {
  return `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;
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
    const name = racer.name ?? (racer.player === player ? "You" : COLOURS[racer.player ?? 0]);
    write(row, racer.caughtBy ? `${name} · ${racer.caughtBy.replace("-", " ")}` : name);
    if (row.dataset.name !== name) row.dataset.name = name;
    row.classList.toggle("caught", racer.caughtBy !== null);
  }
}
