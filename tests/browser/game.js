// What the browser tests share. They wait on ticks and states, never on seconds.

import { test as base, expect } from "@playwright/test";
import { CHANCE, fixChance } from "../support/chance.js";

export const RUN = "?stage=rooftops&seed=test&quality=low";

/** Fails on any console error that the test has not taken from `errors`, and on a request to another origin. */
export const test = base.extend({
  context: async ({ context }, use) => {
    await context.addInitScript(fixChance, CHANCE);
    await use(context);
  },
  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.on("request", (request) => {
        const [url, from] = [request.url(), request.frame().url()];
        const isOwn = request.isNavigationRequest() || !url.startsWith("http") || url.startsWith(new URL(from).origin);
        if (!isOwn) errors.push(`request to ${url}`);
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const reaches = (page, state) => expect(page.locator("html")).toHaveAttribute("data-state", state);
export const snapshot = (page) => page.evaluate(() => window.headwater.game.snapshot());
export const events = (page) => page.evaluate(() => window.headwater.game.drainEvents().map((event) => event.type));

/** Has the bot play `ticks` through the tick API, and then leaves the run to crash. */
export function finishRun(page, ticks) {
  return page.evaluate((ticks) => {
    const { game } = window.headwater;
    for (let i = 0; i < ticks; i++) game.tick(Uint32Array.of(game.botInput(0)));
    while (game.snapshot().status === "playing") game.tick(Uint32Array.of(0));
  }, ticks);
}

/** Waits for all of the wasm, before which a choice in a menu would be put off. */
export const isWhole = (page) => expect(page.locator("html")).toHaveAttribute("data-whole");

/** Opens the game with frames that come only when `step` asks, so that keys land on known ticks. */
export async function openStepped(page, address, within = () => page) {
  await openFirstPart(page, address, within);
  await isWhole(within());
}

/** The same, without waiting for the rest of the wasm. */
export async function openFirstPart(page, address, within) {
  await page.addInitScript(() => {
    let [now, waiting] = [0, []];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.step = (milliseconds) => {
      now += milliseconds;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
    };
  });
  await page.goto(address);
  await hasStarted(within);
  await step(within(), 0);
}

/** Loads a stepped page again, or another address in it, and plays its first frame. */
export async function reopen(page, address = page.url()) {
  await page.goto(address);
  await hasStarted(() => page);
  await step(page, 1);
  await isWhole(page);
}

const hasStarted = (within) => expect.poll(() => within().evaluate(() => Boolean(window.headwater))).toBe(true);

/** Plays `ticks` in as few frames as the page allows. */
export function step(page, ticks) {
  return page.evaluate((ticks) => {
    for (let left = ticks; left > 8; left -= 8) window.step(8000 / 60 + 1e-6);
    window.step((((ticks - 1) % 8) + 1) * (1000 / 60) + 1e-6);
  }, ticks);
}

/** Steps down a menu with the keyboard to the button whose name starts so, and presses it. */
export async function pick(page, name, frame = page) {
  const isChosen = () =>
    frame.evaluate((name) => document.querySelector(".chosen")?.textContent.startsWith(name), name);
  for (let steps = 0; !(await isChosen()); steps++) {
    expect(steps).toBeLessThan(30);
    await page.keyboard.press("ArrowDown");
  }
  await page.keyboard.press("Enter");
  await step(frame, 1);
}
