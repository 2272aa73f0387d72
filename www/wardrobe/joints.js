// The chart on which the joints of a figure that the game rigged are moved: by dragging, or by the arrows once pressed.

import { element, make, mark } from "../page.js";
import { t } from "../words/words.js";

/** @typedef {NonNullable<import("../pkg/headwater.js").Report["chart"]>} Chart */
/** @typedef {Chart["moves"]} Moves */

/** The figure's height in the chart's units, with a margin. */
const TOP = 104;
/** Those that stay on the middle line. The others are mirrored. */
const CENTRAL = ["head", "hips"];
/** @type {Record<string, [number, number]>} */
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1] };

/** The joint that keys or a pad have picked up. @type {{ nudge: (by: number[]) => void, drop: () => void } | undefined} */
let held;

/**
 * Moves the joint that is picked up, or with any command but a direction puts it down. Returns whether there was one.
 * @param {string} command
 */
export function moveHeld(command) {
  if (!held) return false;
  if (command in STEPS) held.nudge(STEPS[command]);
  else held.drop();
  return true;
}

/**
 * @param {Chart | null} chart
 * @param {(moves: Moves) => void} rig
 */
export function showChart(chart, rig) {
  held = undefined;
  element("joints-list").hidden = !chart;
  if (!chart) return;
  const half = Math.max(...chart.runs.map(([, start, width]) => start + width)) + 3;
  const svg = element("chart").children[0];
  svg.setAttribute("viewBox", `${-half} 0 ${2 * half} ${TOP}`);
  const outline = chart.runs.map(([y, start, width]) => `M${start} ${TOP - y}h${width}v-1.1h${-width}z`).join("");
  for (const path of svg.children) path.setAttribute("d", outline);
  element("chart").style.setProperty("--aspect", String((2 * half) / TOP));
  const chosen = [...element("joints").children].findIndex((dot) => dot.classList.contains("chosen"));
  const dots = chart.joints.flatMap((joint) =>
    makeDots(joint, half, (at) => rig({ ...chart.moves, [joint.slot]: at })),
  );
  element("joints").replaceChildren(...dots);
  dots[chosen]?.focus();
  mark(element("reset-joints"), "aria-disabled", String(Object.keys(chart.moves).length === 0));
  element("reset-joints").onclick = () => Object.keys(chart.moves).length > 0 && rig({});
}

/**
 * A joint's dot, and its twin's.
 * @param {Chart["joints"][number]} joint
 * @param {number} half the chart's width
 * @param {(at: [number, number]) => void} put
 */
function makeDots({ slot, label, at: from }, half, put) {
  const sides = CENTRAL.includes(slot) ? [0] : [1, -1];
  let at = from;
  const place = (/** @type {number[]} */ [x, y]) => {
    at = [sides[0] * Math.min(Math.max(x, 1), half), Math.min(Math.max(y, 0), TOP)];
    for (const [i, dot] of dots.entries())
      dot.style.cssText = `left: ${50 + (50 * sides[i] * at[0]) / half}%; bottom: ${(100 * at[1]) / TOP}%`;
  };
  const drop = () => {
    [held, dots[0].ariaPressed] = [undefined, "false"];
    if (Math.hypot(at[0] - from[0], at[1] - from[1]) > 0.5) put(at);
  };
  const dots = sides.map((side) => {
    const dot = make("button", {
      type: "button",
      ariaLabel: t("Move the {joint}", { joint: t(label) }),
      title: t(label),
    });
    if (side < 0) dot.tabIndex = -1;
    dot.onpointerdown = ({ pointerId }) => dot.setPointerCapture(pointerId);
    dot.onpointermove = ({ pointerId, clientX, clientY }) => {
      const box = element("joints").getBoundingClientRect();
      const [across, up] = [(2 * (clientX - box.left)) / box.width - 1, (box.bottom - clientY) / box.height];
      if (dot.hasPointerCapture(pointerId)) place([side * across * half, up * TOP]);
    };
    dot.onlostpointercapture = drop;
    // A click with no count comes from a key or a pad.
    dot.onclick = ({ detail }) => {
      if (detail > 0) return;
      [held, dot.ariaPressed] = [{ nudge: ([x, y]) => place([at[0] + x, at[1] + y]), drop }, "true"];
    };
    dot.onblur = () => dot.ariaPressed === "true" && drop();
    return dot;
  });
  place(from);
  return dots;
}
