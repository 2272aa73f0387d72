// Every screen at the smallest sizes, with the longest things that it may hold. `SHOTS=folder` also saves each as a picture.

import { expect } from "@playwright/test";
import { finishRun, openStepped, pick, playOn, press, RULES, reopen, shows, step, store, test } from "./game.js";
import { faults } from "./layout.js";

const SIZES = [
  [640, 360],
  [320, 568],
  [390, 844],
];
const SEED = "wide words ".repeat(23).trim();
const NEWS = "Goal reached: Above the Flood — unlocks Kingfisher salmon";
const MODES = ["journey", "river", "highlands", "rooftops", "tower"];
/** The longest that each stage has. */
const CHEERS = {
  river: "10:00.0  +10.0",
  highlands: "Lost in the cloud",
  rooftops: "Forgiven, while you learn",
  tower: "The water wins",
};
const outcome = (mode, assisted) => ({ mode, seed: SEED, rules: RULES, assisted, value: 50_400, points: 0 });
const journey = (seed) => ({ rules: RULES, seed, easy: false, slowed: false, splits: [9, 99], deaths: 0, score: 0 });
const VETERAN = {
  "records.results": { results: MODES.flatMap((mode) => [outcome(mode, false), outcome(mode, true)]) },
  journey: { journey: journey(SEED), earlier: [..."abcdefghijkl"].map(journey) },
};

/** It runs in the page. It takes up a device, and shows a notice, and in play a cheer. */
function dress({ isPlaying, device, notice, cheer }) {
  // A large resize pauses a game.
  window.step(0);
  const types = ["pointerdown", "pointerup"];
  for (const type of types) dispatchEvent(new PointerEvent(type, { pointerType: device }));
  if (isPlaying) document.querySelector("[data-action=resume]").click();
  for (const [id, text] of Object.entries({ notice, cheer })) {
    document.getElementById(id).textContent = text;
    document.getElementById(id).animate({ opacity: [1, 1] }, { duration: 9000, id: "held" });
  }
}

/** Checks the screen that is up at each size, with a notice over it. A HUD is checked with touch controls too. */
async function check(page, name, cheer = "") {
  const isPlaying = (await page.locator("html").getAttribute("data-screen")) === "playing";
  // Each check starts at the size at which the last ended.
  for (const [width, height] of SIZES.reverse()) {
    await page.setViewportSize({ width, height });
    for (const device of isPlaying ? ["touch", "mouse"] : ["mouse"]) {
      const scene = JSON.stringify({ isPlaying, device, notice: NEWS, cheer });
      const found = await page.evaluate(`(${dress})(${scene}); (${faults})()`);
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}-${device}-${width}.png` });
      expect.soft(found, `${name} by ${device} at ${width}x${height}`).toEqual([]);
    }
  }
}

test.beforeEach(async ({ page }) => {
  await openStepped(page, "?quality=low");
  await store(page, VETERAN);
});

test("no menu overlaps itself or is cut off", async ({ page }) => {
  await reopen(page);
  await check(page, "title");
  for (const path of [["Continue"], ["Valley", "River"], ["Records"], ["Wardrobe"], ["Options", "Keys"]]) {
    for (const name of path) {
      await pick(page, name);
      await check(page, name);
    }
    await press(page, ...path.map(() => "Escape"));
  }
  await pick(page, "Seed or code");
  await page.locator("#seed-field").fill(SEED);
  await page.locator("#code-field").fill("0000 0000 0000 0000");
  await press(page, "Enter");
  await check(page, "seeds");
  await pick(page, "Choose a stage");
  await check(page, "modes");
  await press(page, "Escape");
  await page.evaluate(() => {
    const button = Object.assign(document.createElement("button"), { hidden: true });
    Object.assign(button.dataset, { action: "type", field: "seed-field" });
    document.body.appendChild(button).click();
  });
  await shows(page, "letters");
  await check(page, "letters");
  await press(page, "Escape", "Escape");
  await pick(page, "Workshop");
  await shows(page, "workshop");
  await check(page, "workshop");
});

test("the keys reach the last of the bests", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await pick(page, "Records");
  await expect(page.locator(".panel:has(#bests)")).toHaveAttribute("data-more", "below");
  const last = page.locator("#bests button").last();
  await expect(last).not.toBeInViewport();
  await press(page, ...Array(9).fill("ArrowDown"));
  const [row, panel] = [await last.boundingBox(), await page.locator(".panel:has(#bests)").boundingBox()];
  expect(row.y + row.height).toBeLessThanOrEqual(panel.y + panel.height);
});

test("no HUD, pause or results does, in a challenge on a long seed with storage full", async ({ page }) => {
  await pick(page, "Records");
  const codes = await page.locator("#bests li:nth-child(odd) > :last-child").allTextContents();
  await press(page, "Escape");
  const lastLeg = { ...journey(SEED), slowed: true, splits: [40_000, 80_000, 120_000], challenge: codes[0] };
  await store(page, { settings: { settings: { speed: 0.9, captions: true } }, journey: { journey: lastLeg } });
  await reopen(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  for (const [i, mode] of MODES.entries()) {
    await pick(page, mode === "journey" ? "Continue" : "Seed or code");
    if (mode !== "journey") {
      await page.locator("#code-field").fill(codes[i]);
      await press(page, "Enter");
    }
    await step(page, 100);
    if (mode === "tower")
      await page.addStyleTag({ content: "#stealth { display: block !important; width: 6em; height: 1.3em }" });
    await check(page, `${mode}-hud`, CHEERS[mode]);
    await press(page, "Escape");
    await check(page, `${mode}-paused`);
    await press(page, "Enter");
    await (["rooftops", "tower"].includes(mode) ? finishRun(page, 600).then(() => step(page, 1)) : playOn(page));
    await check(page, `${mode}-results`);
    await press(page, "Escape");
  }
  await check(page, "title-unsaved");
});
