// `npm run package`: the zip for itch.io, checked, and the pictures, the trailer and the text for its page.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, visit } from "./lib/chrome.js";
import { ROOT } from "./lib/run.js";
import { build, loadPackage } from "./lib/site.js";

const RELEASE = join(ROOT, "release");
const COVER = { size: { width: 630, height: 500 }, query: "stage=highlands&seed=cedar&tick=12780" };
const SCREENSHOTS = {
  river: "stage=river&seed=fir&tick=5200",
  highlands: "stage=highlands&seed=alder&tick=2200",
  rooftops: "stage=rooftops&seed=alder&tick=1100",
  tower: "stage=tower&seed=e&tick=11704",
  workshop: "workshop=river",
};
/** Chrome draws these in software, so the full trailer takes about an hour on two cores. */
const TRAILER = process.argv.includes("--full")
  ? { width: 1280, height: 720, rate: 30, quality: "high" }
  : { width: 640, height: 360, rate: 20, quality: "medium" };

await build();
const [{ zipSite }, { portal }] = [await import("./lib/itch.js"), await import("./lib/portal.js")];
const zip = zipSite();
mkdirSync(RELEASE, { recursive: true });
writeFileSync(join(RELEASE, "headwater-itch.zip"), zip);
console.log(`Wrote release/headwater-itch.zip (${Math.round(zip.length / 1024)} KB).`);
await import("./check-zip.js");

const [site, browser] = [await portal(zip, COVER.size), await launch()];

/**
 * @param {string} name
 * @param {string} query
 * @param {{ width: number, height: number }} viewport
 * @param {() => void} dress runs in the page first
 */
async function shoot(name, query, viewport, dress = () => {}) {
  const page = await browser.newPage({ viewport });
  await visit(page, `${site.game}?${query}&quality=high`);
  if (query.startsWith("workshop")) await page.locator("#workshop[aria-busy=false]").waitFor();
  await page.evaluate(dress);
  await page.screenshot({ path: join(RELEASE, `${name}.png`), animations: "disabled", timeout: 120_000 });
  await page.close();
  console.log(`Wrote release/${name}.png`);
}

await shoot("cover", COVER.query, COVER.size, () => {
  const logo = /** @type {HTMLElement} */ (document.getElementById("logo"));
  logo.style.cssText =
    "position: fixed; top: 0; width: 50%; padding: 5% 45% 14% 5%; background: linear-gradient(165deg, #1e1848e0 22%, #1e184800 62%)";
  document.getElementById("hud")?.replaceWith(logo);
});
for (const [name, query] of Object.entries(SCREENSHOTS))
  await shoot(`screenshot-${name}`, query, { width: 1280, height: 720 });

/** @type {(name: string, contents: string | Uint8Array) => void} */
function keep(name, contents) {
  writeFileSync(join(RELEASE, name), contents);
  console.log(`Wrote release/${name}`);
}

const [{ blurb }, { animatedCover, trailer }] = [await import("./lib/blurb.js"), await import("./lib/trailer.js")];
keep("page.md", blurb(await loadPackage()));
const studio = await browser.newPage({ viewport: { width: 320, height: 180 } });
await visit(studio, `${site.game}?stage=rooftops&tick=1&quality=${TRAILER.quality}`);
keep("cover.gif", await animatedCover(studio));
const { extension, bytes } = await trailer(studio, TRAILER);
keep(`trailer.${extension}`, bytes);
await browser.close();
site.close();
