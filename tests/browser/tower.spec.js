import { expect } from "@playwright/test";
import { events, openStepped, pick, reaches, snapshot, step, test } from "./game.js";

const hero = async (page) => (await snapshot(page)).players[0];
const firstFloor = (page) => page.evaluate(() => window.headwater.game.level().floors[0]);

/** Holds a key until something is so. */
async function holdUntil(page, key, isDone) {
  if (key) await page.keyboard.down(key);
  for (let frames = 0; !(await isDone(await hero(page))); frames++) {
    expect(frames).toBeLessThan(150);
    await step(page, 8);
  }
  if (key) await page.keyboard.up(key);
}

/** Lets ticks pass undrawn, with no key down, until the first guard has its back turned and is this near. */
function awaitTurnedBack(page, metres) {
  return page.evaluate((metres) => {
    const { game } = window.headwater;
    const guard = () => game.level().floors[0].guards[0];
    const gap = () => guard().position[0] - game.snapshot().players[0].position[0];
    const isLeaving = () => guard().facing[0] > 0.98 && guard().weights[0] > 0.9 && gap() > 1 && gap() < metres;
    while (!isLeaving() && game.snapshot().status === "playing") game.tick(Uint32Array.of(0));
  }, metres);
}

test("the hero hides in a doorway, fells a guard and climbs a stair by keyboard", async ({ page }) => {
  await openStepped(page, "?seed=test&quality=low");
  await pick(page, "Tower");
  const { doors, units } = await firstFloor(page);
  await holdUntil(page, "ArrowRight", ({ position }) => position[0] > 4 * doors[0].column);
  await holdUntil(page, "ArrowUp", ({ hidden }) => hidden);
  await expect(page.locator("#stealth")).toHaveText("Hidden");

  await awaitTurnedBack(page, 6);
  await holdUntil(page, "ArrowDown", ({ track }) => track !== "back");
  await holdUntil(
    page,
    "ArrowRight",
    async ({ position }) => (await firstFloor(page)).guards[0].position[0] - position[0] < 3.2,
  );
  await page.keyboard.press("KeyJ");
  await step(page, 32);
  expect(await events(page)).toContain("takedown");

  const column = units[0].findIndex((unit) => unit.stairs);
  const isRight = units[0][column].stairs === "right";
  await holdUntil(page, "ArrowRight", ({ position }) => position[0] > 4 * column + (isRight ? -3 : 4.2));
  const track = isRight ? "front" : "middle";
  await holdUntil(page, isRight ? "ArrowDown" : "ArrowUp", (climber) => climber.track === track);
  await holdUntil(page, isRight ? "ArrowRight" : "ArrowLeft", ({ floor }) => floor === 2);
  expect(await hero(page)).toMatchObject({ progress: 2, unseen: 1 });

  await page.evaluate(() => {
    const { game } = window.headwater;
    while (game.snapshot().status === "playing") game.tick(Uint32Array.of(0));
  });
  await step(page, 1);
  await reaches(page, "results");
  await expect(page.locator("#final-score")).toHaveText("Floor 2");
  await expect(page.locator("#final-best")).toHaveText("Best floor 2");
});
