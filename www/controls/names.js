// What keys and pad buttons are called.

import { t } from "../words/words.js";
import { printedOn } from "./layout.js";

/** @type {Record<string, string | undefined>} */
const KEY_NAMES = {
  ...{ ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", ShiftLeft: "Shift", ShiftRight: "R Shift" },
  ...{ Quote: "'", Backquote: "`", Backslash: "\\", BracketLeft: "[", BracketRight: "]", Minus: "-", Equal: "=" },
};
const XBOX = "A B X Y LB RB LT RT View Menu LS RS ↑ ↓ ← →".split(" ");
const PLAYSTATION = "✕ ○ □ △ L1 R1 L2 R2 Share Options L3 R3 ↑ ↓ ← →".split(" ");

/** @param {string | undefined} code */
export function keyName(code) {
  if (code === undefined) return t("none");
  if (code === "Space") return t("Space");
  return printedOn(code) ?? KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}

/**
 * @param {number | undefined} index
 * @param {Gamepad | undefined} pad
 */
export function buttonName(index, pad) {
  if (index === undefined) return t("none");
  const names =
    pad && pad.mapping !== "standard" ? [] : /054c|dualsense|dualshock/i.test(pad?.id ?? "") ? PLAYSTATION : XBOX;
  return names[index] ?? String(index + 1);
}
