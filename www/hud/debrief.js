// What the results and the pause say of more than the one game: what was new, the missions, and what to try next.

import { element, make, write } from "../page.js";
import { t, told } from "../words/words.js";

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
  return [make("span", {}, isBrief ? told(task).split(/\s?[:：]/)[0] : told(task)), progress];
}

/** @param {Mission[]} missions */
export function showMissions(missions) {
  for (const list of document.querySelectorAll(".errands"))
    list.replaceChildren(...missions.map((mission) => make("li", {}, ...missionParts(mission, true))));
}

/** @param {Debrief | undefined} debrief none for a game that no person played */
export function showDebrief(debrief) {
  const { comparison, firsts = [], otherFirsts = 0, next } = debrief ?? {};
  // The latest are the least usual.
  const names = firsts.slice(-NAMED).map(told).join(" · ");
  const count = otherFirsts + Math.max(firsts.length - NAMED, 0);
  const some =
    count > 0 ? t("New to you: {names} and {count} more", { names, count }) : t("New to you: {names}", { names });
  const unnamed =
    count > 0 ? t("{count, plural, one {One thing was} other {# things were}} new to you", { count }) : "";
  write("comparison", told(comparison ?? ""));
  write("firsts", names ? some : unnamed);
  write("next-text", told(next?.text ?? ""));
  element("next").hidden = !next;
  element("next").dataset.options = JSON.stringify(next?.options ?? {});
}
