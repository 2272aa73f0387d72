// Progress in a frame that cannot keep it.

import { expect } from "@playwright/test";
import { FLAGS, needChrome } from "../../scripts/lib/chrome.js";
import { crash, openStepped, pick, stored } from "./game.js";
import { openHosted, test } from "./hosted.js";

// Only the whole browser blocks the storage of another site's frame in a private window.
test.use({ launchOptions: { executablePath: needChrome(), args: FLAGS } });

test("a frame that cannot keep progress says so, and hands it to a tab of its own", async ({ page, site }) => {
  const frame = await openHosted(page, site);
  await expect(frame.locator("#safekeeping")).toBeVisible();
  await pick(page, "Rooftops", frame);
  await crash(frame);
  const score = Number(await frame.locator("#final-score").textContent());
  await frame.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
  await page.context().addInitScript(() => Object.assign(window, { requestAnimationFrame() {} }));
  const { x, y } = await frame.getByRole("button", { name: "Keep it in its own tab" }).boundingBox();
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.mouse.click(x + 9, y + 9)]);
  await expect(tab.locator("#notice")).toHaveText("Your progress is kept in this tab");
  expect((await stored(tab, "records.rooftops")).bests).toMatchObject([{ score }]);
});

test("WebKit's frames, which take writes and forget them, get the same offer", async ({ page, site }) => {
  await openStepped(page, site.sameSitePage, () => page.frames()[1]);
  await expect(page.frames()[1].locator("#safekeeping")).toBeHidden();
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  await openStepped(page, site.sameSitePage, () => page.frames()[1]);
  await expect(page.frames()[1].getByRole("button", { name: "Keep it in its own tab" })).toBeVisible();
});
