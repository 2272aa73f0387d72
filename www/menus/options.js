// The options screen: a dial for each setting.

import { element } from "../page.js";
import { makeDial } from "./dial.js";

/** @import { Settings } from "../pkg/headwater.js" */
/** @import { Stops } from "./dial.js" */

/** @type {(values: number[], word: (value: number) => string) => Stops} */
const numbered = (values, word) => values.map((value) => [value, word(value)]);
/** @type {(...words: string[]) => Stops} */
const worded = (...words) => words.map((word) => [word.toLowerCase(), word]);
const percent = (/** @type {number} */ share) => `${Math.round(100 * share)}%`;
const VOLUMES = numbered(
  Array.from({ length: 11 }, (_, tenths) => tenths / 10),
  percent,
);
/** @type {Stops} */
const SWITCH = [
  [false, "Off"],
  [true, "On"],
];
/** @type {Stops} */
export const VIEWPOINTS = [
  [false, "First person"],
  [true, "Third person"],
];

/** The dials of each group, by its element. @type {Record<string, [keyof Settings, string, Stops][]>} */
const GROUPS = {
  "sound-dials": [
    ["master", "Volume", VOLUMES],
    ["music", "Music", VOLUMES],
    ["effects", "Effects", VOLUMES],
    ["ambience", "Ambience", VOLUMES],
    ["captions", "Captions", SWITCH],
  ],
  "picture-dials": [
    ["quality", "Quality", worded("Auto", "Low", "Medium", "High")],
    ["motion", "Motion", worded("System", "Reduced", "Full")],
    [
      "fov",
      "Field of view",
      numbered([-15, -10, -5, 0, 5, 10, 15, 20, 25], (degrees) =>
        degrees ? `${degrees > 0 ? "+" : "−"}${Math.abs(degrees)}°` : "Usual",
      ),
    ],
    ["thirdPerson", "Rooftops", VIEWPOINTS],
  ],
  "assist-dials": [
    ["speed", "Game speed", numbered([0.6, 0.7, 0.8, 0.9, 1], percent)],
    ["easy", "Easier mode", SWITCH],
  ],
  "control-dials": [
    ["sensitivity", "Look speed", numbered([0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3], percent)],
    ["invertX", "Invert across", SWITCH],
    ["invertY", "Invert up", SWITCH],
    ["rumble", "Rumble", SWITCH],
  ],
};

/** What shows each dial's value, once they have been made. @type {(() => void)[] | undefined} */
let displays;

/** @param {import("../preferences.js").Preferences} preferences */
export function showOptions(preferences) {
  displays ??= Object.entries(GROUPS).flatMap(([id, rows]) => {
    const dials = rows.map(([key, name, stops]) => settingDial(preferences, key, name, stops));
    element(id).after(...dials.map(({ dial }) => dial));
    return dials.map(({ display }) => display);
  });
  for (const display of displays) display();
}

/**
 * @param {import("../preferences.js").Preferences} preferences
 * @param {keyof Settings} key
 * @param {string} name
 * @param {Stops} stops
 */
export function settingDial(preferences, key, name, stops) {
  const set = (/** @type {unknown} */ value) => preferences.change({ [key]: value });
  return makeDial(name, stops, () => preferences.settings[key], set);
}
