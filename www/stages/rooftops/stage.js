// The rooftops in the page.

import { RooftopsHud } from "./hud.js";
import markup from "./markup.html?raw";

/** @type {import("../mount.js").Stage} */
export const rooftops = {
  Hud: RooftopsHud,
  markup,
  shares: ["score"],
  scheme: { swipes: true, buttons: [] },
};
