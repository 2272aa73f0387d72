// Browsers that lack, block or lose something, with the game inside a host's page.

import { expect } from "@playwright/test";
import { finishRun, pick, reaches, snapshot, step } from "./game.js";
import { clickBesideTheMenu, openHosted, startHosted, test } from "./hosted.js";

const KEY = "headwater.records.rooftops";

const inFrame = (page, selector) => page.frameLocator("iframe").locator(selector);
const withStorage = (site) => ({ page: site.sameSitePage });
const stored = (frame) => frame.evaluate(() => ({ ...localStorage }));

async function crash(frame) {
  await finishRun(frame, 0);
  await step(frame, 1);
  await reaches(frame, "results");
}

/** Draws a frame, and returns a patch of its pixels. */
function draw(frame, milliseconds) {
  return frame.evaluate((milliseconds) => {
    window.isDrawing = true;
    window.step(milliseconds);
    const [gl, pixels] = [document.getElementById("game").getContext("webgl2"), new Uint8Array(64 * 64 * 4)];
    gl.readPixels(170, 50, 64, 64, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return [...new Uint32Array(pixels.buffer)];
  }, milliseconds);
}

test("with storage blocked it plays, and the results say once that nothing is saved", async ({ page, site }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  const frame = await startHosted(page, site);
  await crash(frame);
  await expect(frame.locator("#results #safekeeping")).toBeVisible();
  await expect(frame.locator("#notice")).toBeEmpty();

  await page.keyboard.press("Enter");
  await finishRun(frame, 600);
  await step(frame, 1);
  await expect(frame.locator("#verdict")).toHaveText("New best");
  await expect(frame.locator("#results #safekeeping")).toBeVisible();
});

test("a damaged record and another game's data are left as they are, and so is a full store", async ({
  page,
  site,
}) => {
  const before = { [KEY]: '{"format":1,"bests":[{"ru', other: "theirs" };
  await page.addInitScript((before) => Object.assign(localStorage, before), before);
  const frame = await startHosted(page, withStorage(site));
  await crash(frame);
  const now = await stored(frame);
  expect(now).toMatchObject({ ...before, [`${KEY}.1`]: expect.any(String) });
  expect(Object.keys(now).filter((key) => !key.startsWith("headwater."))).toEqual(["other"]);

  await frame.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("other", localStorage.other + "x".repeat(size));
      } catch {}
    }
  });
  await page.keyboard.press("Enter");
  await finishRun(frame, 3000);
  await step(frame, 1);
  await expect(frame.locator("#results #safekeeping")).toBeVisible();
  expect(await frame.evaluate((key) => localStorage[key], `${KEY}.1`)).toBe(now[`${KEY}.1`]);
});

test("a gesture wakes audio that was interrupted", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  const frame = await startHosted(page, site);
  await frame.evaluate(() => window.audio.suspend());
  await clickBesideTheMenu(page);
  await expect.poll(() => frame.evaluate(() => window.audio.state)).toBe("running");
});

test("with no WebGL2 it says so, and what to try", async ({ page, site }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(site.page);
  await expect(inFrame(page, "#error")).toContainText(/no WebGL2.*hardware acceleration/s);
});

test("a bar shows before any script has come, and a file that is refused is named", async ({ page, site, errors }) => {
  for (const [files, cause] of [
    ["**/*.js", "script did not load"],
    ["**/*.wasm", "WebAssembly file did not load (the server answered 403)"],
  ]) {
    const held = new Promise((resolve) => page.route(files, resolve, { times: 1 }));
    await page.goto(site.page, { waitUntil: "commit" });
    await expect(inFrame(page, "#loaded")).toBeVisible();
    await (await held).fulfill({ status: 403 });
    await expect(inFrame(page, "#cause")).toContainText(cause);
    await expect(inFrame(page, "#restart")).toBeVisible();
    expect(errors.splice(0)).toEqual([expect.stringContaining("403")]);
  }
});

test("a Rust panic gives its words, the seed and the tick, and Enter restarts with the records kept", async ({
  page,
  site,
  errors,
}) => {
  const frame = await startHosted(page, withStorage(site));
  await crash(frame);
  await page.keyboard.press("Enter");
  await step(frame, 40);
  const [{ seed, tick }, saved] = [await snapshot(frame), await stored(frame)];
  expect(saved[KEY]).toContain("score");
  // The game has no known panic of its own, but three-d has one for a texture that WebGL will not make.
  await frame.evaluate(() => {
    WebGL2RenderingContext.prototype.createTexture = () => null;
    document.getElementById("game").dispatchEvent(new Event("webglcontextrestored"));
  });
  await reaches(frame, "error");
  await expect(frame.locator("#cause")).toContainText(`rooftops, seed ${seed}, tick ${tick}`);
  await expect(frame.locator("#cause")).toContainText(/panicked at.*Failed creating texture/s);
  expect(errors.splice(0)).toEqual([expect.stringContaining("panicked at")]);

  await page.keyboard.press("Enter");
  await expect.poll(() => frame.evaluate(() => window.headwater.game.snapshot().tick).catch(() => {})).toBe(0);
  await step(frame, 1);
  await reaches(frame, "title");
  expect((await stored(frame))[KEY]).toBe(saved[KEY]);
});

test("a lost context pauses the run, which carries on once it is back", async ({ page, site }) => {
  const frame = await startHosted(page, site);
  const switchContext = (method, event) =>
    frame.evaluate(
      ([method, event]) => {
        const canvas = document.getElementById("game");
        window.loser ??= canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
        window.loser[method]();
        return new Promise((resolve) => canvas.addEventListener(event, () => resolve(), { once: true }));
      },
      [method, event],
    );
  await switchContext("loseContext", "webglcontextlost");
  await step(frame, 8);
  await reaches(frame, "paused");
  await switchContext("restoreContext", "webglcontextrestored");
  await page.keyboard.press("Enter");
  expect(new Set(await draw(frame, 100)).size).toBeGreaterThan(200);
  expect((await snapshot(frame)).tick).toBe(2);
});

test("an hour in, half a millisecond still moves the picture a little", async ({ page, site }) => {
  // How much changes depends on what is passing, so the world is named.
  const frame = await openHosted(page, site);
  await pick(page, "Seed or code", frame);
  await page.keyboard.type("test\n");
  await step(frame, 1);
  await pick(page, "Rooftops", frame);
  await frame.evaluate(() => {
    const { game } = window.headwater;
    for (let tick = 0; tick < 216_000; tick++) game.tick(Uint32Array.of(game.botInput(0)));
  });
  for (const _ of [0, 1]) await draw(frame, 20);
  const patches = [];
  for (const _ of [0, 1, 2, 3]) patches.push(await draw(frame, 0.5));
  expect((await snapshot(frame)).players[0].progress).toBeGreaterThan(70_000);
  const green = (pixel) => (pixel >> 8) & 255;
  for (const [i, patch] of patches.slice(1).entries()) {
    const change =
      patch.reduce((sum, pixel, at) => sum + Math.abs(green(pixel) - green(patches[i][at])), 0) / patch.length;
    expect(change).toBeGreaterThan(0);
    expect(change).toBeLessThan(8);
  }
});

test("the Workshop and the model importer load from the deep folder", async ({ page, site }) => {
  const frame = await startHosted(page, site);
  await frame.setInputFiles("#picker", { name: "note.glb", mimeType: "text/plain", buffer: Buffer.from("glTF") });
  await expect(frame.locator("#problem")).toContainText("truncated");
  await page.keyboard.press("Escape");
  await step(frame, 1);
  for (const name of ["Title", "Workshop"]) await pick(page, name, frame);
  await expect(frame.locator("#settings")).toContainText("Knots");
});
