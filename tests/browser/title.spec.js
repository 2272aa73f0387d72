// The title's one large button, what is grouped behind it, and the type that it is set in.

import { expect } from "@playwright/test";
import { A, fingers, plugIn } from "./devices.js";
import {
  openFirstPart,
  openStepped,
  pick,
  press,
  RULES,
  RUN,
  reaches,
  reopen,
  snapshot,
  step,
  store,
  stored,
  test,
} from "./game.js";
import { faults } from "./layout.js";

const TITLE = "?seed=test&quality=low";
const SAVED = { rules: RULES, seed: "dawn", easy: false, slowed: false, splits: [9000], deaths: 0, score: 0 };

/** Expects the button of this name to be the chosen one, and to be twice the size of any other. */
async function leadsWith(page, name) {
  await expect(page.locator(".chosen")).toHaveText(name);
  const areas = await page
    .locator("#title button:visible")
    .evaluateAll((all) => all.map((button) => button.offsetWidth * button.offsetHeight));
  expect(areas[0]).toBeGreaterThan(2 * Math.max(...areas.slice(1)));
}

test("a newcomer is on the journey after one press of a key, a pad or a finger", async ({ page }) => {
  await openStepped(page, TITLE);
  for (const play of [
    () => press(page, "Enter"),
    () => plugIn(page).then((pad) => pad.press(A)),
    () => fingers(page).then((hand) => hand.pick("Play")),
  ]) {
    await leadsWith(page, "Play");
    await play();
    await reaches(page, "playing");
    expect(await snapshot(page)).toMatchObject({ stage: "river", journey: { splits: [] } });
    await reopen(page);
  }
});

test("a saved journey leads with Continue, and neither a mashed Enter nor a double click loses it", async ({
  page,
}) => {
  await openStepped(page, TITLE);
  await store(page, { journey: { journey: SAVED } });
  for (const go of [() => press(page, ...Array(8).fill("Enter")), () => page.locator("#continue").dblclick()]) {
    await reopen(page);
    await leadsWith(page, "Continue highlands");
    await expect(page.locator("#journey")).toHaveText("New journey");
    await go();
    await step(page, 1);
    await reaches(page, "playing");
    expect(await snapshot(page)).toMatchObject({ seed: "dawn", stage: "highlands" });
    expect((await stored(page, "journey")).journey).toMatchObject({ seed: "dawn", splits: [9000] });
  }
});

test("the arrows go by place, and the valley remembers what was chosen", async ({ page }) => {
  await openStepped(page, TITLE);
  for (const [key, name] of [
    ["ArrowUp", "Options"],
    ["ArrowLeft", "Records"],
    ["ArrowUp", "Play"],
    ["ArrowDown", "Valley"],
    ["Enter", "Journey"],
    ["ArrowRight", "Daily"],
    ["ArrowRight", "Seed or code"],
    ["Escape", "Play"],
    ["ArrowDown", "Valley"],
    ["Enter", "Seed or code"],
  ]) {
    await press(page, key);
    await expect(page.locator(".chosen"), key).toContainText(name);
  }
});

test("a stage's banner has its best under today's rules, and else its hour", async ({ page }) => {
  await openStepped(page, TITLE);
  const best = (mode, value, more) => ({ mode, seed: "a", rules: RULES, assisted: false, value, points: 0, ...more });
  const results = [
    best("river", 6000, { rules: RULES - 1 }),
    ...[best("rooftops", 1200), best("rooftops", 9000, { assisted: true })],
    best("tower", 7, { assisted: true }),
  ];
  await store(page, { "records.results": { results } });
  await pick(page, "Valley");
  await expect(page.locator("#stages small")).toHaveText([
    "Dawn",
    "Noon",
    "Best 1,200 points",
    "Assisted best floor 7",
  ]);
});

test("there is room for more modes, and the title leaves the hero's half clear", async ({ page }) => {
  await openStepped(page, TITLE);
  await store(page, { journey: { journey: SAVED } });
  await reopen(page);
  await page.evaluate(() => {
    for (const part of [".ways button", ".ways button"]) {
      const first = document.querySelector(`#stages ${part}`);
      first.after(first.cloneNode(true));
    }
  });
  for (const [width, height] of [
    [640, 360],
    [390, 844],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(faults)).toEqual([]);
    const boxes = await page
      .locator("#title > :visible")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
    for (const { right, top } of boxes) expect(width > height ? right / width : 1 - top / height).toBeLessThan(0.56);

    await pick(page, "Valley");
    expect(await page.evaluate(faults)).toEqual([]);
    for (const button of await page.locator("#stages button:visible").all())
      await expect(button).toBeInViewport({ ratio: 0.99 });
    await press(page, "Escape");
  }
});

test("the title asks for neither the posters nor the lighter font before it is up", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(...(request.url().match(/(poster|text|heavy)(?=-)/g) ?? [])));
  // The page fetches the rest from a timer, once the title has been drawn.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await openFirstPart(page, TITLE, () => page);
  await step(page, 2);
  await page.evaluate(() => document.fonts.ready);
  await reaches(page, "title");
  expect(asked).toEqual(["heavy"]);
  await page.clock.resume();
  await expect.poll(() => asked.toSorted()).toEqual(["heavy", ...Array(5).fill("poster"), "text"]);
});

test("both weights of the typeface load, and all their digits are as wide in the HUD", async ({ page }) => {
  await openStepped(page, RUN);
  const { loaded, widths } = await page.evaluate(async () => {
    const width = (weight, digit) => {
      const span = Object.assign(document.createElement("span"), { textContent: `${digit}:${digit}${digit}.${digit}` });
      span.style.cssText = `position: fixed; font-size: 100px; font-weight: ${weight}`;
      return document.querySelector(".tally.far").appendChild(span).offsetWidth;
    };
    await Promise.all([...document.fonts].map((font) => font.load()));
    return {
      loaded: [...document.fonts].map(({ status }) => status),
      widths: [500, 800].map((weight) => [...new Set([..."0123456789"].map((digit) => width(weight, digit)))]),
    };
  });
  expect(loaded).toEqual(Array(6).fill("loaded"));
  expect(widths.map(({ length }) => length)).toEqual([1, 1]);
  expect(widths[1][0]).toBeGreaterThan(widths[0][0]);
});

test("no menu moves for a player who has asked for less motion", async ({ page }) => {
  await openStepped(page, TITLE);
  const moving = () =>
    page.evaluate(() => {
      const isMoving = ({ animationName, transitionDuration }) =>
        animationName !== "none" || transitionDuration !== "0s";
      return [...document.querySelectorAll("#title *, #stages *, #paused *")].some((it) =>
        isMoving(getComputedStyle(it)),
      );
    });
  expect(await moving()).toBe(true);
  await store(page, { settings: { settings: { motion: "reduced" } } });
  await reopen(page);
  expect(await moving()).toBe(false);
});
