// The options screen: a dial for each setting.

import { element, make } from "../page.js";

/** @import { Settings } from "../pkg/headwater.js" */
/** @typedef {[value: string | number | boolean, words: string][]} Stops */

/** @type {(values: number[], word: (value: number) => string) => Stops} */
const numbered = (values, word) => values.map((value) => [value, word(value)]);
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

/** @type {[keyof Settings, string, Stops][]} */
const DIALS = [
  ["master", "Volume", VOLUMES],
  ["music", "Music", VOLUMES],
  ["effects", "Effects", VOLUMES],
  ["ambience", "Ambience", VOLUMES],
  ["captions", "Captions", SWITCH],
  [
    "quality",
    "Quality",
    [
      ["auto", "Auto"],
      ["low", "Low"],
      ["medium", "Medium"],
      ["high", "High"],
    ],
  ],
  [
    "motion",
    "Motion",
    [
      ["system", "System"],
      ["reduced", "Reduced"],
      ["full", "Full"],
    ],
  ],
  [
    "fov",
    "Field of view",
    numbered([-15, -10, -5, 0, 5, 10, 15, 20, 25], (degrees) =>
      degrees ? `${degrees > 0 ? "+" : "−"}${Math.abs(degrees)}°` : "Usual",
    ),
  ],
  ["speed", "Game speed", numbered([0.6, 0.7, 0.8, 0.9, 1], percent)],
  ["easy", "Easier mode", SWITCH],
  ["sensitivity", "Look speed", numbered([0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3], percent)],
  ["invertX", "Invert across", SWITCH],
  ["invertY", "Invert up", SWITCH],
  ["rumble", "Rumble", SWITCH],
];

/** What shows each dial's value, once they have been made. @type {(() => void)[]} */
let displays = [];

/** @param {import("../preferences.js").Preferences} preferences */
export function showOptions(preferences) {
  if (displays.length === 0) displays = DIALS.map((dial) => addDial(preferences, ...dial));
  for (const display of displays) display();
}

/**
 * @param {import("../preferences.js").Preferences} preferences
 * @param {keyof Settings} key
 * @param {string} name
 * @param {Stops} stops
 */
function addDial(preferences, key, name, stops) {
  const value = make("span", { ariaLive: "polite" });
  const isNumber = typeof stops[0][0] === "number";
  const meter = make("i", { hidden: isNumber ? "" : "hidden" });
  const main = make("button", { type: "button" }, `${name} `, meter, value);
  const [less, more] = ["Less", "More"].map((way) =>
    make("button", { type: "button", tabIndex: "-1", ariaLabel: `${way}: ${name}` }),
  );
  const dial = make("div", { className: "dial" }, main, less, more);
  const place = () => {
    const now = preferences.settings[key];
    const gaps = stops.map(([stop]) =>
      typeof stop === "number" ? Math.abs(stop - Number(now)) : Number(stop !== now),
    );
    return gaps.indexOf(Math.min(...gaps));
  };
  const display = () => {
    value.replaceChildren(stops[place()][1]);
    // A volume of nothing lights no cell.
    const unlit = Number(stops[0][0] === 0);
    meter.style.cssText = `--stops: ${stops.length - unlit}; --at: ${place() + 1 - unlit}`;
  };
  /** Numbers stop at their ends, and choices go round. @param {number} step */
  const turn = (step) => {
    const next = isNumber ? stops[place() + step] : stops.at((place() + step) % stops.length);
    if (next) preferences.change({ [key]: next[0] });
    display();
  };
  /** A press moves a number one stop, and turns back at each end. */
  let way = 1;
  dial.addEventListener("turn", (event) => turn(/** @type {CustomEvent<number>} */ (event).detail));
  main.addEventListener("click", () => {
    if (isNumber && !stops[place() + way]) way = -way;
    turn(way);
  });
  less.addEventListener("click", () => turn(-1));
  more.addEventListener("click", () => turn(1));
  element("dials-end").before(dial);
  return display;
}
