// Renders the speaker offline, from the shell's own modules, with a clock that the test moves.

import { fileURLToPath } from "node:url";

/** Opens an empty page that has `record`. The built site is one bundle, so the modules come from www/. */
export async function openStudio(page) {
  await page.route("**/studio/**", (route) => {
    const file = route.request().url().split("/studio/")[1];
    if (!file) return route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' });
    return route.fulfill({ path: fileURLToPath(new URL(`../../www/${file}`, import.meta.url)) });
  });
  await page.goto("studio/");
  await page.evaluate(async () => {
    const [wasm, { Speaker }] = await Promise.all([import("./pkg/headwater.js"), import("./audio/speaker.js")]);
    await wasm.default();
    const RATE = 36000;
    const [FRAMES, WINDOWS] = [10, 4];

    /** Cues of nothing but an arrangement, with its pace and danger at `level`. */
    window.cuesOf = (arrangement, level) => {
      return {
        voices: [],
        wind: 0,
        rain: 0,
        enclosed: 0,
        muffled: 0,
        music: { arrangement, pace: level, danger: level },
      };
    };

    /** Calls `frame(speaker, time)` ten times a second, and measures what comes out, whole and by quarter seconds. */
    window.record = async (seconds, frame) => {
      const context = new OfflineAudioContext(2, seconds * RATE, RATE);
      Object.defineProperty(context, "state", { value: "running" });
      window.AudioContext = new Proxy(OfflineAudioContext, { construct: () => context });
      const speaker = new Speaker();
      dispatchEvent(new Event("pointerdown"));
      for (let i = 0; i < seconds * FRAMES; i++) {
        context.suspend(i / FRAMES).then(() => {
          frame(speaker, i / FRAMES);
          context.resume();
        });
      }
      const buffer = await context.startRendering();
      const measure = (from, to) => {
        let [peak, power] = [0, 0];
        for (const channel of [0, 1]) {
          for (const sample of buffer.getChannelData(channel).subarray(from * RATE, to * RATE)) {
            peak = Math.max(peak, Math.abs(sample));
            power += sample * sample;
          }
        }
        return { peak, decibels: 10 * Math.log10(power / (2 * (to - from) * RATE) + 1e-12) };
      };
      const quarters = Array.from({ length: seconds * WINDOWS }, (_, i) => measure(i / WINDOWS, (i + 1) / WINDOWS));
      const onset = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > 0.005) / RATE;
      return { ...measure(0, seconds), onset, quarters: quarters.map((quarter) => quarter.decibels) };
    };
  });
}
