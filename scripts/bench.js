// `npm run bench -- [PART…]`: every figure in docs/performance.md, or only those of the parts named.

import { run, stop } from "./lib/run.js";
import { build } from "./lib/site.js";

const PARTS = [
  "controller",
  "ticks",
  "crowds",
  "memory",
  "models",
  "spoiled",
  "saves",
  "download",
  "loudness",
  "frames",
  "hero",
  "passes",
  "workshop",
  "endurance",
];
const names = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
for (const name of names) if (!PARTS.includes(name)) stop(`There is no part "${name}". They are ${PARTS.join(", ")}.`);

await build();
for (const name of names) {
  console.log(`\n== ${name}`);
  if (name === "controller") run("cargo", ["bench", "--quiet", "--features", "bench", "--bench", "controller"]);
  else await import(`./bench/${name}.js`);
}
