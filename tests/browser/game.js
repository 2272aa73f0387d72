// What the browser tests share. They wait on ticks and states, never on seconds.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { CHANCE, fixChance } from "../support/chance.js";
import { isInValley, wayTo } from "../support/menus.js";
import { drawOnRequest } from "./drawing.js";

/** The version of the rules that a stored record needs in order to count. */
export const RULES = Number(/RULES_VERSION: u32 = (\d+)/.exec(readFileSync("src/sim/mod.rs", "utf8"))[1]);
export const RUN = "?stage=rooftops&seed=test&quality=low";

/** Fails on any console error that the test has not taken from `errors`, and on a request to another origin. */
export const test = base.extend({
  context: async ({ context }, use) => {
    await context.addInitScript(fixChance, CHANCE);
    await context.addInitScript(drawOnRequest);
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
export const screenOf = (page) => page.locator("html").getAttribute("data-screen");
export const snapshot = (page) => page.evaluate(() => window.headwater.game.snapshot());
/** The types of what has happened since the last call, less the note of what was met for the first time. */
export const events = (page) =>
  page.evaluate(() => window.headwater.game.drainEvents().flatMap(({ type }) => (type === "meet" ? [] : [type])));

/** Has the bot play `ticks` through the tick API, and then leaves the run to crash. */
export function finishRun(page, ticks) {
  return page.evaluate((ticks) => {
    const { game } = window.headwater;
    for (let i = 0; i < ticks; i++) game.tick(Uint32Array.of(game.botInput(0)));
    while (game.snapshot().status === "playing") game.tick(Uint32Array.of(0));
  }, ticks);
}

/** Plays a run with no key pressed to its end, a frame at a time as a person does. */
export async function crash(page) {
  await page.evaluate(() => {
    while (window.headwater.game.snapshot().status === "playing") window.step(8000 / 60);
  });
  await reaches(page, "results");
}

/** Has the bot play through the tick API until so many stages of a journey are done, or the game is over. */
export async function playOn(page, stages = 5) {
  await page.evaluate((stages) => {
    const { game } = window.headwater;
    const isDone = ({ status, journey }) => status !== "playing" || journey?.splits.length >= stages;
    while (!isDone(game.snapshot())) for (let i = 0; i < 30; i++) game.tick(Uint32Array.of(game.botInput(0)));
  }, stages);
  await step(page, 2);
}

/** Presses keys, with a frame after each. */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await step(page, 1);
  }
}

/** Waits for a screen that comes up once something has loaded. */
export function shows(page, screen) {
  const shown = async () => {
    await step(page, 1);
    return screenOf(page);
  };
  return expect.poll(shown).toBe(screen);
}

/** Puts values in storage, by their keys less the prefix, for the next load. */
export function store(page, values) {
  return page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(`headwater.${key}`, JSON.stringify({ format: 1, ...value }));
  }, values);
}

/** The value under a key less its prefix. */
export const stored = (page, key) => page.evaluate((key) => JSON.parse(localStorage.getItem(`headwater.${key}`)), key);

/** Drops files on the page, each a text or a buffer under its name. */
export async function drop(page, files) {
  const list = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]);
  await page.evaluate((list) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of list)
      dataTransfer.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, list);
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

/** Goes by the arrow keys to the button whose name starts so, by way of the title's Valley if need be, and presses it. */
export async function pick(page, name, frame = page) {
  if (isInValley(name, await screenOf(frame))) await pick(page, "Valley", frame);
  await pickNow(page, name, frame);
  await step(frame, 1);
}

/** The same on the screen that is up, in a page whose frames come by themselves. */
export async function pickNow(page, name, frame = page) {
  for (let steps = 0; ; steps++) {
    const way = await frame.evaluate(wayTo, name);
    if (!way) break;
    expect(steps).toBeLessThan(30);
    await page.keyboard.press(`Arrow${way}`);
  }
  await page.keyboard.press("Enter");
}
