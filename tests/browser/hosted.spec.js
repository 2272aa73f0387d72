// The game as a portal hosts it: from a deep folder of another origin, in a frame on a page that scrolls.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { DIST } from "../../scripts/lib/site.js";
import { events, openStepped, reaches, snapshot, step, test } from "./game.js";

/** Both are answered by the test itself. */
const HOST = "http://portal.test/";
const FOLDER = "http://files.test/html/1234/";

const clickBesideTheMenu = (page) => page.locator("iframe").click({ position: { x: 314, y: 6 } });

async function startHosted(page) {
  const body = `<body style="height: 9000px; margin: 0"><h1>Portal</h1>
    <iframe src="${FOLDER}index.html" width="320" height="180"></iframe>`;
  await page.route("**/*", (route) => {
    const url = route.request().url();
    if (url === HOST) return route.fulfill({ contentType: "text/html", body });
    const path = join(DIST, url.slice(FOLDER.length));
    return route.fulfill(url.startsWith(FOLDER) && existsSync(path) ? { path } : { status: 403 });
  });
  await openStepped(page, HOST, () => page.frames()[1]);
  const frame = page.frames()[1];
  await clickBesideTheMenu(page);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await step(frame, 1);
  await reaches(frame, "playing");
  return frame;
}

test("held keys play the game and do not scroll the host", async ({ page }) => {
  const frame = await startHosted(page);
  for (const key of ["Space", "Space", "ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.down(key);
  await step(frame, 8);
  expect(await events(frame)).toEqual(expect.arrayContaining(["jump", "dive"]));
  await page.screenshot();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a click on the host pauses and lets go of the keys, and a click back restores them", async ({ page }) => {
  const frame = await startHosted(page);
  await page.keyboard.down("ArrowLeft");
  await page.mouse.click(400, 10);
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

test("it plays on while the frame has no size", async ({ page }) => {
  const frame = await startHosted(page);
  for (const size of [0, 200]) {
    await page.evaluate((size) => Object.assign(document.querySelector("iframe"), { width: size, height: size }), size);
    await expect.poll(() => frame.evaluate(() => innerWidth)).toBe(size);
    await step(frame, 2);
  }
  await reaches(frame, "playing");
  expect((await snapshot(frame)).tick).toBe(5);
});
