// What keys and pad buttons are called.

/** @type {Record<string, string | undefined>} */
const KEY_NAMES = {
  ...{ ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", ShiftLeft: "Shift", ShiftRight: "R Shift" },
  ...{ Slash: "/", Period: ".", Comma: ",", Semicolon: ";", Quote: "'", Backquote: "`", Backslash: "\\" },
  ...{ BracketLeft: "[", BracketRight: "]", Minus: "-", Equal: "=" },
};
const XBOX = "A B X Y LB RB LT RT View Menu LS RS ↑ ↓ ← →".split(" ");
const PLAYSTATION = "✕ ○ □ △ L1 R1 L2 R2 Share Options L3 R3 ↑ ↓ ← →".split(" ");

/** @type {Map<string, string> | undefined} */
let layout;

/** Learns what is printed on the player's keys, where the browser tells. */
export async function learnLayout() {
  try {
    layout = await /** @type {any} */ (navigator).keyboard.getLayoutMap();
  } catch {
    // Only some browsers tell, and not in another origin's frame.
  }
}

/** @param {string | undefined} code */
export function keyName(code) {
  if (code === undefined) return "none";
  const printed = code.startsWith("Digit") ? undefined : layout?.get(code)?.toUpperCase();
  return printed ?? KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}

/**
 * @param {number | undefined} index
 * @param {Gamepad | undefined} pad
 */
export function buttonName(index, pad) {
  if (index === undefined) return "none";
  const names =
    pad && pad.mapping !== "standard" ? [] : /054c|dualsense|dualshock/i.test(pad?.id ?? "") ? PLAYSTATION : XBOX;
  return names[index] ?? String(index + 1);
}
