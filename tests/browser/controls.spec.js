import { expect } from "@playwright/test";
import { A, B, enter, fingers, plugIn, START, X } from "./devices.js";
import { events, finishRun, openStepped, RUN, reaches, snapshot, step, test } from "./game.js";

const TITLE = "?seed=test&quality=low";
const hero = async (page) => (await snapshot(page)).players[0];
const nextWord = (page) => page.evaluate(() => window.headwater.controls.words()[0]);
const [JUMP, DUCK] = [1 << 16, 1 << 17];

/** For each stage: a pad's button, the touch button that does the same, and the event that follows. */
const ACTS = {
  River: [A, "Burst", /burst|leap/],
  Highlands: [A, "Jump", /jump/],
  Rooftops: [A, undefined, /jump/],
  Tower: [X, "Strike", /windUp/],
};

test("a pad goes from the title into each stage, acts there and comes back", async ({ page }) => {
  await openStepped(page, TITLE);
  const pad = await plugIn(page);
  for (const [name, [button, , event]] of Object.entries(ACTS)) {
    await enter(page, pad, name);
    await step(page, 8);
    expect((await events(page)).join(), "the press that chose the stage is not played").not.toMatch(event);
    await pad.press(button);
    await step(page, 4);
    expect((await events(page)).join()).toMatch(event);
    await pad.press(START);
    await pad.pick("Title");
    await reaches(page, "title");
  }
});

test("a pad has a round dead zone, rumbles, cannot skip the results, and pauses when it is lost", async ({ page }) => {
  await openStepped(page, RUN);
  const pad = await plugIn(page);
  for (const [x, y, isLive] of [
    [0.17, 0, false],
    [0.17, 0.17, true],
    [0, 0, false],
  ]) {
    await pad.lean(x, y);
    await step(page, 1);
    expect((await nextWord(page)) !== 0).toBe(isLive);
  }
  await pad.press(A);
  await expect(page.locator("[data-lesson=jump] [data-move=jump]")).toHaveText("A");
  await finishRun(page, 0);
  await step(page, 1);
  expect(await page.evaluate(() => window.rumbles.length)).toBe(1);
  await pad.press(A);
  await pad.set(A, true);
  await step(page, 64);
  await reaches(page, "results");
  await pad.set(A, false);
  await step(page, 1);
  await pad.press(A);
  await reaches(page, "playing");

  await pad.press(START);
  await pad.lean(0, 1);
  await step(page, 32);
  await expect(page.locator("#paused .chosen"), "a held stick repeats").toHaveText("Options");
  await pad.lean(0, 0);
  await pad.press(B);
  await reaches(page, "playing");
  await page.evaluate(() => Object.assign(window, { pad: null }));
  await step(page, 1);
  await reaches(page, "paused");
  await expect(page.locator("#notice")).toContainText("disconnected");
});

test("keys and an unknown pad's buttons are rebound, and the prompts follow", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"]]);
  });
  await page.setViewportSize({ width: 640, height: 360 });
  await openStepped(page, RUN);
  await page.keyboard.press("Escape");
  await step(page, 1);
  await page.evaluate(() => {
    const panel = window.headwater.controls.rebindingPanel((stored) => Object.assign(window, { stored }));
    for (const part of document.getElementById("paused").children) part.style.display = "none";
    document.getElementById("paused").append(panel);
  });
  const cell = (name) => page.getByRole("button", { name });
  const [status, prompt] = [page.locator(".rebinding p"), page.locator("[data-lesson=jump] [data-move=jump]")];
  await expect(cell("Up, Player 1")).toHaveText("Z");
  await cell("Up, Player 1").focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter", "Tab"]) await page.keyboard.press(key);
  await expect(status).toContainText("Tab always");
  await page.keyboard.press("Escape");
  await expect(cell("Jump, burst, Player 1")).toHaveText("Space");
  for (const key of ["Enter", "Period"]) await page.keyboard.press(key);
  await expect(cell("Roll, dive, Player 2")).toHaveText("Space");
  await expect(prompt).toHaveText(".");

  const pad = await plugIn(page, "");
  await cell("Jump, burst, Pad").press("Enter");
  await pad.press(17);
  await expect(prompt).toHaveText("18");
  const stored = await page.evaluate(() => window.stored);
  expect(stored).toMatchObject({ keys: [{ jump: ["Period"] }, { duck: ["Space"] }], pad: { jump: [17] } });
  await cell("Reset controls").press("Enter");
  await expect(prompt).toHaveText("Space");

  await page.evaluate((stored) => window.headwater.controls.configure(stored), stored);
  await page.keyboard.press("Escape");
  await step(page, 1);
  await reaches(page, "playing");
  await page.keyboard.press("Period");
  await pad.set(B, true);
  await step(page, 0.01);
  expect(await nextWord(page)).toBe(JUMP | DUCK);
  await pad.set(B, false);
  await pad.set(17, true);
  await step(page, 0.01);
  expect(await nextWord(page)).toBe(JUMP);

  await page.evaluate(() => window.headwater.controls.configure({ keys: [{ jump: ["Tab", 7, "KeyJ"], up: 3 }, null] }));
  await page.keyboard.press("KeyG");
  await expect(prompt).toHaveText("J");
  await expect(page.locator("[data-prompt=strike] kbd")).toHaveText("X");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } });

  test("fingers go from the title into each stage, act there and come back", async ({ page }) => {
    await openStepped(page, TITLE);
    const hand = await fingers(page);
    for (const [name, [, button, event]] of Object.entries(ACTS)) {
      await expect(page.locator("#touch")).toBeHidden();
      await enter(page, hand, name);
      await hand.down([150, 250]);
      await hand.move([200, 250]);
      if (button) await hand.down([200, 250], button);
      else await hand.move([200, 200]);
      expect((await nextWord(page)) & 0xff, "to the right").toBe(127);
      await step(page, 8);
      await hand.lift();
      expect((await events(page)).join()).toMatch(event);
      await hand.pick("Pause");
      await hand.pick("Title");
      await reaches(page, "title");
    }
  });

  test("a tap anywhere skips a scene of the journey", async ({ page }) => {
    await openStepped(page, "?stage=journey&seed=test&quality=low");
    const [hand, scene] = [
      await fingers(page),
      () => page.evaluate(() => window.headwater.game.snapshot().journey.scene),
    ];
    await page.evaluate(() => {
      const { game } = window.headwater;
      while (game.snapshot().stage === "river") game.tick(Uint32Array.of(game.botInput(0)));
    });
    await step(page, 30);
    expect(await scene()).toBe("landfall");
    await hand.down([300, 150]);
    await step(page, 2);
    expect(await scene()).toBe(null);
  });

  test("a swipe up is held, and one touch makes several swipes", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await openStepped(page, RUN);
    await expect(page.locator("[data-lesson=jump] [data-move=jump]")).toHaveAttribute("aria-label", "Swipe up");
    const hand = await fingers(page);
    await hand.down([200, 600]);
    for (const point of [
      [150, 600],
      [150, 550],
    ])
      await hand.move(point);
    await step(page, 16);
    expect([(await hero(page)).lane, await nextWord(page)]).toEqual([0, JUMP]);
    await hand.move([150, 600]);
    await step(page, 2);
    expect(await events(page)).toEqual(expect.arrayContaining(["lane", "jump", "dive"]));
  });

  test("a thumb slides from jump on to dive, a drag turns the camera, and a key hides it all", async ({ page }) => {
    await openStepped(page, `${TITLE}&stage=highlands`);
    const hand = await fingers(page);
    await hand.down("Jump");
    for (const [button, word] of [
      ["Roll", JUMP | DUCK],
      ["Jump", JUMP],
    ]) {
      await hand.move(button);
      await step(page, 2);
      expect(await nextWord(page)).toBe(word);
    }
    await hand.lift();
    await page.evaluate(() => window.headwater.controls.configure({ sensitivity: 2, invertX: true }));
    await hand.down([500, 150]);
    await hand.move([600, 150]);
    expect((await page.evaluate(() => window.headwater.controls.takeTurn(0)))[0]).toBeCloseTo(-1.4);
    await page.keyboard.press("KeyW");
    await expect(page.locator("#touch")).toBeHidden();
  });
});
