// The records screen: the best of each mode, and the goals, whose rewards are put on here.

import { element, make, write } from "../page.js";

/** @typedef {import("../pkg/headwater.js").Records} Records */
/** @typedef {import("../preferences.js").Preferences} Preferences */

/**
 * @param {Records} records
 * @param {Preferences} preferences
 */
export function showRecords(records, preferences) {
  const bests = records.list().map(bestRow);
  element("bests").replaceChildren(
    ...(bests.length > 0 ? bests : [make("li", {}, "Finish the journey, or a stage on its own, to set one.")]),
  );

  const goals = records.goals();
  write("goal-count", `${goals.filter((goal) => goal.isDone).length} of ${goals.length}`);
  const mark = () => {
    for (const [i, { isDone, kind, reward, rewardName }] of goals.entries()) {
      const isWorn = isDone && preferences.settings[kind] === reward;
      buttons[i].ariaPressed = String(isWorn);
      buttons[i].children[2].textContent = `${isWorn ? "Wearing" : isDone ? "Wear" : "Locked"}: ${rewardName}`;
    }
  };
  const buttons = goals.map(({ name, task, isDone, kind, reward, color }) => {
    const swatch = make("i", { style: `background: ${color}` }, isDone ? "✓" : "");
    const words = make("span", {}, make("b", {}, name), make("small", {}, task));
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

/** A best, as a button that plays its seed again. @param {import("../pkg/headwater.js").Listed} best */
function bestRow({ mode, seed, result, medal, assisted, isOtherRules, code }) {
  const notes = make("small", {}, assisted ? " assisted" : "", isOtherRules ? " older rules" : "");
  const row = make(
    "button",
    { type: "button", className: "row" },
    make("span", { className: "mode" }, mode, notes),
    make("b", {}, medal ? `${medal} ` : "", result),
  );
  row.children[1].setAttribute("data-medal", medal ?? "");
  Object.assign(row.dataset, { action: "seeded", stage: mode, seed });
  return make("li", {}, row, ...[seed, code].map((text) => make("small", { className: "given" }, text)));
}
