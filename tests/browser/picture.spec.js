// What the page asks of WebGL, and the size of its picture.

import { expect } from "@playwright/test";
import { openStepped, reaches, snapshot, step, test } from "./game.js";

/** Runs in the page. Notes in `window.calls` each draw as a "d" and each write of joints as a "j". */
function watchWebGL() {
  const gl = WebGL2RenderingContext.prototype;
  const watch = (name, note) => {
    const call = gl[name];
    gl[name] = function (...args) {
      note(args, this);
      return call.apply(this, args);
    };
  };
  let current;
  Object.assign(window, { calls: "", undrawn: new Set(), linked: 0, anisotropy: 1 });
  watch("linkProgram", ([program]) => window.undrawn.add(program) && window.linked++);
  watch("useProgram", ([program]) => (current = program));
  watch("texSubImage2D", (args, { FLOAT }) => {
    if (args[7] === FLOAT) window.calls += "j";
  });
  watch("texParameteri", ([, name, value]) => {
    if (name === 0x84fe) window.anisotropy = Math.max(window.anisotropy, value);
  });
  for (const name of ["drawArrays", "drawArraysInstanced", "drawElementsInstanced"]) {
    watch(name, () => {
      window.undrawn.delete(current);
      window.calls += "d";
    });
  }
}

test("every program has drawn by the time it has loaded, and a frame's joints go up once, before its draws", async ({
  page,
}) => {
  await page.addInitScript(watchWebGL);
  await openStepped(page, "?stage=river&players=2&seed=test&quality=high");
  const linked = await page.evaluate(() => window.linked);
  expect(linked).toBeGreaterThan(10);
  expect(await page.evaluate(() => window.undrawn.size)).toBe(0);

  await page.evaluate(() => Object.assign(window, { calls: "" }));
  await step(page, 16);
  expect(await page.evaluate(() => window.calls)).toMatch(/^(jd{40,}){2}$/);
  // Mesa's software renderer takes seconds a frame over anisotropic filtering.
  expect(await page.evaluate(() => [window.linked, window.anisotropy])).toEqual([linked, 1]);
});

for (const query of ["quality=high", "seed=test"]) {
  test(`a device without float targets gets low quality, with ${query}`, async ({ page }) => {
    await page.addInitScript(() => {
      const gl = WebGL2RenderingContext.prototype;
      const { getSupportedExtensions, getExtension } = gl;
      const isKept = (name) => !name.startsWith("EXT_color_buffer");
      gl.getSupportedExtensions = function () {
        return getSupportedExtensions.call(this).filter(isKept);
      };
      gl.getExtension = function (name) {
        return isKept(name) ? getExtension.call(this, name) : null;
      };
    });
    await page.setViewportSize({ width: 1600, height: 900 });
    await page.addInitScript(watchWebGL);
    await openStepped(page, `?stage=rooftops&${query}`);
    await step(page, 2);
    const drawn = await page.evaluate(() => ({ width: document.getElementById("game").width, calls: window.calls }));
    expect(drawn).toEqual({ width: 1280, calls: expect.stringMatching(/jd{20,70}$/) });
  });
}

test("at 30 frames a second the picture keeps its size, and a chosen quality sets it", async ({ page }) => {
  await page.setViewportSize({ width: 1600, height: 900 });
  await openStepped(page, "?seed=test");
  const width = () => page.evaluate(() => document.getElementById("game").width);
  await page.evaluate(() => Array.from({ length: 150 }, () => window.step(1000 / 30)));
  expect(await width()).toBe(1600);

  // Slow enough for a trial of the smallest.
  await page.evaluate(() => {
    for (let i = 0; i < 30 && document.getElementById("game").width > 640; i++) window.step(400);
  });
  expect(await width()).toBe(640);
  await page.evaluate(() => document.querySelector("[data-menu=options]").click());
  await step(page, 1);
  const [button, widths] = [page.getByRole("button", { name: /^Quality/ }), {}];
  for (const _ of [1, 2, 3]) {
    await button.dispatchEvent("click");
    await step(page, 1);
    widths[(await button.textContent()).match(/Low|Medium|High/)] = await width();
  }
  expect(widths).toEqual({ Low: 1280, Medium: 1600, High: 1600 });
});

test("a tick past the end of a game shows its results", async ({ page }) => {
  await openStepped(page, "?stage=river&seed=a&tick=12000&quality=low");
  await step(page, 1);
  await reaches(page, "results");
  expect((await snapshot(page)).tick).toBeLessThan(12_000);
});
