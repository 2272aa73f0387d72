// Each stage in Firefox, in real time, from the release zip in a host's page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { FIREFOX } from "../../scripts/lib/browsers.js";
import { need } from "../../scripts/lib/find.js";
import { zipSite } from "../../scripts/lib/itch.js";
import { portal } from "../../scripts/lib/portal.js";
import { CHANCE, fixChance } from "../support/chance.js";
import { checkMoment, shootMoment } from "../support/film.js";
import { wayTo } from "../support/menus.js";

const size = { width: 480, height: 270 };
const site = await portal(zipSite(), size);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: need(FIREFOX),
  // Headless, it has no WebGL without a GPU.
  headless: false,
  defaultViewport: { width: size.width + 20, height: size.height + 40 },
  protocolTimeout: 90_000,
  extraPrefsFirefox: { "webgl.force-enabled": true },
});
after(() => browser.close().finally(site.close));

const [page, errors] = [await browser.newPage(), []];
page.on("pageerror", (error) => errors.push(error.message));
page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
await page.evaluateOnNewDocument(fixChance, CHANCE);
// A picture can be read only in the frame that drew it.
await page.evaluateOnNewDocument(() => {
  const request = requestAnimationFrame;
  const then = (callback) => (now) => [callback(now), window.afterFrame?.()];
  window.requestAnimationFrame = (callback) => request(then(callback));
});
await page.goto(site.page);
const frame = await page.waitForFrame((it) => it.url() === site.game);

const until = (isDone, ...args) => frame.waitForFunction(isDone, { timeout: 60_000, polling: 50 }, ...args);
const shows = (screen) => until((screen) => document.documentElement.dataset.screen === screen, screen);

async function pick(name) {
  for (let steps = 0; await frame.evaluate(wayTo, name); steps++) {
    assert.ok(steps < 30, `there is no ${name}`);
    await page.keyboard.press(`Arrow${await frame.evaluate(wayTo, name)}`);
  }
  await page.keyboard.press("Enter");
}

/** How many colours the next frame has in its middle. */
function colours() {
  const count = (resolve) => {
    const [canvas, pixels] = [document.getElementById("game"), new Uint8Array(96 * 96 * 4)];
    const gl = canvas.getContext("webgl2");
    gl.readPixels(canvas.width / 2 - 48, canvas.height / 2 - 64, 96, 96, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    resolve(gl.getError() === gl.NO_ERROR ? new Set(new Uint32Array(pixels.buffer)).size : 0);
  };
  const counted = new Promise((resolve) => Object.assign(window, { afterFrame: () => count(resolve) }));
  return counted.finally(() => delete window.afterFrame);
}

await shows("title");
await until(() => "whole" in document.documentElement.dataset);
// Beside the menu, which gives the frame the keys.
await page.mouse.click(size.width - 6, 36);

for (const [name, key, event] of [
  ["River", " ", "leap"],
  ["Highlands", " ", "jump"],
  ["Rooftops", "ArrowLeft", "lane"],
  ["Tower", "KeyJ", "windUp"],
]) {
  test(`${name} is drawn, and answers a key`, async () => {
    await pick("Valley");
    await shows("stages").then(() => pick(name));
    if (name === "River") await shows("races").then(() => pick("Against the clock"));
    await shows("playing");
    await page.keyboard.press(key);
    await until((type) => window.headwater.game.drainEvents().some((it) => it.type === type), event);
    await until(() => window.headwater.game.snapshot().tick > 40);
    assert.equal(await frame.evaluate(() => window.headwater.game.snapshot().stage), name.toLowerCase());
    assert.ok((await frame.evaluate(colours)) > 200);
    assert.deepEqual(errors, []);
    // From a pause or from the results of a run that has ended meanwhile.
    await frame.evaluate(() => document.querySelector("#paused [data-action=title]").click());
    await shows("title");
  });
}

test("it makes a video with sound", async () => {
  await checkMoment(await frame.evaluate(shootMoment));
  assert.deepEqual(errors, []);
});
