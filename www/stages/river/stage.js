// The river in the page.

import { msg } from "../../words/words.js";
import { RiverHud } from "./hud.js";
import markup from "./markup.html?raw";

/** @type {import("../mount.js").Stage} */
export const river = {
  Hud: RiverHud,
  markup,
  shares: ["race"],
  scheme: {
    isRoaming: true,
    latched: "down",
    buttons: [
      { move: "jump", icon: "burst", name: msg("Burst"), place: "main" },
      { move: "duck", icon: "brake", name: msg("Hold back"), place: "beside" },
    ],
  },
};
