// What the HUDs of the stages with a sword have in common.

import { element, fill, make } from "../page.js";

/**
 * @param {{ health: number, spells: number }} hero
 * @param {import("../pkg/headwater.js").Cues} cues
 */
export function showFight({ health, spells }, cues) {
  fill("health", health);
  fill("magic", spells);
  for (const prompt of element("moves").querySelectorAll("p"))
    prompt.toggleAttribute("hidden", prompt.dataset.prompt !== cues.prompts[0]);
  showPointers(cues.pointers);
}

/** @param {import("../pkg/headwater.js").Cues["pointers"]} pointers */
function showPointers(pointers) {
  const ring = element("pointers");
  if (ring.childElementCount !== pointers.length) ring.replaceChildren(...pointers.map(() => make("i", {})));
  for (const [i, arrow] of ring.querySelectorAll("i").entries()) {
    arrow.classList.toggle("threat", pointers[i].isThreat);
    arrow.style.setProperty("--turn", `${pointers[i].turn.toFixed(3)}rad`);
  }
}
