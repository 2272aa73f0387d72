// What a player has earned or made stays, and the page says only what is so about it.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { dummy } from "../../scripts/lib/dummy.js";
import {
  crash,
  drop,
  openStepped,
  pick,
  playOn,
  press,
  RULES,
  reaches,
  reopen,
  shows,
  snapshot,
  step,
  store,
  stored,
  test,
} from "./game.js";

const TITLE = "?seed=test&quality=low";
const JOURNEY = { mode: "journey", seed: "dawn", rules: RULES, assisted: false, value: 72_000, points: 0 };
const fixture = (name) => readFileSync(new URL(`../view/fixtures/${name}-1.json`, import.meta.url));

test("a second journey leaves the first, and each goes on with its challenge and today's options", async ({ page }) => {
  await openStepped(page, TITLE);
  await store(page, { "records.results": { results: [JOURNEY] } });
  await pick(page, "Records");
  await expect(page.locator("#bests")).toContainText("silver 20:00.0");
  const code = await page.locator("#bests .given").last().textContent();
  await press(page, "Escape");
  await pick(page, "Seed or code");
  await page.locator("#code-field").fill(code);
  await press(page, "Enter", "Escape");
  await expect(page.locator("#saved-note")).toHaveText("Your journey is saved from its first checkpoint on.");
  await press(page, "Enter");
  await playOn(page, 1);
  await press(page, "Escape");
  await expect(page.locator("#saved-note")).toHaveText(
    "Your journey is saved at its last checkpoint in the highlands.",
  );
  await pick(page, "Title");
  await pick(page, "New journey");
  await playOn(page, 1);

  await store(page, { settings: { settings: { easy: true } } });
  await reopen(page);
  await pick(page, "Continue");
  await expect(page.locator("#underway .row > small")).toHaveText(["test", "dawn"]);
  await press(page, "ArrowDown", "Enter");
  expect(await snapshot(page)).toMatchObject({ seed: "dawn", stage: "highlands" });
  await expect(page.locator("#race-target")).toHaveText(/To beat: 20:00.0\s+An assisted game cannot beat it/);
  await playOn(page, 4);
  await reaches(page, "playing");
  await reopen(page);
  await expect(page.locator("#continue")).toHaveText("Continue highlands");
  await pick(page, "Records");
  await expect(page.locator("#bests")).toContainText(/journey assistedgold/);
});

test("a speed chosen in the pause waits for the next run, which has a best of its own", async ({ page }) => {
  await openStepped(page, TITLE);
  await store(page, { "records.rooftops": { bests: [{ rules: RULES, score: 1, metres: 1, seed: "a" }] } });
  await pick(page, "Rooftops");
  await press(page, "Escape");
  await pick(page, "Options");
  await page.getByRole("button", { name: "Less: Game speed" }).dispatchEvent("click");
  await press(page, "Escape", "Enter");
  await crash(page);
  const score = await page.locator("#final-score").textContent();
  await expect(page.locator("#verdict")).toHaveText("New best");
  await expect(page.locator("#remarks")).toHaveText(/^Stopped by a chimney/);
  await expect(page.locator("#final-best")).toHaveText(`Best ${score} points`);
  await press(page, "Enter");
  await crash(page);
  await expect(page.locator("#final-best")).toHaveText(`Assisted best ${score} points`);
});

test("a lost race gives the player no time, and two players each have their drops", async ({ page }) => {
  await openStepped(page, "?stage=river&seed=test&quality=low&rival=3&numEvents=1");
  await page.evaluate(() => {
    const { game } = window.headwater;
    while (game.snapshot().status === "playing") game.tick(Uint32Array.of(0x2_0000));
  });
  await step(page, 1);
  await expect(page.locator("#final-score")).toHaveText(/^\d+ m short$/);
  await expect(page.locator("#figures")).toContainText("rival's time");

  await reopen(page, "?stage=river&seed=test&quality=low&players=2");
  await page.evaluate(() => {
    const { game } = window.headwater;
    for (let i = 0; i < 900; i++) game.tick(Uint32Array.of(0x2_0000, game.botInput(1)));
  });
  await step(page, 1);
  const [red, gold] = (await snapshot(page)).players.map(({ drops }) => String(drops));
  expect(gold).not.toBe(red);
  await expect(page.locator("#race-drops, #second-count")).toHaveText([red, gold]);
});

test("a file goes to its own place wherever it is given, and never ends a game", async ({ page }) => {
  await openStepped(page, "?stage=river&seed=test&quality=low");
  await step(page, 30);
  const notice = page.locator("#notice");
  for (const [files, words] of [
    [{ "list.json": "[1]" }, "list.json: This file is not a preset of this game."],
    [{ "renamed.txt": fixture("preset") }, /^Côte .* is saved among the Workshop's presets$/],
    [{ "backup.json": fixture("save") }, "Imported"],
  ]) {
    await drop(page, files);
    await expect(notice).toHaveText(words);
    await shows(page, "paused");
  }
  expect((await stored(page, "workshop")).presets).toHaveLength(1);
  expect((await stored(page, "records.rooftops")).bests[0].score).toBe(8338);

  await page.setInputFiles("#backup-picker", { name: "hero.glb", mimeType: "", buffer: Buffer.from(dummy()) });
  await shows(page, "wardrobe");
  await expect(page.locator("#hero-name")).toHaveText("hero");
  await press(page, "Enter");
  await shows(page, "playing");
  expect(await snapshot(page)).toMatchObject({ stage: "river", seed: "test" });
  expect((await snapshot(page)).tick).toBeGreaterThanOrEqual(30);

  await press(page, "Escape");
  await pick(page, "Title");
  await page.setInputFiles("#picker", { name: "mine.json", mimeType: "", buffer: fixture("preset") });
  await shows(page, "workshop");
  await expect(page.locator("#preset-title")).toContainText("Côte");
});
