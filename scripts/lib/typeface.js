// Cuts the page's typefaces down to the letters that the game writes with.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

/** The first has no Cyrillic, and the second is as like it as any that has. */
export const TYPEFACES = ["@fontsource/sansita", "@fontsource/alegreya-sans"];

/** @type {(first: number, last: number) => string} */
const range = (first, last) => String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

/**
 * The fonts that www/style.css names. Each comes in a text weight and a heavy one. The system's font draws any other character.
 * @type {[suffix: string, typeface: string, script: string, weights: number[], letters: string][]}
 */
const CUTS = [
  ["", TYPEFACES[0], "latin", [400, 800], `${range(32, 126)}°·×−—’…`],
  ["-latin", TYPEFACES[0], "latin", [400, 800], `¡ª«º»¿${range(0xc0, 0xff)}Œœ“”„`],
  ["-cyrillic", TYPEFACES[1], "cyrillic", [500, 800], `Ёё${range(0x410, 0x44f)}`],
];
/** `tnum` makes every digit as wide, so that a timer does not jitter. */
const CUT = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern", "tnum"] };

/** Writes the fonts to www/pkg. */
export async function cutTypeface() {
  const { default: subset } = await import("subset-font");
  const to = join(ROOT, "www", "pkg");
  mkdirSync(to, { recursive: true });
  for (const [suffix, typeface, script, weights, letters] of CUTS) {
    for (const [i, name] of ["text", "heavy"].entries()) {
      const file = `${typeface.split("/")[1]}-${script}-${weights[i]}-normal.woff2`;
      const whole = readFileSync(join(ROOT, "node_modules", typeface, "files", file));
      writeFileSync(join(to, `${name}${suffix}.woff2`), await subset(whole, letters, CUT));
    }
  }
}
