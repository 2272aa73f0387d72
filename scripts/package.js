// `npm run package`

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { ROOT } from "./lib/run.js";
import { build, DIST } from "./lib/site.js";

await build();
const { zipSync } = await import("fflate");
const files = readdirSync(DIST, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name))
  .map((path) => [relative(DIST, path).replaceAll(sep, "/"), readFileSync(path)]);
const zip = zipSync({ ...Object.fromEntries(files), "LICENSE.txt": readFileSync(join(ROOT, "LICENSE")) }, { level: 9 });
mkdirSync(join(ROOT, "release"), { recursive: true });
writeFileSync(join(ROOT, "release", "headwater-itch.zip"), zip);
console.log(`Wrote release/headwater-itch.zip (${Math.round(zip.length / 1024)} KB).`);
