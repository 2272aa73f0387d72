// What is held is what acts, and what is prompted is what is printed on the key.

import { expect } from "@playwright/test";
import { A, B, fingers, plugIn, START } from "./devices.js";
import { openStepped, pick, reaches, snapshot, step, test } from "./game.js";

const TITLE = "?seed=test&quality=low";
const [JUMP, UP, LEFT] = [1 << 16, 127 << 8, 129];
const nextWord = (page) => page.evaluate(() => window.headwater.controls.words()[0]);
const store = (page, settings) =>
  page.addInitScript(
    (text) => localStorage.setItem("headwater.settings", text),
    JSON.stringify({ format: 1, settings }),
  );

/** Presses each key, and plays a frame after it. */
async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await step(page, 1);
  }
}

test("keys and buttons that are held act after a pause, and the press that ends it begins nothing", async ({
  page,
}) => {
  await openStepped(page, `${TITLE}&stage=highlands`);
  for (const key of ["KeyW", "ArrowUp", "Space"]) await page.keyboard.down(key);
  await step(page, 4);
  await page.keyboard.up("KeyW");
  await press(page, "KeyP");
  await reaches(page, "paused");
  await press(page, "KeyA", "KeyP");
  await reaches(page, "playing");
  expect(await nextWord(page)).toBe(JUMP | UP);
  await page.keyboard.up("Space");
  // Until it has landed.
  await step(page, 120);
  await press(page, "Escape");
  await page.keyboard.down("Space");
  await step(page, 1);
  await reaches(page, "playing");
  expect(await nextWord(page)).toBe(UP);
  for (const key of ["ArrowUp", "Space"]) await page.keyboard.up(key);

  const pad = await plugIn(page);
  await pad.set(A, true);
  await step(page, 8);
  for (const button of [START, START]) await pad.press(button);
  expect(await nextWord(page)).toBe(JUMP);
  await pad.press(START);
  await pad.set(B, true);
  await step(page, 1);
  await reaches(page, "playing");
  await step(page, 1);
  expect(await nextWord(page)).toBe(JUMP);

  for (const [width, height, state] of [
    [480, 240, "playing"],
    [320, 180, "paused"],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(() => innerHeight)).toBe(height);
    await step(page, 1);
    await reaches(page, state);
  }
});

test("a glide that was let go in a pause is held for a moment after it, with a prompt", async ({ page }) => {
  await openStepped(page, "?seed=abc&quality=low&stage=highlands&pieces=gulf");
  await page.evaluate(() => {
    const { game } = window.headwater;
    const isUnderWay = ({ gliding, speed }) => gliding && speed > 13;
    while (!isUnderWay(game.snapshot().players[0])) game.tick(Uint32Array.of(game.botInput(0)));
  });
  const [prompt, hero] = [page.locator("#hold-on p"), async () => (await snapshot(page)).players[0]];
  await page.keyboard.down("Space");
  await step(page, 8);
  await press(page, "KeyP");
  await page.keyboard.up("Space");
  await press(page, "Enter");
  await step(page, 90);
  await expect(prompt).toHaveText("Hold Space again");
  await expect(prompt).toBeVisible();
  expect(await hero()).toMatchObject({ gliding: true });
  await page.keyboard.down("Space");
  await step(page, 500);
  await expect(prompt).toBeHidden();
  expect(await hero()).toMatchObject({ grounded: true, deaths: 0 });
});

test("on the river a held key outlasts a tap of its opposite, and no late key chooses from the results", async ({
  page,
}) => {
  await openStepped(page, `${TITLE}&stage=river`);
  await page.keyboard.down("ArrowLeft");
  await press(page, "ArrowRight");
  await step(page, 2);
  expect(await nextWord(page)).toBe(LEFT);
  await page.evaluate(() => {
    const { game } = window.headwater;
    while (game.snapshot().status === "playing") game.tick(Uint32Array.of(game.botInput(0)));
  });
  await step(page, 1);
  await press(page, "ArrowUp", "Space", "KeyP");
  await reaches(page, "results");
  await expect(page.locator(".chosen")).toContainText("Swim again");
  await step(page, 72);
  await press(page, "ArrowDown", "Space");
  expect(await snapshot(page)).toMatchObject({ status: "playing", tick: 1 });
  expect(await nextWord(page), "a direction that is held goes on into the next race").toBe(LEFT);
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("keys are named as printed, never Shift, and a stored P keeps its move", async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.keyboard);
    await store(page, { keys: [{ duck: ["ShiftLeft", "KeyQ"], jump: ["KeyP"] }, {}] });
    await openStepped(page, `${TITLE}&stage=highlands`);
    const named = page.locator(":is([data-prompt=run], [data-prompt=dodge]) [data-move]:not([data-move=stick])");
    await expect(named).toHaveText([..."ZQSDA"]);
    for (const [code, key, names] of [
      ["KeyW", "w", "WASDQ"],
      ["KeyW", "ц", "WASDQ"],
      ["KeyW", ",", ",AOE'"],
      ["KeyW", "Z", "ZQSDA"],
    ]) {
      await page.evaluate((event) => dispatchEvent(new KeyboardEvent("keydown", event)), { code, key });
      await expect(named).toHaveText([...names]);
    }
    await page.keyboard.down("KeyP");
    await step(page, 8);
    expect((await nextWord(page)) & JUMP).toBe(JUMP);
    await press(page, "Backspace");
    await reaches(page, "paused");
  });
});

test("a pad wakes the sound, a press moves a dial one stop, and a click leaves the keys to the menu", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.audioSession = { type: "auto" };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  await page.setViewportSize({ width: 640, height: 360 });
  await openStepped(page, TITLE);
  const sound = () => page.evaluate(() => [window.audio?.state, navigator.audioSession.type]);
  await (await plugIn(page)).press(B);
  await expect.poll(sound).toEqual(["running", "playback"]);
  await press(page, "KeyM");
  expect(await sound()).toEqual(["running", "ambient"]);

  await pick(page, "Options");
  const volume = page.getByRole("button", { name: /^Volume/ });
  await volume.click();
  await expect(volume).toHaveText("Volume 90%");
  await press(page, "Space");
  await expect(volume).toHaveText("Volume 80%");
  await press(page, "Escape");

  await pick(page, "Wardrobe");
  for (const [heading, hero] of [
    ["Bones", "Otter"],
    ["Parts", "Heron"],
  ]) {
    await page.getByText(heading, { exact: true }).click();
    await press(page, "ArrowRight");
    await expect(page.locator("#hero-name")).toHaveText(hero);
  }
  await press(page, "Enter");
  await step(page, 1);
  await reaches(page, "playing");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 640, height: 360 } });

  test("two players are offered once there is a pad or a keyboard, and both are shown their controls", async ({
    page,
  }) => {
    await store(page, { learnt: ["river"] });
    await openStepped(page, TITLE);
    const [hand, offer] = [await fingers(page), page.getByRole("button", { name: "Two players" })];
    await hand.pick("River");
    await expect(page.locator("#races")).toBeVisible();
    await expect(offer).toBeHidden();
    const pad = await plugIn(page);
    await step(page, 1);
    await pad.pick("Two players");
    await pad.press(A);
    await expect(page.locator("#touch")).toBeVisible();
    await expect(page.locator("[data-prompt=steer]:visible kbd:first-child")).toHaveCount(2);

    await page.evaluate(() => Object.assign(window, { pad: null }));
    await step(page, 1);
    for (const name of ["Title", "River"]) await hand.pick(name);
    await expect(offer).toBeHidden();
    await press(page, "ArrowDown");
    await expect(offer).toBeVisible();
  });
});
