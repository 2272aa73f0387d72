// Words for the warning sounds, for a player who has asked for them.

import { element, make } from "../page.js";
import { told } from "../words/words.js";

/** Milliseconds for which a caption stays, and the most that show at once. */
const LIFE = 1800;
const MOST = 3;
/** How far to one side a sound must be for its caption to point there. */
const ASIDE = 0.2;

/** @param {import("../pkg/headwater.js").Cues["captions"]} captions */
export function showCaptions(captions) {
  const list = element("captions");
  for (const { text, pan } of captions) {
    const line = make("p", {}, `${pan < -ASIDE ? "◂ " : ""}${told(text)}${pan > ASIDE ? " ▸" : ""}`);
    for (const old of [...list.children]) if (old.textContent === line.textContent) old.remove();
    list.append(line);
    line.animate({ opacity: [1, 1, 0], offset: [0, 0.85, 1] }, LIFE).onfinish = () => line.remove();
  }
  while (list.children.length > MOST) list.children[0].remove();
}
