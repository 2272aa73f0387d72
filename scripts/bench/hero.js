// What a rich imported hero adds to a frame's CPU time, over the first built-in one.

import { doll } from "../lib/doll.js";
import { withProbe } from "./browser.js";
import { mean, report } from "./figures.js";

/** 200 spring joints, and a little over 70,000 triangles. */
const FILE = {
  name: "doll.vrm",
  mimeType: "model/gltf-binary",
  buffer: Buffer.from(doll({ strands: 41, detail: 105 })),
};
const [TICKS, ROUNDS] = [1800, 3];

/** Runs in the page. @param {number} ticks */
function play(ticks) {
  return Array.from({ length: ticks }, () => {
    window.probe.finish();
    return window.probe.frame(1);
  });
}

await withProbe(async (open) => {
  const page = await open("stage=highlands&quality=medium&seed=bench&bot=1");
  const meanFrame = async () => {
    const rounds = [];
    for (let i = 0; i < ROUNDS; i++) {
      await page.reload();
      await page.waitForFunction("window.headwater", null, { polling: 50 });
      rounds.push(await page.evaluate(play, TICKS));
    }
    return mean(rounds[0].map((_, frame) => Math.min(...rounds.map((round) => round[frame]))));
  };
  const usual = await meanFrame();
  await page.locator("#picker").setInputFiles(FILE);
  await page.waitForFunction(() => localStorage.getItem("headwater.wardrobe"), null, { polling: 50 });
  const about = await page.locator("#hero-about").textContent();
  report("a frame in the highlands, as the first hero", usual, "ms");
  report(`added by a VRM with 200 spring joints (${about})`, (await meanFrame()) - usual, "ms", 1);
});
