import { expect } from "@playwright/test";
import { events, openStepped, pick, press, reaches, snapshot, step, test } from "./game.js";

const HIGHLANDS = "?stage=highlands&seed=test&quality=low";
const hero = async (page) => (await snapshot(page)).players[0];

/** Has the bot play until it raises an event of this type, which may have to be of an attack. */
function skipTo(page, type, attack) {
  return page.evaluate(
    ([type, attack]) => {
      const { game } = window.headwater;
      const isIt = (event) => event.type === type && event.attack === attack;
      game.drainEvents();
      while (!game.drainEvents().some(isIt)) game.tick(Uint32Array.of(game.botInput(0)));
    },
    [type, attack],
  );
}

const turn = (from, to) => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/** The direction in which W takes the hero, in radians. */
async function runAhead(page) {
  await page.keyboard.down("KeyW");
  await step(page, 16);
  await page.keyboard.up("KeyW");
  const [x, , z] = (await hero(page)).facing;
  return Math.atan2(x, -z);
}

test("the hero runs, glides and lands a hit by keyboard, and the time is kept", async ({ page }) => {
  await openStepped(page, "?seed=test&quality=low");
  await pick(page, "Highlands");
  await expect(page.locator("[data-prompt=run]")).toBeVisible();
  await runAhead(page);
  expect((await hero(page)).speed).toBeGreaterThan(6);

  await skipTo(page, "glide");
  await step(page, 4);
  expect((await hero(page)).gliding).toBe(false);
  await page.keyboard.down("Space");
  await step(page, 24);
  expect((await hero(page)).gliding).toBe(true);
  await page.keyboard.up("Space");

  // The second guardian is the duellist, whom a parry leaves open and within reach.
  for (const type of ["guardian", "guardian", "parry"]) await skipTo(page, type);
  await page.keyboard.press("KeyJ");
  await step(page, 30);
  expect(await events(page)).toEqual(expect.arrayContaining(["strike", "hit"]));

  await skipTo(page, "finish");
  await step(page, 1);
  await reaches(page, "results");
  await expect(page.locator("#final-score")).toHaveText(/^[2-4]:\d\d\.\d$/);
  expect(await page.evaluate(() => localStorage.getItem("headwater.records.highlands"))).toContain('"seed":"test"');
});

test("the mouse and the right stick turn the camera, and forward turns with it", async ({ page }) => {
  await page.addInitScript(() => {
    window.pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [window.pad];
    // As in a frame that may not capture the pointer.
    HTMLCanvasElement.prototype.requestPointerLock = () => Promise.reject(new Error("refused"));
  });
  await openStepped(page, HIGHLANDS);
  const first = await runAhead(page);
  await page.mouse.move(100, 200);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(400, 200, { steps: 3 });
  await page.mouse.up({ button: "middle" });
  const second = await runAhead(page);
  expect(turn(first, second)).toBeCloseTo(0.84, 1);

  await page.evaluate(() => window.pad.axes.splice(2, 1, -1));
  await step(page, 16);
  await page.evaluate(() => window.pad.axes.splice(2, 1, 0));
  expect(turn(second, await runAhead(page))).toBeCloseTo(-0.8, 1);

  await page.mouse.click(300, 200);
  await step(page, 2);
  expect(await events(page)).toContain("windUp");
});

test("a held Strike cleaves when it is let go, also after a pause, and Duck on the spot parries", async ({ page }) => {
  await openStepped(page, HIGHLANDS);
  await skipTo(page, "hit", "thrust");
  await step(page, 12);
  await page.keyboard.press("KeyQ");
  await step(page, 4);
  expect(await events(page)).toContain("guard");

  await skipTo(page, "spring");
  await page.keyboard.down("KeyJ");
  await step(page, 20);
  await press(page, "KeyP", "KeyP");
  await step(page, 60);
  expect(await events(page)).toContain("charged");
  await page.keyboard.up("KeyJ");
  await step(page, 4);
  const raised = await page.evaluate(() => window.headwater.game.drainEvents());
  expect(raised).toContainEqual(expect.objectContaining({ type: "windUp", attack: "cleave" }));
});
