// The options screen: a dial for each setting.

import { element } from "../page.js";
import { figure, LANGUAGES, language, msg, t } from "../words/words.js";
import { makeDial } from "./dial.js";

/** @import { Settings } from "../pkg/headwater.js" */
/** @import { Stops } from "./dial.js" */

/** @type {(values: number[], word: (value: number) => string) => Stops} */
const numbered = (values, word) => values.map((value) => [value, () => word(value)]);
/** @type {(...words: string[]) => Stops} */
const worded = (...words) => words.map((word) => [word.toLowerCase(), word]);
const percent = (/** @type {number} */ share) => share.toLocaleString(language(), { style: "percent" });
const VOLUMES = numbered(
  Array.from({ length: 11 }, (_, tenths) => tenths / 10),
  percent,
);
/** @type {Stops} */
const SWITCH = [
  [false, msg("Off")],
  [true, msg("On")],
];
/** @type {Stops} */
export const VIEWPOINTS = [
  [false, msg("First person")],
  [true, msg("Third person")],
];

/** The dials of each group, by its element. @type {Record<string, [keyof Settings, string, Stops][]>} */
const GROUPS = {
  "sound-dials": [
    ["master", msg("Volume"), VOLUMES],
    ["music", msg("Music"), VOLUMES],
    ["effects", msg("Effects"), VOLUMES],
    ["ambience", msg("Ambience"), VOLUMES],
    ["captions", msg("Captions"), SWITCH],
  ],
  "picture-dials": [
    ["quality", msg("Quality"), worded(msg("Auto"), msg("Low"), msg("Medium"), msg("High"))],
    ["motion", msg("Motion"), worded(msg("System"), msg("Reduced"), msg("Full"))],
    [
      "fov",
      msg("Field of view"),
      numbered([-15, -10, -5, 0, 5, 10, 15, 20, 25], (degrees) =>
        degrees ? `${degrees > 0 ? "+" : "−"}${figure(Math.abs(degrees))}°` : t("Usual"),
      ),
    ],
    ["thirdPerson", msg("Rooftops"), VIEWPOINTS],
  ],
  "options-title": [["language", msg("Language"), [["", msg("Auto")], ...Object.entries(LANGUAGES)]]],
  "assist-dials": [
    ["speed", msg("Game speed"), numbered([0.6, 0.7, 0.8, 0.9, 1], percent)],
    ["easy", msg("Easier mode"), SWITCH],
  ],
  "control-dials": [
    ["sensitivity", msg("Look speed"), numbered([0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3], percent)],
    ["invertX", msg("Invert across"), SWITCH],
    ["invertY", msg("Invert up"), SWITCH],
    ["rumble", msg("Rumble"), SWITCH],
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
  element("sound-dials").nextElementSibling?.firstElementChild?.setAttribute("data-first", "");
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
