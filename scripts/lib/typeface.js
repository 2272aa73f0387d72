// Cuts the page's typeface down to the letters that the game writes with.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

export const TYPEFACE = "@fontsource/sansita";
/** The fonts that www/style.css names, and their weights. */
const WEIGHTS = { text: 400, heavy: 800 };
/** Printable ASCII, and the game's own marks. The system's font draws any other character. */
const LETTERS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i))}°·×−—’…`;
/** `tnum` makes every digit as wide, so that a timer does not jitter. */
const CUT = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern", "tnum"] };

/** Writes the fonts to www/pkg. */
export async function cutTypeface() {
  const { default: subset } = await import("subset-font");
  const [from, to] = [join(ROOT, "node_modules", TYPEFACE, "files"), join(ROOT, "www", "pkg")];
  mkdirSync(to, { recursive: true });
  for (const [name, weight] of Object.entries(WEIGHTS)) {
    const whole = readFileSync(join(from, `${TYPEFACE.split("/")[1]}-latin-${weight}-normal.woff2`));
    writeFileSync(join(to, `${name}.woff2`), await subset(whole, LETTERS, CUT));
  }
}
