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
    prompt.hidden = prompt.dataset.prompt !== cues.prompts[0];
  element("pointers").replaceChildren(
    ...cues.pointers.map(({ turn, isThreat }) =>
      make("i", { className: isThreat ? "threat" : "", style: `--turn: ${turn}rad` }),
    ),
  );
}
