// What the results and the pause say of more than the one game: what was new, the missions, and what to try next.

import { element, make, write } from "../page.js";

/** @import { Debrief, Mission } from "../pkg/headwater.js" */

/** The most things that are named as met for the first time. */
const NAMED = 4;

/**
 * A mission's task and its progress.
 * @param {Mission} mission
 * @param {boolean} isBrief whether to leave out how it is done
 */
export function missionParts({ task, count, times }, isBrief) {
  const progress = make("b", {}, `${count}/${times}`);
  progress.style.setProperty("--full", String(count / times));
  return [make("span", {}, isBrief ? task.split(":")[0] : task), progress];
}

/** @param {Mission[]} missions */
export function showMissions(missions) {
  for (const list of document.querySelectorAll(".errands"))
    list.replaceChildren(...missions.map((mission) => make("li", {}, ...missionParts(mission, true))));
}

/** @param {Debrief | undefined} debrief none for a game that no person played */
export function showDebrief(debrief) {
  const { comparison, firsts = [], next } = debrief ?? {};
  // The latest are the least usual.
  const named = firsts.slice(-NAMED).map((name) => name.replaceAll("-", " "));
  const others = firsts.length > NAMED ? ` and ${firsts.length - NAMED} more` : "";
  write("comparison", comparison ?? "");
  write("firsts", named.length > 0 ? `New to you: ${named.join(", ")}${others}` : "");
  write("next-text", next?.text ?? "");
  element("next").hidden = !next;
  element("next").dataset.options = JSON.stringify(next?.options ?? {});
}
