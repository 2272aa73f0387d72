// `npm run shots -- [FILE…]`: contact sheets, in shots/. Given a model and its side files, it shows that instead.

import { mkdirSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { launch, visit } from "./lib/chrome.js";
import { ROOT, stop } from "./lib/run.js";
import { build } from "./lib/site.js";

const SHOT = { width: 640, height: 360 };
const COLUMNS = 3;
const HEROES = ["wayfarer", "otter", "heron", "frog", "lantern"];

/** @type {(seed: string, tick: number) => string} */
const rooftops = (seed, tick) => `stage=rooftops&seed=${seed}&tick=${tick}`;

/** @type {(seed: string, tick: number) => string} */
const river = (seed, tick) => `stage=river&seed=${seed}&tick=${tick}`;

/** @type {(seed: string, tick: number) => string} */
const highlands = (seed, tick) => `stage=highlands&seed=${seed}&tick=${tick}`;

/** @type {(seed: string, tick: number) => string} */
const tower = (seed, tick) => `stage=tower&seed=${seed}&tick=${tick}`;

/** Each sheet, and the address of each picture on it. @type {Record<string, string[]>} */
const SHEETS = {
  river: ["alder", "birch", "cedar", "damson"].flatMap((seed) => [1100, 3600, 6200].map((t) => river(seed, t))),
  "river-course": Array.from({ length: 18 }, (_, i) => river("alder", 60 + 460 * i)),
  "river-variants": ["quality=low", "players=2", "rival=2"].map((variant) => `${variant}&${river("birch", 700)}`),
  "river-creatures": ["salmon", "bear", "eagle", "angler"].flatMap((name) =>
    [30, 150, 270].map((t) => `gallery=${name}&tick=${t}`),
  ),
  highlands: ["alder", "birch", "cedar", "damson"].flatMap((seed) => [900, 3100, 8200].map((t) => highlands(seed, t))),
  "highlands-route": Array.from({ length: 18 }, (_, i) => highlands("alder", 60 + 640 * i)),
  "highlands-motion": Array.from({ length: 12 }, (_, i) => highlands("alder", 2150 + 6 * i)),
  "highlands-variants": ["quality=low", "quality=high", "debug=1"].map(
    (variant) => `${variant}&${highlands("birch", 420)}`,
  ),
  "highlands-wardens": [
    ...["blade", "caster", "heavy", "shield", "kite", "spinner", "ram"].map((kind) => `${kind}-warden`),
    ...["thief", "kiln-king", "duellist", "phoenix"],
  ].flatMap((name) => [130, 300].map((t) => `gallery=${name}&tick=${t}`)),
  rooftops: ["alder", "birch", "cedar", "damson"].flatMap((seed) => [1100, 4200, 12000].map((t) => rooftops(seed, t))),
  tower: ["alder", "birch", "cedar", "damson"].flatMap((seed) => [200, 2400, 6000].map((t) => tower(seed, t))),
  "tower-motion": Array.from({ length: 12 }, (_, i) => tower("alder", 240 + 30 * i)),
  "tower-variants": ["quality=low", "quality=high", "debug=1"].map((variant) => `${variant}&${tower("birch", 3000)}`),
  "tower-guards": ["sword", "archer", "brute", "hound", "sentry", "lamplighter", "knight", "steward"].flatMap((kind) =>
    [30, 200, 300].map((t) => `gallery=${kind}-guard&tick=${t}`),
  ),
  "rooftops-motion": Array.from({ length: 12 }, (_, i) => rooftops("alder", 345 + 20 * i)),
  "rooftops-variants": ["quality=low", "quality=high", "debug=1", "lanes=2", "lanes=5", "lanes=7"].map(
    (variant) => `${variant}&${rooftops("birch", 2600)}`,
  ),
};

/** A hero idling, running, on guard, sliding and jumping, and then in first person. */
const POSES = [
  ...[60, 192, 360, 510, 627].map((tick) => `gallery=hero&tick=${tick}`),
  ...[125, 375, 552, 2000].map((tick) => rooftops("a", tick)),
];

/**
 * @param {string} name
 * @param {string[]} queries
 */
async function shoot(name, queries) {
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

/**
 * Changes the hero in the wardrobe, as a player does.
 * @param {() => Promise<void>} change
 */
async function dress(change) {
  await visit(page, `${site.address}?quality=low`);
  await page.getByRole("button", { name: "Wardrobe" }).click();
  await change();
  // The run starts once the change is made.
  await page.locator("[data-action=run]").click();
  await page.locator("#wardrobe").waitFor({ state: "hidden" });
  const problem = await page.locator("#problem").textContent();
  if (problem) stop(problem);
}

const files = process.argv.slice(2).map((file) => resolve(process.env.INIT_CWD ?? "", file));
await build();
const { serve } = await import("./lib/server.js");
const [site, browser] = [await serve(0), await launch()];
const page = await browser.newPage({ viewport: SHOT });
mkdirSync(join(ROOT, "shots"), { recursive: true });
if (files.length > 0) {
  await dress(() => page.locator("#picker").setInputFiles(files));
  await shoot(`hero-${parse(files[0]).name}`, POSES);
} else {
  for (const [name, queries] of Object.entries(SHEETS)) await shoot(name, queries);
  for (const hero of HEROES) {
    await shoot(`hero-${hero}`, POSES);
    await dress(() => page.getByRole("button", { name: "Next hero" }).click());
  }
}
await browser.close();
await site.close();
