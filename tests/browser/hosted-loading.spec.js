// The title comes with the first part of the wasm, and the rest follows it.

import { expect } from "@playwright/test";
import { isWhole, openFirstPart, pick, reaches, snapshot, step } from "./game.js";
import { clickBesideTheMenu, test } from "./hosted.js";

/** Opens the title, and leaves each fetch of the rest for the test to answer. A request that blocks goes through. */
async function holdRest(page, site) {
  const [held, blocking] = [[], []];
  await page.route("**/rest*.wasm", (route) => {
    if (route.request().resourceType() !== "xhr") return held.push(route);
    blocking.push(route);
    return route.continue();
  });
  await openFirstPart(page, site.page, () => page.frames()[1]);
  await clickBesideTheMenu(page);
  const next = async () => {
    await expect.poll(() => held.length).toBe(1);
    return held.pop();
  };
  return { frame: page.frames()[1], next, blocking };
}

async function playing(frame) {
  await isWhole(frame);
  await step(frame, 1);
  await reaches(frame, "playing");
  return (await snapshot(frame)).stage;
}

test("the title plays without the rest, and the last choice waits for it behind the bar", async ({ page, site }) => {
  const { frame, next, blocking } = await holdRest(page, site);
  await step(frame, 120);
  await pick(page, "Valley", frame);
  await expect(frame.locator("#loaded")).toBeVisible();
  await page.keyboard.press("Escape");
  await step(frame, 1);
  await pick(page, "Play", frame);
  await expect(frame.locator("#loaded")).toBeVisible();

  await (await next()).continue();
  expect(await playing(frame)).toBe("river");
  expect(blocking).toEqual([]);
});

test("if the rest is refused, the title says so, and the next choice tries again", async ({ page, site, errors }) => {
  const { frame, next } = await holdRest(page, site);
  await pick(page, "Play", frame);
  await (await next()).fulfill({ status: 403 });
  await expect(frame.locator("#notice")).toContainText("WebAssembly file did not load (the server answered 403)");

  await step(frame, 1);
  await pick(page, "Play", frame);
  await (await next()).continue();
  expect(await playing(frame)).toBe("river");
  expect(errors.splice(0)).toEqual([expect.stringContaining("403")]);
});

test("a program that needs the rest before it has come gets its answer at once, or can ask again", async ({
  page,
  site,
  errors,
}) => {
  const { frame, next, blocking } = await holdRest(page, site);
  const hash = () => frame.evaluate(() => window.headwater.game.hash());
  await step(frame, 1);
  await next();
  await page.route("**/rest*.wasm", (route) => route.fulfill({ status: 403 }), { times: 1 });
  await expect(hash()).rejects.toThrow("the server answered 403");
  await step(frame, 8);
  await reaches(frame, "title");

  expect(await hash()).toMatch(/^[0-9a-f]+$/);
  expect(blocking).toHaveLength(1);
  expect(errors.splice(0)).toEqual([expect.stringContaining("403")]);
});

test("a player who chose another hero waits for the rest, and the page never blocks", async ({ page, site }) => {
  const kinds = [];
  page.on("request", (request) => /\/rest.*\.wasm$/.test(request.url()) && kinds.push(request.resourceType()));
  await page.addInitScript(() =>
    localStorage.setItem("headwater.wardrobe", JSON.stringify({ format: 1, chosen: "frog", fittings: {} })),
  );
  await openFirstPart(page, site.game, () => page);
  await reaches(page, "title");
  await expect(page.locator("#hero-name")).toHaveText("Frog");
  expect(kinds).toEqual(["fetch"]);
});

test("the title is up before all programs are compiled, and play waits for none", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { linkProgram } = WebGL2RenderingContext.prototype;
    window.linked = 0;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      window.linked += 1;
      linkProgram.call(this, program);
    };
  });
  const linked = () => page.evaluate(() => window.linked);
  await openFirstPart(page, `${site.game}?quality=medium`, () => page);
  const atTitle = await linked();
  await step(page, 8 * 8);
  const soonAfter = await linked();
  await isWhole(page);
  await pick(page, "Play");
  await playing(page);
  const atPlay = await linked();
  await step(page, 120);
  expect([atTitle < soonAfter, soonAfter < atPlay, await linked()]).toEqual([true, true, atPlay]);
});
