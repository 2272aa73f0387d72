// `npm run bench`: every figure in docs/performance.md.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch, visit } from "./lib/chrome.js";
import { dummy } from "./lib/dummy.js";
import { run } from "./lib/run.js";
import { build, DIST, loadPackage, serve } from "./lib/site.js";

const FIVE_MINUTES = 18_000;

/** @param {() => void} work */
function milliseconds(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

async function timeTicks() {
  const { Game } = await loadPackage();
  const options = { stage: "rooftops", seed: "bench" };
  const played = new Game(options);
  const words = Array.from({ length: FIVE_MINUTES }, () => {
    const word = Uint32Array.of(played.botInput(0));
    played.tick(word);
    return word;
  });
  // The quickest of several rounds leaves out other programs.
  const rounds = Array.from({ length: 5 }, () => {
    const game = new Game(options);
    return words.map((word) => milliseconds(() => game.tick(word)));
  });
  const ticks = words.map((_, i) => Math.min(...rounds.map((round) => round[i])));
  const mean = ticks.reduce((sum, tick) => sum + tick) / ticks.length;
  console.log(`tick in wasm: mean ${(1000 * mean).toFixed(1)} µs, worst ${Math.max(...ticks).toFixed(2)} ms`);
  console.log(`new game in wasm: ${milliseconds(() => new Game(options)).toFixed(1)} ms`);
}

async function timeImports() {
  const { Model } = await loadPackage();
  for (const triangles of [50_000, 500_000]) {
    const files = [{ name: "dummy.glb", bytes: dummy({ triangles }) }];
    const [first, ...later] = Array.from({ length: 4 }, () => milliseconds(() => new Model(files).free()));
    const times = `${first.toFixed(0)} ms at first, then ${Math.min(...later).toFixed(0)} ms`;
    console.log(`import in wasm, ${new Model(files).report().triangles} triangles: ${times}`);
  }
}

async function countDraws() {
  const [site, browser] = [await serve(0), await launch()];
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  for (const quality of ["low", "medium"]) {
    await visit(page, `${site.address}?stage=rooftops&seed=bench&tick=4200&quality=${quality}&debug=1`);
    console.log(`${quality} quality: ${(await page.locator("#debug").innerText()).split("\n").at(-1)}`);
  }
  await browser.close();
  await site.close();
}

function weighDownload() {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
  console.log(`download: ${Math.round(bytes / 1024)} KB gzipped, in ${files.length} files`);
}

await build();
run("cargo", ["bench", "--quiet", "--bench", "controller"]);
await timeTicks();
await timeImports();
await countDraws();
weighDownload();
