// The wardrobe's dials: what the hero wears, and which of its clips it plays.

import { makeDial } from "../menus/dial.js";
import { settingDial, VIEWPOINTS } from "../menus/options.js";
import { element } from "../page.js";
import { msg, told } from "../words/words.js";

/** @import { Stops } from "../menus/dial.js" */
/** @import { Feature, Records, Report } from "../pkg/headwater.js" */

/**
 * Makes the dials of the outfit, with the rewards that have been won.
 * @param {Records} records
 * @param {import("../preferences.js").Preferences} preferences
 */
export function showOutfit(records, preferences) {
  const won = records.rewards().filter((reward) => reward.isWon);
  /** @type {(kind: string) => Stops} */
  const rewards = (kind) =>
    won.flatMap((it) =>
      it.kind === kind ? [[it.id, () => told(it.name).replace(/ (cape|wing|blade|salmon|trail)$/, "")]] : [],
    );
  /** @type {["cape" | "wing" | "blade" | "marking" | "trail" | "thirdPerson", string, Stops][]} */
  const rows = [
    ["cape", msg("Cape"), [["", msg("Gold")], ...rewards("cape"), ["none", msg("Off")]]],
    ["wing", msg("Wing"), [["", msg("As the cape")], ["gold", msg("Gold")], ...rewards("wing"), ...rewards("cape")]],
    ["blade", msg("Blade"), [["", msg("Stream")], ...rewards("blade")]],
    ["marking", msg("Salmon"), [["", msg("Red")], ...rewards("marking")]],
    ["trail", msg("Trail"), [["", msg("None")], ...rewards("trail")]],
    ["thirdPerson", msg("Rooftops"), VIEWPOINTS],
  ];
  // A dial comes with the first thing that is won for it.
  const dials = rows
    .filter(([, , stops]) => stops.length > 1)
    .map(([key, name, stops]) => featuring(key, settingDial(preferences, key, name, stops)));
  element("outfit-dials").replaceChildren(...dials);
  element("outfit-note").hidden = won.length === records.rewards().length;
}

/**
 * @param {Report} report
 * @param {(isVictory: boolean, name?: string) => void} choose
 */
export function showClips({ clips, idle, victory }, choose) {
  /** @type {Stops} */
  const stops = [["", msg("Usual")], ...clips.map((name) => /** @type {Stops[number]} */ ([name, () => name]))];
  const dial = (/** @type {boolean} */ isVictory) => {
    let chosen = (isVictory ? victory : idle) ?? "";
    const set = (/** @type {unknown} */ name) => {
      chosen = String(name);
      choose(isVictory, chosen || undefined);
    };
    return featuring(
      isVictory ? "victory" : "idle",
      makeDial(isVictory ? msg("Victory") : msg("Idle"), stops, () => chosen, set),
    );
  };
  element("clip-dials").replaceChildren(...(clips.length > 0 ? [false, true].map(dial) : []));
}

/** What the player is choosing: the dial that is pointed at or chosen, or else the list that is open. */
export function featured() {
  const within = (/** @type {string} */ selector) => element("fitting").querySelector(selector);
  const holder = within(".dial:hover") ?? within(".dial:has(.chosen)") ?? within("details[open]");
  return /** @type {Feature | null} */ (holder?.getAttribute("data-feature") ?? null);
}

/** @type {(feature: string, made: { dial: HTMLElement }) => HTMLElement} */
function featuring(feature, { dial }) {
  dial.dataset.feature = feature;
  return dial;
}
