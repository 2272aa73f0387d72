// The valley, trials, shrines, replays and the saved journey, by keys, pad and touch.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { A, fingers, plugIn } from "./devices.js";
import { drop, openStepped, pick, press, RULES, reopen, shows, snapshot, step, store, stored, test } from "./game.js";
import { faults } from "./layout.js";

const TITLE = "?quality=low";
const TRIAL = "?trial=tiptoe&quality=low";
const SIZES = [
  [640, 360],
  [320, 568],
  [390, 844],
];

/** Has a bot play through the tick API, up to a shrine or the end, or for so many ticks. */
async function botPlays(page, bot = "botInput", ticks = Infinity) {
  await page.evaluate(
    ([bot, ticks]) => {
      const { game } = window.headwater;
      const goesOn = ({ status, journey }) => status === "playing" && !journey?.offer;
      for (let i = 0; i < ticks && goesOn(game.snapshot()); i++) game.tick(Uint32Array.of(game[bot](0)));
    },
    [bot, ticks],
  );
  await step(page, 2);
}

async function fitsEverySize(page, name) {
  for (const [width, height] of SIZES.reverse()) {
    await page.setViewportSize({ width, height });
    expect.soft(await page.evaluate(faults), `${name} at ${width}x${height}`).toEqual([]);
  }
}

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), pick(page, button)]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

test.use({ viewport: { width: 640, height: 360 } });

test("a medal opens the valley behind Play, where a pad finds the next trial and a shut one says why", async ({
  page,
}) => {
  await openStepped(page, TRIAL);
  await expect(page.locator("#medal-times li")).toHaveCount(3);
  await botPlays(page);
  await expect(page.locator("#verdict")).toHaveText("Tiptoe: silver");
  await expect(page.locator("#firsts")).toContainText("New to you: ");
  await expect(page.locator("#next")).toContainText("The trial Servants' Door");
  await fitsEverySize(page, "a trial's results");

  await reopen(page, TITLE);
  await press(page, "Enter");
  await shows(page, "stages");
  await expect(page.locator("[data-trial=tiptoe]")).toHaveAttribute("data-won", "silver");
  const pad = await plugIn(page);
  await pad.press(12);
  await expect(page.locator(".chosen")).toHaveClass(/trial|place/);
  await page.locator("[data-trial=crown-jewels]").focus();
  await pad.press(A);
  await expect(page.locator("#notice")).toHaveText("Crown Jewels opens with 32 more medals");
  await page.locator("[data-trial=first-falls]").focus();
  await pad.press(A);
  expect((await snapshot(page)).trial.id).toBe("first-falls");
  await press(page, "Escape");
  await pick(page, "Valley");
  await shows(page, "stages");
});

test("R starts a trial again, once however long it is held, in play and at the results", async ({ page }) => {
  await openStepped(page, TRIAL);
  await step(page, 100);
  await page.keyboard.down("r");
  await step(page, 1);
  await step(page, 40);
  expect((await snapshot(page)).tick).toBe(40);
  await page.keyboard.up("r");
  await botPlays(page, "expertInput");
  await expect(page.locator("#verdict")).toHaveText("Tiptoe: gold");
  await press(page, "r");
  await shows(page, "playing");
  await expect(page.locator("#medal-times li")).toHaveCount(4);
});

test("a replay is watched, scrubbed and saved, and a friend races it once it has been checked", async ({ page }) => {
  await openStepped(page, TRIAL);
  await botPlays(page, "expertInput");
  await step(page, 80);
  await pick(page, "Watch");
  await step(page, 61);
  await expect(page.locator("#replay-time")).toHaveText("0:01.0 / 0:29.3");
  await press(page, "Enter", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowLeft");
  await expect(page.locator("#replay-time")).toHaveText("0:03.0 / 0:29.3");
  await page.locator("#played").click();
  await step(page, 2);
  await expect(page.locator("#replay-time")).toHaveText(/^0:14\.\d/);
  await pick(page, "Free camera");
  await press(page, "ArrowRight", "ArrowUp");
  await expect(page.locator(".chosen")).toHaveText("Leave it here");
  await press(page, "Enter");
  await fitsEverySize(page, "the theatre");
  const [name, file] = await saved(page, "Save");
  expect(name).toBe("headwater-tiptoe-0-29-3.replay");
  await press(page, "Escape");
  await shows(page, "results");

  await page.evaluate(() => localStorage.clear());
  await reopen(page, TITLE);
  await drop(page, { "cut.replay": file.subarray(0, -9) });
  await expect(page.locator("#notice")).toHaveText("cut.replay: This replay is damaged. Ask for the file again.");
  await drop(page, { "renamed.txt": file });
  await shows(page, "replay");
  await expect(page.locator("#replay")).toContainText("0:29.3 Checked");
  await fitsEverySize(page, "a friend's replay");
  await press(page, "Enter");
  await expect(page.locator("#hud-best")).toHaveText("To beat: 0:29.3");
  await botPlays(page);
  await expect(page.locator("#verdict")).toHaveText("Challenge stands");
  await press(page, "Escape");
  await pick(page, "Records");
  await page.getByRole("button", { name: "Watch: Tiptoe" }).click();
  await shows(page, "theatre");
});

test("a shrine waits out a mashed key and a pause, and the journey goes on from its checkpoint", async ({ page }) => {
  await openStepped(page, "?stage=journey&seed=a&quality=low");
  await botPlays(page);
  await shows(page, "shrine");
  const { journey } = await snapshot(page);
  for (let i = 0; i < 12; i++) await step(page, 15).then(() => press(page, "Space"));
  await press(page, "Escape", "Enter");
  await shows(page, "shrine");
  await fitsEverySize(page, "a shrine");
  await step(page, 700);
  expect((await snapshot(page)).journey).toEqual(journey);
  const ware = journey.offer.findIndex(({ price }) => price <= journey.purse);
  await page.locator(".ware").nth(ware).click();
  await shows(page, "playing");
  await expect(page.locator("#charms i")).toHaveCount(1);

  await page.evaluate(() => {
    const { game } = window.headwater;
    const splits = () => game.snapshot().players[0].splits.length;
    for (const before = splits(); splits() === before; ) game.tick(Uint32Array.of(game.botInput(0)));
  });
  await step(page, 30);
  await press(page, "Escape");
  await expect(page.locator("#saved-note")).toContainText("saved at its last checkpoint in the river");
  const { time } = (await stored(page, "journey")).journey.checkpoint;
  await reopen(page, TITLE);
  await press(page, "Enter");
  await shows(page, "playing");
  const restored = (await snapshot(page)).journey;
  expect(restored.charms).toEqual([journey.offer[ware].charm]);
  expect(restored.time - time).toBeLessThan(5);
  expect(time).toBeGreaterThan(journey.time);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("a veteran's valley, daily, missions, almanac and droughts fit, and work by touch", async ({ page }) => {
    await openStepped(page, TITLE);
    const won = (drought) => ({
      mode: "journey",
      seed: "a",
      rules: RULES,
      assisted: false,
      value: 9e4,
      points: 0,
      drought,
    });
    await store(page, {
      "records.results": { results: [0, 1, 2, 3, 4, 5, 6].map(won) },
      almanac: { met: ["river/seal"] },
      trials: { trials: { "first-falls": { medals: 4, rules: RULES, splits: [] } } },
    });
    const hand = await fingers(page);
    await hand.pick("Valley");
    await page.locator("[data-trial=first-falls]").focus();
    await fitsEverySize(page, "the valley");
    for (const name of ["Daily", "Missions", "Almanac", "Journey"]) {
      await hand.pick(name);
      await step(page, 1);
      await fitsEverySize(page, name);
      if (name === "Almanac") await expect(page.locator("#page-name")).toHaveText("Seal");
      if (name !== "Journey") await hand.pick("Back");
    }
    await expect(page.locator("#drought-list button")).toHaveCount(8);
    await hand.pick("7. Brittle");
    await botPlays(page, "botInput", 400);
    expect(await page.evaluate(() => window.headwater.game.snapshot().journey.scene)).toBeNull();
  });
});

test("the daily has its charm and its target, and its result goes in the calendar", async ({ page }) => {
  await page.clock.setFixedTime(Date.UTC(2027, 0, 2, 12));
  await openStepped(page, TITLE);
  await pick(page, "Daily");
  await expect(page.locator("#day-name")).toHaveText("January 2: the river");
  await press(page, "Enter");
  await expect(page.locator("#charms i")).toHaveCount(1);
  await expect(page.locator("#race-target")).toHaveText("Target: 3:20.0");
  await press(page, "Escape");
  await pick(page, "Charms and rules");
  await expect(page.locator("#rule-list li")).toHaveText(await page.locator("#day-rules li").allTextContents());
  await expect(page.locator("#rule-list li")).toHaveCount(2);
  await press(page, "Escape", "Escape");
  await botPlays(page, "expertInput");
  await expect(page.locator("#verdict")).toHaveText("Target met");
  await press(page, "Escape");
  await expect(page.locator("#daily.up #calendar .met")).toHaveText("2");
});

test("a trial names itself, starts again from its pause, and by touch takes two taps", async ({ page }) => {
  await openStepped(page, TITLE);
  await pick(page, "Valley");
  for (const screen of ["stages", "playing"]) {
    await page.evaluate(() => {
      dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch", clientX: 400 * Math.random() }));
      document.querySelector("[data-trial=first-falls]").click();
    });
    await shows(page, screen);
  }
  await step(page, 90);
  await expect(page.locator("#place")).toHaveText("First Falls");
  await expect(page.locator("#notice")).toHaveText("Leap, and tuck before the splash.");
  await press(page, "Escape", "KeyR");
  await shows(page, "playing");
  expect((await snapshot(page)).tick).toBeLessThan(10);
});

test("a mission that is chosen stays on the HUD, and the pause lists a drought's rules", async ({ page }) => {
  await openStepped(page, TITLE);
  await store(page, { trials: { trials: { "first-falls": { medals: 1, rules: RULES, splits: [] } } } });
  await pick(page, "Valley");
  await pick(page, "Missions");
  await press(page, "Enter");
  await expect(page.locator("#errand")).toHaveText("Leap 8 times0/8");
  await reopen(page, "?stage=journey&drought=2&quality=low");
  await press(page, "Escape");
  await pick(page, "Charms and rules");
  await expect(page.locator("#rule-list b")).toHaveText(["Low water", "Spillage"]);
});
