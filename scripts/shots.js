// `npm run shots`: contact sheets, in shots/.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { launch, visit } from "./lib/chrome.js";
import { ROOT } from "./lib/run.js";
import { build, serve } from "./lib/site.js";

const SHOT = { width: 640, height: 360 };
const COLUMNS = 3;

/** @type {(seed: string, tick: number) => string} */
const rooftops = (seed, tick) => `stage=rooftops&seed=${seed}&tick=${tick}`;

/** Each sheet, and the address of each picture on it. @type {Record<string, string[]>} */
const SHEETS = {
  rooftops: ["alder", "birch", "cedar", "damson"].flatMap((seed) => [1100, 4200, 12000].map((t) => rooftops(seed, t))),
  "rooftops-motion": Array.from({ length: 12 }, (_, i) => rooftops("alder", 345 + 20 * i)),
  "rooftops-variants": ["quality=low", "quality=high", "debug=1", "lanes=2", "lanes=5", "lanes=7"].map(
    (variant) => `${variant}&${rooftops("birch", 2600)}`,
  ),
  hero: [30, 150, 162, 270, 400, 520].map((tick) => `gallery=hero&tick=${tick}`),
};

await build();
const [site, browser] = [await serve(0), await launch()];
const page = await browser.newPage({ viewport: SHOT });
mkdirSync(join(ROOT, "shots"), { recursive: true });
for (const [name, queries] of Object.entries(SHEETS)) {
  const figures = [];
  for (const query of queries) {
    // Of two qualities in an address, the first counts.
    await visit(page, `${site.address}?${query}&quality=medium`);
    const picture = (await page.screenshot({ animations: "disabled" })).toString("base64");
    figures.push(`<div><img src="data:image/png;base64,${picture}"><br>${query.replaceAll("&", " ")}</div>`);
  }
  const sheet = await browser.newPage({ viewport: { width: COLUMNS * (SHOT.width + 4), height: 1 } });
  const style = `margin: 0; display: grid; grid-template-columns: repeat(${COLUMNS}, 1fr); font: 14px sans-serif`;
  await sheet.setContent(`<body style="${style}">${figures.join("")}`);
  await sheet.screenshot({ path: join(ROOT, "shots", `${name}.png`), fullPage: true });
  await sheet.close();
  console.log(`Wrote shots/${name}.png`);
}
await browser.close();
await site.close();
