import { expect } from "@playwright/test";
import { events, openStepped, press, RUN, reopen, snapshot, step, store, test } from "./game.js";

/** Runs in the page. It puts an offline context in place of the device, with a clock that the test moves. */
function offlineAudio() {
  window.AudioContext = class extends OfflineAudioContext {
    state = "running";
    currentTime = 0;
    constructor() {
      super(1, 8 * 44100, 44100);
      window.audio = this;
    }
  };
}

/** Runs in the page. It renders that context, and gives the peak of each half second. */
async function peaksByHalves() {
  const samples = (await window.audio.startRendering()).getChannelData(0);
  const peakOf = (half) =>
    samples.subarray(half * 22050, (half + 1) * 22050).reduce((a, b) => Math.max(a, Math.abs(b)));
  return Array.from({ length: 16 }, (_, half) => peakOf(half));
}

/** Plays a move at each of 1, 2 and 3 s, and a pile of sounds at 4 s. Returns the peak of each half second. */
async function peaksOfARun(page) {
  await page.addInitScript(offlineAudio);
  await openStepped(page, RUN);
  const at = (seconds) => page.evaluate((currentTime) => Object.assign(window.audio, { currentTime }), seconds);
  await page.keyboard.press("KeyX");
  await page.evaluate(() => window.step(0));
  for (const [i, key] of ["ArrowLeft", "Space", "ArrowDown"].entries()) {
    await at(1 + i);
    await page.keyboard.press(key);
    await step(page, 2);
  }
  expect(await events(page)).toEqual(expect.arrayContaining(["lane", "jump", "dive"]));
  // The rest of the run, with its crash, all at one instant.
  await at(4);
  while ((await snapshot(page)).status === "playing") await step(page, 80);
  expect(await events(page)).toContain("crash");

  return page.evaluate(peaksByHalves);
}

test("each action is heard, and a pile of them does not clip, with or without the music", async ({ page }) => {
  const withMusic = await peaksOfARun(page);
  await page.evaluate(() =>
    localStorage.setItem("headwater.settings", '{"format":1,"settings":{"music":0,"ambience":0}}'),
  );
  const peaks = await peaksOfARun(page);
  expect(peaks[1]).toBe(0);
  for (const half of [2, 4, 6]) expect(peaks[half]).toBeGreaterThan(2 * peaks[half + 1]);
  expect(Math.min(peaks[2], peaks[4], peaks[6])).toBeGreaterThan(0.05);
  expect(peaks[8]).toBeLessThan(1);
  expect(peaks[15]).toBeLessThan(0.02);

  expect(withMusic[0], "music starts with the first key").toBeGreaterThan(0.01);
  expect(peaks[0]).toBe(0);
  expect(Math.max(...withMusic)).toBeLessThan(1);
});

test("with no audio it plays on", async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await openStepped(page, RUN);
  await page.keyboard.press("Space");
  await step(page, 2);
  expect(await events(page)).toEqual(["jump"]);
});

test("a move, a press and going back are each heard in the menus", async ({ page }) => {
  await page.addInitScript(offlineAudio);
  await openStepped(page, "?quality=low");
  await store(page, { settings: { settings: { music: 0, ambience: 0 } } });
  await reopen(page);
  for (const [i, key] of ["KeyX", "ArrowDown", "Enter", "Escape"].entries()) {
    await page.evaluate((currentTime) => window.audio && Object.assign(window.audio, { currentTime }), 2 * i);
    await press(page, key);
  }
  const peaks = await page.evaluate(peaksByHalves);
  expect(peaks[0]).toBe(0);
  for (const half of [4, 8, 12]) expect(peaks[half]).toBeGreaterThan(Math.max(0.02, 4 * peaks[half - 1]));
});
