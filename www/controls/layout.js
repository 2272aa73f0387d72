// What is printed on the player's keys. Few browsers say, and none in a cross-origin iframe, so key presses teach it.

/** The keys that the common layouts move about, by rows. */
const CODES = [..."QWERTYUIOPASDFGHJKL;ZXCVBNM,./"].map(
  (key) => ({ ";": "Semicolon", ",": "Comma", ".": "Period", "/": "Slash" })[key] ?? `Key${key}`,
);
/** What each layout prints on them, and the languages whose speakers mostly have it. @type {[string, RegExp?][]} */
const LAYOUTS = [
  ["QWERTYUIOPASDFGHJKL;ZXCVBNM,./"],
  ["AZERTYUIOPQSDFGHJKLMWXCVBN,;:!", /^fr(-FR)?$|-BE$/i],
  ["QWERTZUIOPASDFGHJKLÖYXCVBNM,.-", /^de\b|-CH$/i],
  ["',.PYFGCRLAOEUIDHTNS;QJKXBMWVZ"],
  ["QWFPGJLUY;ARSTDHNEIOZXCVBKM,./"],
];
/** One Latin letter or sign. A keyboard of another script has the Latin letters on it too. */
const PRINTABLE = /^[\p{Script=Latin}\p{P}\p{S}]$/u;

/** From a code to what is known to be printed on its key. @type {Map<string, string>} */
const known = new Map();

/**
 * Notes what a key types, and says whether that is news.
 * @param {string} code
 * @param {string} typed
 */
function learn(code, typed) {
  // The capital of ß is two letters.
  const printed = typed === "ß" ? typed : typed.toUpperCase();
  if (!PRINTABLE.test(printed) || /^(Digit|Numpad|$)/.test(code) || known.get(code) === printed) return false;
  // The player has switched layouts.
  if (known.has(code)) known.clear();
  known.set(code, printed);
  return true;
}

/** Learns the layout from the browser, where it tells, and from every key press. @param {() => void} onNews */
export async function watchLayout(onNews) {
  addEventListener(
    "keydown",
    ({ code, key, shiftKey, ctrlKey, altKey, metaKey }) => {
      const isPlain = !(ctrlKey || altKey || metaKey) && (!shiftKey || /^[A-Z]$/.test(key));
      if (isPlain && key && learn(code, key)) onNews();
    },
    { capture: true },
  );
  try {
    for (const [code, typed] of await /** @type {any} */ (navigator).keyboard.getLayoutMap()) learn(code, typed);
  } catch {
    // The layout API is unavailable, so rely on key presses.
  }
  onNews();
}

/** The layout that the known letters disagree with least; of equals, that of the player's language. */
function likeliest() {
  const doubts = LAYOUTS.map(([keys, languages]) => {
    const misses = CODES.filter((code, i) => code.startsWith("Key") && known.has(code) && known.get(code) !== keys[i]);
    return misses.length - (languages?.test(navigator.language) ? 0.5 : 0);
  });
  return LAYOUTS[doubts.indexOf(Math.min(...doubts))][0];
}

/** @param {string} code @returns {string | undefined} */
export function printedOn(code) {
  return known.get(code) ?? likeliest()[CODES.indexOf(code)];
}
