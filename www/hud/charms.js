// Charms: their emblems, the row of those that the player has, and the shrine that sells them.

import { element, make, write } from "../page.js";
import { charms } from "../pkg/headwater.js";
import { listed, t, told } from "../words/words.js";

/** Each charm's emblem, as a path in a square of 24. @type {Record<string, string>} */
const EMBLEMS = {
  feather: "M21 2C10 3 5 9 5 17l-3 5h2l3-4c5 0 9-2 11-7l-4 1 6-5z",
  shell: "M12 2 3 7v10l9 5 9-5V8l-8-2-6 4v5l5 3 5-3v-4l-4-1-2 2 2 2h-3v-4l4-2 5 3v5l-7 4-7-4V8z",
  bead: "M12 1l5 8-2 5H9L7 9zM4 15l2 4-2 2-2-2zM12 17l2 4-2 2-2-2zM20 15l2 4-2 2-2-2z",
  eel: "M22 4l-6-2-6 4 2 7-3 4-7-1 6 6 6-3 3-7-3-4 3-1z",
  whisker: "M9 9h6l-3 5zM1 6l7 4-8-2zM0 14l8-2-7 4zM23 6l-7 4 8-2zM24 14l-8-2 7 4zM8 18l4-3 4 3-4-1z",
  bubble: "M8 2h8l6 6v8l-6 6H8l-6-6V8zm1 3L5 9v4l2-3 3-3 3-2z",
  torrent: "M1 21l4-9 7-8 8-1 3 5-5-1-4 4 2 6 7 4z",
  horn: "M3 21l1-10 5-8h8l5 6-2 8-6 2-4-4 2-5 4 1-2 3 3-1V9l-4-2-4 5v9z",
  limpet: "M12 4l3 14H9zM10 5 7 18H1zM14 5l9 13h-6zM0 20h24v2H0z",
  breaker: "M12 7l5 5-5 5-5-5zM12 0l4 4H8zM24 12l-4 4V8zM12 24l-4-4h8zM0 12l4-4v8z",
  leech: "M12 22 2 11V6l4-3 6 4 6-4 4 3v5zM11 9v3H8v2h3v3h2v-3h3v-2h-3V9z",
  eddy: "M4 12 8 4l9-1 4 5 3-1-3 7-6-3 3-1-3-3-5 1-2 5 4 5h6l-2 4H9z",
  whelk: "M22 2l-3 9-6-6zM12 6l6 6-2 4-8-8zM7 9l8 8-5 5-8 0 0-8z",
  rime: "M11 1h2v9l8-5 1 2-8 5 8 5-1 2-8-5v9h-2v-9l-8 5-1-2 8-5-8-5 1-2 8 5z",
  thistle: "M11 14h2v6l2 3H9l2-3zM12 13 11 0h2zM11 13 3 3l2-1zM13 13l6-11 2 1zM10 14 0 11l1-2zM14 14l9-5 1 2z",
  hail: "M9 2h6l4 5-2 7H7L5 7zM0 15l7 3-6 1zM24 15l-1 4-6-1zM10 17h4l-2 6z",
  fret: "M4 4h14l3 3H1zM7 10h17l-3 3H4zM3 16h14l3 3H0z",
  moss: "M1 21l2-8 5-3 4 3 3-6 5 2 3 12zM7 3l2 3-2 2-2-2zM15 1l2 2-2 2-2-2z",
  wick: "M8 12h8v11H8zM11 8h2v4h-2zM12 7 9 4l4-4-1 3 3 2z",
  dew: "M12 2l5 8-1 4-4 2-4-2-1-4zM0 15l12 4 12-4-5 7H5z",
};

/** Every drought's: a sun over cracked ground. */
const SUN =
  "M12 4l4 2 1 4-2 4H9l-2-4 1-4zM11 0h2v2h-2zM3 3l3 1-1 2zM21 3l-2 3-1-2zM0 10l4-1v2zM24 10l-4 1V9zM0 17h8l2 3-2 3H0zM10 17h6l-2 3 2 3h-6l2-3zM18 17h6v6h-6l-2-3z";

/** @param {string | undefined} id of a charm, or none for a drought */
function emblem(id) {
  const innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path fill-rule="evenodd" d="${id ? EMBLEMS[id] : SUN}"/></svg>`;
  return make("i", { className: id ? "emblem" : "emblem sun", innerHTML });
}

/**
 * Lists charms and droughts, with what each does.
 * @param {string} id of the list
 * @param {import("../pkg/headwater.js").Rule[]} rules
 */
export function showRules(id, rules) {
  const row = (/** @type {(typeof rules)[number]} */ { charm, name, does }) =>
    make("li", {}, emblem(charm), make("span", {}, make("b", {}, told(name)), ` ${told(does)}`));
  element(id).replaceChildren(...rules.map(row));
}

/**
 * Shows the charms that are held. Each swells as it does its work.
 * @param {string[]} held
 * @param {string[]} working
 */
export function showCharms(held, working) {
  const row = element("charms");
  if (row.dataset.held !== held.join()) {
    row.dataset.held = held.join();
    row.replaceChildren(...held.map(emblem));
  }
  for (const id of working)
    row.children[held.indexOf(id)]?.animate({ scale: [1.7, 1], color: ["#ffe08a", "inherit"] }, 350);
}

/**
 * @param {{ charm: string, price: number }[]} offer
 * @param {number} purse
 */
export function showShrine(offer, purse) {
  const known = charms();
  const card = (/** @type {(typeof offer)[number]} */ { charm, price }, /** @type {number} */ choice) => {
    const { name, does, stages } = known.find(({ id }) => id === charm) ?? known[0];
    const button = make(
      "button",
      { type: "button", className: "ware", ariaDisabled: String(price > purse) },
      emblem(charm),
      make("b", {}, told(name)),
      make("span", {}, told(does), make("small", {}, stages.length === 4 ? t("everywhere") : listed(stages.map(told)))),
      make(
        "em",
        {},
        price > purse
          ? t("{price, number}, and you lack {lack, number}", { price, lack: price - purse })
          : t("{price, number} drops", { price }),
      ),
    );
    Object.assign(button.dataset, { action: "buy", choice }, price <= purse && { first: "" });
    return button;
  };
  write("purse", t("You carry {purse, plural, one {# drop} other {# drops}}", { purse }));
  element("wares").replaceChildren(...offer.map(card));
}
