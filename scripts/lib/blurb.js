// The text of the game's page, whose counts come from the game.

import { NAME } from "../../www/identity.js";
import { LANGUAGES } from "../../www/words/words.js";

/** @param {{ trials: () => unknown[], charms: () => unknown[] }} wasm the package */
export function blurb({ trials, charms }) {
  return `# ${NAME}

From the sea to the spring, in one day.

Someone has caged the spring, and the valley is drying up. You are the river, and you are going to get it back.

- **Dawn.** Race upstream as a salmon, past bears, herons and seven rivals.
- **Noon.** Glide over the highlands, and cross swords with their clay wardens.
- **Sunset.** Run the city's rooftops, from wall to wire.
- **Night.** Put out the lamps, slip past the guards, and climb to the keeper.

A journey takes under twenty minutes, and no two are alike. Buy some of ${charms().length} charms on the way, win the medals of ${trials().length} trials,
play the daily, and watch the valley turn green. Send a friend a code to beat, or your ghost to race.

**Play as anyone.** Drop your own character on the page (vrm, glb, fbx, dae or obj), rigged or not. It never leaves your browser.

Keyboard, gamepad or touch. No account. ${Object.values(LANGUAGES).join(", ")}.

${NAME}'s code, art, sound, words and translations were written by AI models. The art and the sound are made by that code as the
game runs; no model runs in the game, and it sends nothing anywhere.
`;
}
