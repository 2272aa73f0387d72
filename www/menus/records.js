// The records screen: the best of each mode, and the goals, whose rewards are put on here.

import { element, make, write } from "../page.js";
import { msg, t, told } from "../words/words.js";

/** @typedef {import("../pkg/headwater.js").Records} Records */
/** @typedef {import("../preferences.js").Preferences} Preferences */

/**
 * @param {Records} records
 * @param {Preferences} preferences
 */
export function showRecords(records, preferences) {
  const bests = records.list().map(bestRow);
  element("bests").replaceChildren(
    ...(bests.length > 0 ? bests : [make("li", {}, t("Finish the journey, or a stage on its own, to set one."))]),
  );

  const goals = records.goals();
  write("goal-count", t("{count} of {all}", { count: goals.filter((goal) => goal.isDone).length, all: goals.length }));
  const mark = () => {
    for (const [i, { isDone, kind, reward, rewardName }] of goals.entries()) {
      const isWorn = isDone && preferences.settings[kind] === reward;
      buttons[i].ariaPressed = String(isWorn);
      const state = isWorn ? msg("Wearing: {name}") : isDone ? msg("Wear: {name}") : msg("Locked: {name}");
      buttons[i].children[2].textContent = t(state, { name: told(rewardName) });
    }
  };
  const buttons = goals.map(({ name, task, isDone, kind, reward, color }) => {
    const swatch = make("i", { style: `background: ${color}` }, isDone ? "✓" : "");
    const words = make("span", {}, make("b", {}, told(name)), make("small", {}, told(task)));
    const button = make(
      "button",
      { type: "button", className: "goal", ariaDisabled: String(!isDone) },
      swatch,
      words,
      make("small", {}),
    );
    button.addEventListener("click", () => {
      if (isDone) preferences.change({ [kind]: preferences.settings[kind] === reward ? "" : reward });
      mark();
    });
    return button;
  });
  mark();
  element("goals").replaceChildren(...buttons);
}

/** A best, with buttons that play its course, watch it and save it. @param {import("../pkg/headwater.js").Listed} best */
function bestRow({ title, options, seed, trial, result, medal, assisted, isOtherRules, hasReplay, code }) {
  const notes = make("small", {}, assisted ? ` ${t("assisted")}` : "", isOtherRules ? ` ${t("older rules")}` : "");
  const row = make(
    "button",
    { type: "button", className: "row" },
    make("span", { className: "mode" }, told(title), notes),
    make("b", {}, medal ? `${t(medal)} ` : "", told(result)),
  );
  row.children[1].setAttribute("data-medal", medal ?? "");
  Object.assign(row.dataset, { action: "play", options: JSON.stringify(options) });
  const uses = Object.entries({ watch: t("Watch"), share: t("Share") }).map(([action, name]) => {
    const button = make("button", { type: "button", className: "use", ariaLabel: `${name}: ${told(title)}` }, name);
    Object.assign(button.dataset, { action, code });
    return button;
  });
  // A replay of other rules cannot be played, but its file still holds a ghost.
  const offered = hasReplay ? uses.slice(Number(isOtherRules)) : [];
  const texts = [trial ? [] : seed, code].flat().map((text) => make("small", { className: "given" }, text));
  return make("li", {}, row, ...offered, ...texts);
}
