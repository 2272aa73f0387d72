// Browsers that lack, block or lose something.

import { expect } from "@playwright/test";
import { finishRun, openStepped, RUN, reaches, snapshot, step, test } from "./game.js";

const KEY = "headwater.records.rooftops";

async function crash(page) {
  await finishRun(page, 0);
  await step(page, 1);
  await reaches(page, "results");
}

test("with storage blocked it plays, and says once that nothing is saved", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await openStepped(page, RUN);
  await crash(page);
  await expect(page.locator("#notice")).toContainText("not saved");

  await page.evaluate(() => document.getElementById("notice").replaceChildren());
  await page.keyboard.press("Enter");
  await finishRun(page, 600);
  await step(page, 1);
  await expect(page.locator("#verdict")).toHaveText("New best");
  await expect(page.locator("#notice")).toBeEmpty();
});

test("a damaged record and another game's data are left as they are", async ({ page }) => {
  const stored = { [KEY]: '{"format":1,"bests":[{"ru', other: "theirs" };
  await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await openStepped(page, RUN);
  await crash(page);
  const now = await page.evaluate(() => ({ ...localStorage }));
  expect(now).toMatchObject({ ...stored, [`${KEY}.1`]: expect.any(String) });
  expect(Object.keys(now).filter((key) => !key.startsWith("headwater."))).toEqual(["other"]);
});

test("with no WebGL2 it says so, and what to try", async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto("/");
  await reaches(page, "error");
  await expect(page.locator("#error")).toContainText(/no WebGL2.*hardware acceleration/s);
});

test("when the wasm is refused it says so", async ({ page, errors }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 403 }));
  await page.goto("/");
  await reaches(page, "error");
  await expect(page.locator("#cause")).toContainText("WebAssembly file did not load");
  expect(errors.splice(0)).toEqual([expect.stringContaining("403")]);
});

test("a bad address names what is wrong", async ({ page }) => {
  for (const [query, cause] of [
    ["stage=moon", "stage must be"],
    ["stage=rooftops&lanes=9", "lanes must be a whole number from 2 to 7"],
    ["tick=soon", "tick must be a whole number"],
    ["quality=ultra", "quality must be low, medium or high"],
  ]) {
    await page.goto(`?${query}`);
    await expect(page.locator("#cause")).toContainText(cause);
  }
});

test("a lost context pauses the run, which carries on once it is back", async ({ page }) => {
  await openStepped(page, RUN);
  await step(page, 8);
  const switchContext = (method, event) =>
    page.evaluate(
      ([method, event]) => {
        const canvas = document.getElementById("game");
        window.loser ??= canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
        window.loser[method]();
        return new Promise((resolve) => canvas.addEventListener(event, () => resolve(), { once: true }));
      },
      [method, event],
    );
  await switchContext("loseContext", "webglcontextlost");
  await step(page, 8);
  await reaches(page, "paused");
  await switchContext("restoreContext", "webglcontextrestored");
  await page.keyboard.press("Enter");

  const colors = await page.evaluate(() => {
    window.step(100);
    const gl = document.getElementById("game").getContext("webgl2");
    const pixels = new Uint8Array(64 * 64 * 4);
    gl.readPixels(200, 100, 64, 64, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return new Set(new Uint32Array(pixels.buffer)).size;
  });
  expect(colors).toBeGreaterThan(200);
  expect((await snapshot(page)).tick).toBe(9);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 3 });
  test("the pixel ratio is capped", async ({ page }) => {
    await openStepped(page, RUN);
    await expect(page.locator("#game")).toHaveAttribute("width", "960");
  });
});
