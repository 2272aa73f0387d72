// Each stage in WebKit, in real time, from the release zip; and a record that outlasts the page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { WEBKIT } from "../../scripts/lib/browsers.js";
import { need } from "../../scripts/lib/find.js";
import { zipSite } from "../../scripts/lib/itch.js";
import { portal } from "../../scripts/lib/portal.js";
import { checkMoment, shootMoment } from "../support/film.js";
import { wayTo } from "../support/menus.js";
import { openWebKit } from "./webdriver.js";

const ENTER = "\uE007";
const ARROWS = { Left: "\uE012", Up: "\uE013", Right: "\uE014", Down: "\uE015" };

const site = await portal(zipSite(), { width: 0, height: 0 });
const page = await openWebKit(need(WEBKIT));
after(() => page.close().finally(site.close));

const shows = (screen) => page.until((screen) => document.documentElement.dataset.screen === screen, screen);
const click = (selector) => page.evaluate((selector) => document.querySelector(selector).click(), selector);

async function open() {
  await page.goto(`${site.game}?seed=webkit&quality=medium`);
  await shows("title");
  await page.until(() => "whole" in document.documentElement.dataset);
}

async function pick(name) {
  for (let steps = 0; await page.evaluate(wayTo, name); steps++) {
    assert.ok(steps < 30, `there is no ${name}`);
    await page.press(ARROWS[await page.evaluate(wayTo, name)]);
  }
  await page.press(ENTER);
}

/** How many colours the next frame has in its middle. This callback comes after the game's, which has then drawn. */
async function colours() {
  await new Promise(requestAnimationFrame);
  const [canvas, pixels] = [document.getElementById("game"), new Uint8Array(96 * 96 * 4)];
  const gl = canvas.getContext("webgl2");
  gl.readPixels(canvas.width / 2 - 48, canvas.height / 2 - 64, 96, 96, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return gl.getError() === gl.NO_ERROR ? new Set(new Uint32Array(pixels.buffer)).size : 0;
}

await page.resize({ width: 480, height: 310 });
await open();

for (const name of ["River", "Highlands", "Rooftops", "Tower"]) {
  test(`${name} is drawn`, async () => {
    await pick("Valley");
    await shows("stages").then(() => pick(name));
    if (name === "River") await shows("races").then(() => pick("Against the clock"));
    await shows("playing");
    await page.until(() => window.headwater.game.snapshot().tick > 16);
    assert.equal(await page.evaluate(() => window.headwater.game.snapshot().stage), name.toLowerCase());
    assert.ok((await page.evaluate(colours)) > 200);
    await click("#paused [data-action=title]");
    await shows("title");
  });
}

test("a run's score is among the bests after a reload", async () => {
  await pick("Valley");
  await shows("stages").then(() => pick("Rooftops"));
  await shows("playing");
  const score = await page.evaluate(() => {
    const { game } = window.headwater;
    for (let i = 0; i < 1200; i++) game.tick(Uint32Array.of(game.botInput(0)));
    while (game.snapshot().status === "playing") game.tick(Uint32Array.of(0));
    return game.snapshot().players[0].score;
  });
  await shows("results");
  await open();
  await click("[data-menu=records]");
  await shows("records");
  const bests = await page.evaluate(() => document.getElementById("records").textContent);
  assert.ok(score > 0 && bests.replaceAll(",", "").includes(score), `${score} is not in ${bests}`);
});

test("it makes a video", async () => {
  await open();
  await checkMoment(await page.evaluate(shootMoment));
});
