// The tower in the page.

import { msg } from "../../words/words.js";
import { TowerHud } from "./hud.js";
import markup from "./markup.html?raw";

/** @type {import("../mount.js").Stage} */
export const tower = {
  Hud: TowerHud,
  markup,
  shares: ["score", "fight"],
  debugKey: "bars: patrol, look, investigate, pursue, attack, give up",
  scheme: {
    isRoaming: true,
    buttons: [
      { move: "strike", icon: "strike", name: msg("Strike"), place: "main" },
      { move: "duck", icon: "roll", name: msg("Roll"), place: "beside" },
      { move: "jump", icon: "door", name: msg("Use"), place: "above" },
      { move: "cast", icon: "cast", name: msg("Cast"), place: "between" },
    ],
  },
};
