// Photos, result cards, videos, and the ways to pass a result on.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ALL_FORMATS, BufferSource, Input } from "mediabunny";
import { crash, openStepped, pick, press, RUN, reopen, screenOf, shows, snapshot, step, test } from "./game.js";

/** Does something that saves a file, and gives its name and its bytes. */
async function saved(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 150_000 }), act()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const sizeOfPng = (bytes) => [16, 20].map((at) => bytes.readUInt32BE(at));

async function openShare(page) {
  await openStepped(page, RUN);
  await crash(page);
  await step(page, 80);
  await pick(page, "Share");
  return page.locator("#share-code").textContent();
}

test("a photo from the pause has no HUD, and leaves the game as it was", async ({ page }) => {
  await openStepped(page, "?stage=highlands&seed=test&quality=low");
  await step(page, 30);
  await press(page, "Escape");
  const before = await snapshot(page);
  await pick(page, "Photo");
  await expect(page.locator("#hud")).toBeHidden();
  await press(page, "ArrowUp", "ArrowRight", "ArrowUp", "ArrowLeft");
  const { name, bytes } = await saved(page, () => pick(page, "Save picture"));
  expect([name, ...sizeOfPng(bytes)]).toEqual([`headwater-highlands-${before.tick}.png`, 1920, 1080]);
  await press(page, "Escape");
  expect([await screenOf(page), await snapshot(page)]).toEqual(["paused", before]);
  expect(await page.evaluate(() => document.getElementById("game").width)).toBe(480);
});

test("a result is copied with a link that opens its challenge, and saved as a card", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const code = await openShare(page);
  await pick(page, "Copy");
  await expect(page.locator("#notice")).toContainText("Copied");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(new RegExp(`^Headwater · Rooftops · [\\d,]+ points\nChallenge code ${code}\n`));
  expect(sizeOfPng((await saved(page, () => pick(page, "Save picture"))).bytes)).toEqual([1200, 630]);

  await reopen(page, `${text.split("\n").at(-1)}&quality=low`);
  await expect(page.locator("#dare.up")).toContainText("To beat");
  expect(page.url()).not.toContain("code=");
  await press(page, "Enter");
  expect([await screenOf(page), (await snapshot(page)).seed]).toEqual(["playing", "test"]);
  await expect(page.locator("#hud-best")).toContainText("To beat");
  await reopen(page, `?code=${code.slice(0, -1)}&quality=low`);
  await expect(page.locator("#seeds #code-problem")).toContainText("Check it and try again");
  await expect(page.locator("#code-field")).toHaveClass("chosen");
});

test("Share hands over the card, and copies instead where the browser refuses", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => {
      if (window.shared) throw new DOMException("in a frame", "NotAllowedError");
      window.shared = [text, files[0]?.type];
    };
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("in a frame", "NotAllowedError"));
    addEventListener("copy", () => Object.assign(window, { copied: String(getSelection()) }));
  });
  const code = await openShare(page);
  await saved(page, () => pick(page, "Save picture"));
  await pick(page, "Share");
  expect(await page.evaluate("shared")).toEqual([expect.stringContaining(code), "image/png"]);
  await press(page, "Enter");
  await expect.poll(() => page.evaluate("window.copied")).toContain(code);
});

test("a video can be cancelled, and then has every frame and its sound", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openShare(page);
  await pick(page, "Save video");
  await press(page, "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowDown");
  expect(fetched.join()).not.toContain("/film-");
  await page.evaluate(() => ["shoot-film", "cancel-film"].map((id) => document.getElementById(id).click()));
  await expect.poll(() => page.locator("#filmed").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await press(page, "Escape");
  await expect(page.locator("#filmed")).toBeHidden();

  const { bytes } = await saved(page, () => press(page, "Enter"));
  const film = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const [video, audio] = [await film.getPrimaryVideoTrack(), await film.getPrimaryAudioTrack()];
  expect([video.displayWidth, (await video.computePacketStats()).packetCount]).toEqual([1280, 150]);
  expect(await audio.computeDuration()).toBeCloseTo(5, 0);
  await press(page, "Escape", "Escape");
  await shows(page, "results");
});

test("a photo and a video of a replay lead back to it, paused where it was", async ({ page }) => {
  await openStepped(page, RUN);
  await crash(page);
  await step(page, 80);
  await pick(page, "Watch");
  await step(page, 60);
  for (const name of ["Photo", "Video"]) {
    await pick(page, name);
    const time = await page.locator("#replay-time").textContent();
    await press(page, "Escape");
    await step(page, 30);
    await expect(page.locator("#theatre #replay-time")).toHaveText(time);
  }
});
