// The river in the page.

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
      { move: "jump", icon: "burst", name: "Burst", place: "main" },
      { move: "duck", icon: "brake", name: "Hold back", place: "beside" },
    ],
  },
};
