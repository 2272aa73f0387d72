// `npm run bench`: every figure in docs/performance.md.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launch, visit } from "./lib/chrome.js";
import { dummy } from "./lib/dummy.js";
import { ROOT, run } from "./lib/run.js";
import { build, DIST, loadPackage, serve } from "./lib/site.js";

const TEN_SECONDS = 600;
const FIVE_MINUTES = 18_000;

/** @param {() => void} work */
function milliseconds(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** @param {object} options of a game that the bot plays, for five minutes or to its end */
async function timeTicks(options) {
  const { Game } = await loadPackage();
  const start = milliseconds(() => new Game(options).free());
  const played = new Game(options);
  const words = [];
  for (
    let { status, players } = played.snapshot();
    status === "playing" && words.length < FIVE_MINUTES;
    { status } = played.snapshot()
  ) {
    words.push(Uint32Array.from(players, (_, player) => played.botInput(player)));
    played.tick(words.at(-1));
  }
  // The quickest of several rounds leaves out other programs.
  const rounds = Array.from({ length: 5 }, () => {
    const game = new Game(options);
    return words.map((word) => milliseconds(() => game.tick(word)));
  });
  const ticks = words.map((_, i) => Math.min(...rounds.map((round) => round[i])));
  const mean = ticks.reduce((sum, tick) => sum + tick) / ticks.length;
  const times = `mean tick ${(1000 * mean).toFixed(1)} µs, worst ${Math.max(...ticks).toFixed(2)} ms, new game ${start.toFixed(1)} ms`;
  console.log(`${JSON.stringify(options)} in wasm: ${times}`);
}

async function timeBrawls() {
  const { Brawl } = await loadPackage();
  for (const count of [200, 2000]) {
    let attacking = 0;
    const rounds = Array.from({ length: 3 }, () => {
      const brawl = new Brawl(count);
      attacking = 0;
      const time = milliseconds(() => {
        for (let tick = 0; tick < TEN_SECONDS; tick++) attacking += brawl.tick();
      });
      brawl.free();
      return time;
    });
    const [tick, share] = [Math.min(...rounds) / TEN_SECONDS, attacking / TEN_SECONDS / count];
    const each = `${((1000 * tick) / count).toFixed(2)} µs each, ${(100 * share).toFixed(0)}% attacking`;
    console.log(`${count} fighters in wasm: mean tick ${tick.toFixed(2)} ms, ${each}`);
  }
}

async function timeGarrison() {
  const { Garrison } = await loadPackage();
  const [count, ticks] = [1000, 6 * TEN_SECONDS];
  let roused = 0;
  const rounds = Array.from({ length: 3 }, () => {
    const garrison = new Garrison(count);
    roused = 0;
    const time = milliseconds(() => {
      for (let tick = 0; tick < ticks; tick++) roused += garrison.tick();
    });
    garrison.free();
    return time;
  });
  const [tick, share] = [Math.min(...rounds) / ticks, roused / ticks / count];
  console.log(`${count} guards in wasm: mean tick ${tick.toFixed(2)} ms, ${(100 * share).toFixed(0)}% after a clue`);
}

/** In a second copy of the module, whose memory nothing else has grown. */
async function weighTower() {
  const folder = join(ROOT, "www", "pkg");
  const { Ascent, initSync } = await import(`${pathToFileURL(join(folder, "headwater.js")).href}?tower`);
  const { memory } = initSync({ module: readFileSync(join(folder, "headwater_bg.wasm")) });
  const ascent = new Ascent("bench");
  console.log("no bot lives for 1,000 floors, so the hero is set down on each in turn, healed, for 2 s of real ticks:");
  for (const floor of [10, 1000]) {
    const reached = ascent.riseTo(floor);
    console.log(`memory after ${reached} floors: ${(memory.buffer.byteLength / 2 ** 20).toFixed(2)} MB`);
  }
  ascent.free();
}

/** The module's memory only grows, so this has to come first. */
async function weighRaces() {
  const { Game, memory } = await loadPackage();
  for (const numEvents of [7, 70]) {
    const started = performance.now();
    const game = new Game({ stage: "river", seed: "bench", params: { numEvents } });
    console.log(`a course of ${numEvents} events is ready in ${(performance.now() - started).toFixed(1)} ms`);
    while (game.snapshot().status === "playing") game.tick(Uint32Array.of(game.botInput(0)));
    game.free();
    console.log(`memory after a race of ${numEvents} events: ${(memory.buffer.byteLength / 2 ** 20).toFixed(1)} MB`);
  }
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
  // Counted at the context, as `&debug=1` would add its own colliders. A held tick is drawn once.
  await page.addInitScript(() => {
    const [gl, drawn] = [WebGL2RenderingContext.prototype, { draws: 0, triangles: 0 }];
    Object.assign(window, { drawn });
    /** Where each call has its count of corners, and of copies. */
    const calls = { drawArrays: [2], drawArraysInstanced: [2, 3], drawElementsInstanced: [1, 4] };
    for (const [name, [corners, copies]] of Object.entries(calls)) {
      const draw = gl[name];
      gl[name] = function (...args) {
        drawn.draws += 1;
        drawn.triangles += (args[corners] / 3) * (args[copies] ?? 1);
        draw.apply(this, args);
      };
    }
  });
  for (const stage of ["river", "highlands", "rooftops", "tower"]) {
    for (const quality of ["low", "medium"]) {
      await visit(page, `${site.address}?stage=${stage}&quality=${quality}&seed=bench&tick=4200`);
      console.log(`${stage}, ${quality} quality:`, await page.evaluate("drawn"));
    }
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
await weighRaces();
await timeTicks({ stage: "river", seed: "bench", players: 2 });
await timeTicks({ stage: "highlands", seed: "bench" });
await timeTicks({ stage: "rooftops", seed: "bench" });
await timeTicks({ stage: "tower", seed: "bench" });
await timeBrawls();
await timeGarrison();
await weighTower();
await timeImports();
await countDraws();
weighDownload();
