// Loudness by EBU R128, of offline renders of the bots' play at the default volumes. ffmpeg measures it.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import sirv from "sirv";
import { launch } from "../lib/chrome.js";
import { need, onPath } from "../lib/find.js";
import { ROOT } from "../lib/run.js";
import { listen } from "../lib/server.js";
import { loadPackage } from "../lib/site.js";
import { atTick, keeperAt, SUMMIT, take } from "../lib/takes.js";
import { report, STAGES } from "./figures.js";

const SECONDS = 25;
const ffmpeg = need({ what: "ffmpeg", variable: "FFMPEG", places: onPath("ffmpeg"), packages: ["ffmpeg"] });
const PLAYS = [
  ...STAGES.flatMap((stage) => [
    [`${stage}, early`, { stage, seed: "alder" }, atTick(120)],
    [`${stage}, later`, { stage, seed: "birch" }, atTick(4000), "expert"],
  ]),
  ["the keeper", SUMMIT, keeperAt(0.8)],
  ["a trial", { trial: "white-water" }, atTick(0)],
];

/** Runs in the page. It returns the interleaved samples in base64. */
async function render({ replay, from, to }) {
  const [wasm, { cuesOf, renderSound }] = await Promise.all([
    import("./pkg/headwater.js"),
    import("./share/rushes.js"),
  ]);
  await wasm.default();
  const [screen, frames] = [new wasm.Screen(document.createElement("canvas").getContext("webgl2")), []];
  screen.setQuality("low");
  for await (const { cues } of cuesOf(screen, [{ playback: new wasm.Playback(replay), from, to }], 20))
    frames.push(cues);
  const sound = await renderSound(frames, 20, wasm.usualSettings());
  const [left, right] = [0, 1].map((channel) => sound.getChannelData(channel));
  const woven = Float32Array.from({ length: 2 * sound.length }, (_, i) => (i % 2 ? right : left)[i >> 1]);
  return new Uint8Array(woven.buffer).toBase64();
}

/** @type {(samples: Buffer, filter: string) => number[]} the loudness and the true peak */
function measure(input, filter) {
  const format = ["-f", "f32le", "-ar", "48000", "-ac", "2"];
  const { stderr } = spawnSync(ffmpeg, [...format, "-i", "-", "-af", `${filter}ebur128=peak=true`, "-f", "null", "-"], {
    input,
  });
  return [/I: +(\S+) LUFS\n/, /Peak: +(\S+) dBFS/].map((pattern) => Number(pattern.exec(String(stderr))?.[1]));
}

const [wasm, site, browser] = [await loadPackage(), await listen(sirv(join(ROOT, "www")), 0), await launch()];
const page = await browser.newPage();
await page.goto(`${site.address}identity.js`);
for (const [name, options, isDue, style = "human"] of PLAYS) {
  const samples = Buffer.from(await page.evaluate(render, take(wasm, options, style, isDue, SECONDS)), "base64");
  const [[loudness, peak], [bass]] = ["", "lowpass=150,lowpass=150,"].map((filter) => measure(samples, filter));
  report(`${name}: ${loudness} LUFS, and ${bass} under 150 Hz. From -19`, Math.abs(loudness + 19), "LU", 1);
  report(`${name}: true peak`, peak, "dB", -1);
}
await browser.close();
site.close();
