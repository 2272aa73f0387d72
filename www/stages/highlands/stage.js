// The highlands in the page.

import { msg } from "../../words/words.js";
import { HighlandsHud } from "./hud.js";
import markup from "./markup.html?raw";

/** @type {import("../mount.js").Stage} */
export const highlands = {
  Hud: HighlandsHud,
  markup,
  shares: ["race", "fight", "mouse-look"],
  isTunedLive: true,
  scheme: {
    isRoaming: true,
    looks: true,
    latched: "jump",
    buttons: [
      { move: "jump", icon: "jump", name: msg("Jump"), place: "main" },
      { move: "duck", icon: "roll", name: msg("Roll"), place: "beside" },
      { move: "strike", icon: "strike", name: msg("Strike"), place: "above" },
      { move: "cast", icon: "cast", name: msg("Cast"), place: "between" },
      { move: "retry", icon: "retry", name: msg("Checkpoint"), place: "aside" },
    ],
  },
};
