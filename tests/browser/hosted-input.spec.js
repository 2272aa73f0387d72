// Keys, pads, pointers and frames, inside a host's page.

import { expect } from "@playwright/test";
import { launch } from "../../scripts/lib/chrome.js";
import { A, plugIn } from "./devices.js";
import { drawOnRequest } from "./drawing.js";
import { events, pick, reaches, snapshot, step } from "./game.js";
import { clickBesideTheMenu, FRAME, openHosted, startHosted, test } from "./hosted.js";

test("held keys play the game and do not scroll the host, and a field still takes them", async ({ page, site }) => {
  const frame = await openHosted(page, site);
  await pick(page, "Seed or code", frame);
  await page.keyboard.type("a w");
  await expect(frame.locator("#seed-field")).toHaveValue("a w");
  await page.keyboard.press("Enter");
  await step(frame, 1);
  await pick(page, "Rooftops", frame);
  for (const key of ["Space", "Space", "ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.down(key);
  await step(frame, 8);
  expect(await events(frame)).toEqual(expect.arrayContaining(["jump", "dive"]));
  await page.screenshot();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a click on the host pauses and lets go of the keys, and a click back restores them", async ({ page, site }) => {
  const frame = await startHosted(page, site);
  await page.keyboard.down("ArrowLeft");
  await page.mouse.click(440, 10);
  await page.keyboard.up("ArrowLeft");
  await expect.poll(() => frame.evaluate(() => document.hasFocus())).toBe(false);
  await step(frame, 1);
  await reaches(frame, "paused");

  await clickBesideTheMenu(page);
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await step(frame, 8);
  expect((await snapshot(frame)).players[0].lane).toBe(2);
});

test("a tap within one frame counts, keys go by position and never with Ctrl, and any frame rate is as fast", async ({
  page,
  site,
}) => {
  const frame = await startHosted(page, site);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Control+KeyA");
  await frame.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z" })));
  await step(frame, 4);
  expect((await events(frame)).sort()).toEqual(["jump", "lane"]);

  const ticksIn = (frames, milliseconds) =>
    frame.evaluate(
      ([frames, milliseconds]) => {
        const before = window.headwater.game.snapshot().tick;
        for (let i = 0; i < frames; i++) window.step(milliseconds);
        return window.headwater.game.snapshot().tick - before;
      },
      [frames, milliseconds],
    );
  for (const hertz of [30, 144, 240]) expect(Math.abs((await ticksIn(hertz / 3, 1000 / hertz)) - 20)).toBeLessThan(2);
  expect(await ticksIn(1, 30_000)).toBe(8);
});

test("a pad plays, and pauses the game when it vanishes", async ({ page, site }) => {
  const frame = await startHosted(page, site);
  const pad = await plugIn(frame);
  await step(frame, 1);
  await pad.press(A);
  expect(await events(frame)).toEqual(["jump"]);
  await frame.evaluate(() => Object.assign(navigator, { getGamepads: () => [null, null] }));
  await step(frame, 1);
  await reaches(frame, "paused");
});

test("two players each hold their own keys", async ({ page, site }) => {
  const frame = await startHosted(page, site, ["River", "Two players"]);
  for (const key of ["KeyA", "KeyS", "ArrowRight"]) await page.keyboard.down(key);
  await step(frame, 40);
  const [first, second] = (await snapshot(frame)).players;
  expect([first.across < -1.5, first.depth > 0.6, second.across > 1.5, second.depth < 0.6]).not.toContain(false);
});

test("with the pointer lock refused, a drag turns the camera", async ({ page, site }) => {
  await page.addInitScript(() => {
    Element.prototype.requestPointerLock = () => Promise.reject(new DOMException("Too soon", "SecurityError"));
  });
  const frame = await startHosted(page, site, ["Highlands"]);
  const run = async () => {
    await page.keyboard.down("KeyW");
    await step(frame, 32);
    await page.keyboard.up("KeyW");
    return (await snapshot(frame)).players[0].facing;
  };
  const before = await run();
  await page.mouse.move(30, 120);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(380, 120, { steps: 4 });
  await page.mouse.up({ button: "middle" });
  const after = await run();
  expect(before[0] * after[0] + before[2] * after[2]).toBeLessThan(0.85);
});

test("it plays on with no size, no fullscreen, and pads and audio that throw", async ({ page, site }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Not allowed", "SecurityError");
    };
    Object.assign(window, { AudioContext: refuse });
    Object.assign(navigator, { getGamepads: refuse });
    delete Element.prototype.requestFullscreen;
  });
  const frame = await startHosted(page, site);
  for (const size of [0, 200]) {
    await page.evaluate((size) => Object.assign(document.querySelector("iframe"), { width: size, height: size }), size);
    await expect.poll(() => frame.evaluate(() => innerWidth)).toBe(size);
    await step(frame, 2);
  }
  await reaches(frame, "playing");
  expect((await snapshot(frame)).tick).toBe(5);
});

test("on a dense screen the pixel ratio is capped", async ({ site }) => {
  // An emulated ratio does not reach a frame of another site.
  const browser = await launch("--force-device-scale-factor=3");
  const page = await browser.newPage({ viewport: null });
  await page.addInitScript(drawOnRequest);
  const frame = await openHosted(page, site);
  expect(await frame.evaluate(() => devicePixelRatio)).toBe(3);
  await expect(frame.locator("#game")).toHaveAttribute("width", String(2 * FRAME.width));
  await browser.close();
});
