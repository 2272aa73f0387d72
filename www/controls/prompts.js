// Fills each `<kbd data-move>` with the key, button or gesture that makes that move.

import { t } from "../words/words.js";
import { KEYS } from "./bindings.js";
import { icon } from "./icons.js";
import { buttonName, keyName } from "./names.js";

/** @import { Bindings } from "./bindings.js" */
/** @import { Scheme } from "./scheme.js" */
/** @typedef {{ device: import("./controls.js").Device, pad: Gamepad | undefined }} Holding */
/** @typedef {[content: string | Node, spoken?: string]} Prompt */

/** In quarter turns. */
const DIRECTIONS = ["up", "right", "down", "left"];
/** @type {Record<string, string | undefined>} */
const SWIPES = { jump: "up", duck: "down" };

/** @param {string} move @returns {Prompt | undefined} */
function byStick(move) {
  if (move === "stick") return [icon("stick"), t("Stick")];
  if (DIRECTIONS.includes(move)) return [icon("lean", DIRECTIONS.indexOf(move)), t("Stick {way}", { way: move })];
}

/**
 * @param {string} move
 * @param {Scheme} scheme
 * @returns {Prompt}
 */
function byTouch(move, { swipes, buttons }) {
  const way = SWIPES[move] ?? move;
  if (swipes && DIRECTIONS.includes(way)) return [icon("swipe", DIRECTIONS.indexOf(way)), t("Swipe {way}", { way })];
  const button = buttons.find((button) => button.move === move);
  return button ? [icon(button.icon), t(button.name)] : (byStick(move) ?? [""]);
}

/**
 * One who plays alone is shown the arrows, unless a hand is on the mouse or they have chosen other keys.
 * @param {string} move
 * @param {Bindings} bindings
 * @param {Scheme} scheme
 */
function loneSet(move, { keys }, scheme) {
  const isUnchanged = DIRECTIONS.every((way) => keys[0][way][0] === KEYS[0][way][0]);
  return Number(DIRECTIONS.includes(move) && !scheme.looks && isUnchanged);
}

/** Shift only where there is no other, as five presses of it open Windows' Sticky Keys. @param {string[]} codes */
function toPrompt(codes = []) {
  return codes.find((code) => !code.startsWith("Shift")) ?? codes[0];
}

/**
 * @param {Bindings} bindings
 * @param {Scheme} scheme
 * @param {Holding[]} players
 */
export function fillPrompts(bindings, scheme, players) {
  for (const kbd of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("kbd[data-move]"))) {
    const { move = "" } = kbd.dataset;
    const player = Number(kbd.closest("[data-player]")?.getAttribute("data-player") ?? 0);
    const { device, pad } = players[player] ?? players[0];
    const keys = bindings.keys[players.length === 1 ? loneSet(move, bindings, scheme) : player];
    /** @type {Record<typeof device, () => Prompt>} */
    const by = {
      keyboard: () => [keyName(move === "mute" ? "KeyM" : toPrompt(keys[move]))],
      pad: () => byStick(move) ?? [buttonName(bindings.pad[move]?.[0], pad)],
      touch: () => byTouch(move, scheme),
    };
    const [content, spoken = null] = by[device]();
    kbd.replaceChildren(content);
    Object.assign(kbd, { role: spoken && "img", ariaLabel: spoken });
    kbd.dataset.shape = device;
  }
}
