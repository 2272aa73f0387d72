// Which keys and pad buttons stand for which moves. None ever stands for two.

import { msg } from "../words/words.js";

/** @typedef {"left" | "right" | "up" | "down" | "jump" | "duck" | "strike" | "cast" | "retry"} Move */
/** @typedef {"left" | "right" | "up" | "down" | "confirm" | "back" | "mute"} Command */
/** @typedef {Record<string, string[]>} Keys from a move, or `pause`, to `event.code`s */
/** @typedef {Record<string, number[]>} PadButtons from a move, or `pause`, to button indexes */

/** One who plays alone has both sets. Only the river is for two, so the second set is short. @type {Keys[]} */
export const KEYS = [
  {
    ...{ left: ["KeyA"], right: ["KeyD"], up: ["KeyW"], down: ["KeyS"], jump: ["Space"] },
    ...{
      duck: ["KeyQ", "ShiftLeft", "KeyL", "KeyZ"],
      strike: ["KeyJ", "KeyX"],
      cast: ["KeyK", "KeyC"],
      retry: ["KeyR"],
      // In fullscreen the browser keeps Escape for itself.
      pause: ["KeyP", "Backspace"],
    },
  },
  {
    ...{ left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"] },
    ...{ jump: ["Slash", "ShiftRight", "Numpad0"], duck: ["Period"] },
  },
];
/** The right shoulder button dives too, as the thumb is on jump all through a glide. @type {PadButtons} */
export const PAD = {
  ...{ left: [14], right: [15], up: [12], down: [13] },
  ...{ jump: [0], duck: [1, 5, 7], strike: [2], cast: [3], retry: [8], pause: [9] },
};
/** @type {[RegExp, string][]} */
const REFUSALS = [
  [/^(Control|Meta|Alt|OS)/, msg("Ctrl, Alt and Meta belong to the browser.")],
  [/Enter$/, msg("Enter always confirms.")],
  [/^Escape$/, msg("Escape always pauses.")],
  [/^Tab$/, msg("Tab always moves the focus.")],
  [/^KeyM$/, msg("That key turns the sound off and on.")],
  [/^(Unidentified)?$/, msg("The browser cannot tell which key that is.")],
];

/** Why a key cannot be bound, if it cannot. @param {string} code */
export function refusal(code) {
  return REFUSALS.find(([pattern]) => pattern.test(code))?.[1];
}

/**
 * Lays what was chosen over the defaults. What is malformed is left out, and a chosen input is taken from a default.
 * @template T
 * @param {Record<string, T[]>[]} defaults
 * @param {Record<string, T[]>[]} chosen
 * @param {(input: T) => boolean} isValid
 */
function overlay(defaults, chosen, isValid) {
  const taken = new Set();
  const claim = (/** @type {T[]} */ list) =>
    list.filter((input) => isValid(input) && !taken.has(input) && taken.add(input));
  const sets = defaults.map((set, i) =>
    Object.fromEntries(
      Object.keys(set).map((move) => [move, Array.isArray(chosen?.[i]?.[move]) ? claim(chosen[i][move]) : []]),
    ),
  );
  for (const [i, set] of sets.entries())
    for (const move of Object.keys(set)) if (set[move].length === 0) set[move] = claim(defaults[i][move]);
  return sets;
}

/**
 * Makes an input the only one of a move. Whichever move had it gets this one's old input, and is returned.
 * @template T
 * @param {Record<string, T[]>[]} sets
 * @param {Record<string, T[]>} set one of them
 * @param {string} move
 * @param {T} input
 */
export function rebind(sets, set, move, input) {
  const old = set[move];
  set[move] = [];
  const loser = sets.flatMap((other) => Object.entries(other)).find(([, list]) => list.includes(input));
  loser?.[1].splice(loser[1].indexOf(input), 1, ...old.slice(0, 1));
  set[move] = [input];
  return loser?.[0];
}

export class Bindings {
  keys = structuredClone(KEYS);
  pad = structuredClone(PAD);

  /** @param {{ keys?: Keys[], pad?: PadButtons }} chosen */
  load({ keys = this.keys, pad = this.pad }) {
    this.keys = overlay(KEYS, keys, (code) => typeof code === "string" && !refusal(code));
    [this.pad] = overlay([PAD], [pad], (index) => Number.isInteger(index) && index >= 0);
  }

  /** @param {string} code */
  find(code) {
    for (const [player, set] of this.keys.entries()) {
      const move = Object.keys(set).find((move) => set[move].includes(code));
      if (move) return { player, move: /** @type {Move | "pause"} */ (move) };
    }
  }
}
