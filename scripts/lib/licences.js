// The licences that go wherever the site does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";
import { TYPEFACES } from "./typeface.js";

/** The packages of which a part is in the site, and the file of each that has its licence. */
const BUNDLED = {
  "lil-gui": "LICENSE.md",
  "intl-messageformat": "LICENSE.md",
  "@formatjs/icu-messageformat-parser": "LICENSE.md",
  "clipboard-copy": "LICENSE",
  mediabunny: "LICENSE",
  ...Object.fromEntries(TYPEFACES.map((name) => [name, "LICENSE"])),
};

/** Basis Universal's transcoder comes in `three` without its licence, of which binaryen has the unaltered text. */
const TRANSCODER = ["Basis Universal, copyright Binomial LLC", "binaryen/LICENSE"];

/** The text of LICENSE.txt: the game's own, and then each package's. */
export function licences() {
  const files = Object.entries(BUNDLED).map(([name, file]) => [name, join(name, file)]);
  const others = [...files, TRANSCODER].map(
    ([name, file]) => `\n\n${name}\n\n${readFileSync(join(ROOT, "node_modules", file))}`,
  );
  return readFileSync(join(ROOT, "LICENSE")) + others.join("");
}
