// A dial: a menu's row that turns through the values of one setting.

import { make } from "../page.js";
import { t } from "../words/words.js";

/** @typedef {string | number | boolean} Value */
/** Each value, with its message or with what gives its words. @typedef {[value: Value, words: string | (() => string)][]} Stops */

/**
 * @param {string} name a message
 * @param {Stops} stops
 * @param {() => unknown} get
 * @param {(value: Value) => void} set
 */
export function makeDial(name, stops, get, set) {
  const value = make("span", { ariaLive: "polite" });
  const isNumber = typeof stops[0][0] === "number";
  const meter = make("i", { hidden: isNumber ? "" : "hidden" });
  const label = new Text();
  const main = make("button", { type: "button" }, label, meter, value);
  const [less, more] = [0, 1].map(() => make("button", { type: "button", tabIndex: "-1" }));
  const dial = make("div", { className: "dial" }, main, less, more);
  const place = () => {
    const now = get();
    const gaps = stops.map(([stop]) =>
      typeof stop === "number" ? Math.abs(stop - Number(now)) : Number(stop !== now),
    );
    return gaps.indexOf(Math.min(...gaps));
  };
  const display = () => {
    const [words, named] = [stops[place()][1], { name: t(name) }];
    value.replaceChildren(typeof words === "string" ? t(words) : words());
    [label.data, less.ariaLabel, more.ariaLabel] = [
      `${named.name} `,
      t("Less: {name}", named),
      t("More: {name}", named),
    ];
    // A volume of nothing lights no cell.
    const unlit = Number(stops[0][0] === 0);
    meter.style.cssText = `--stops: ${stops.length - unlit}; --at: ${place() + 1 - unlit}`;
  };
  /** Numbers stop at their ends, and choices go round. @param {number} step */
  const turn = (step) => {
    const next = isNumber ? stops[place() + step] : stops.at((place() + step) % stops.length);
    if (next) set(next[0]);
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
  display();
  return { dial, display };
}
