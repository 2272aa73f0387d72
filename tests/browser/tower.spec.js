import { expect } from "@playwright/test";
import { B, fingers, plugIn, Y } from "./devices.js";
import { events, openStepped, pick, reaches, snapshot, step, test } from "./game.js";

const HALL = "?stage=tower&seed=test&quality=low&pieces=lamplighters-round";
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
  await page.keyboard.down("KeyQ");
  await holdUntil(page, "ArrowRight", ({ position }) => position[0] > 4 * doors[0].column);
  await holdUntil(page, "ArrowUp", ({ hidden }) => hidden);
  await expect(page.locator("#stealth")).toHaveText("Hidden");

  await awaitTurnedBack(page, 6);
  await holdUntil(page, "ArrowDown", ({ track }) => track !== "back");
  await step(page, 16);
  await holdUntil(
    page,
    "ArrowRight",
    async ({ position }) => (await firstFloor(page)).guards[0].position[0] - position[0] < 2.2,
  );
  await page.keyboard.press("KeyJ");
  await step(page, 32);
  await page.keyboard.up("KeyQ");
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

/** For each device: how it runs right, sneaks right in each of its ways, holds Cast, and lets go of everything. */
const DEVICES = {
  async keys({ keyboard }) {
    const hold =
      (...keys) =>
      async () => {
        for (const key of keys) await keyboard.down(key);
      };
    const rest = async () => {
      for (const key of ["KeyD", "KeyQ", "KeyK"]) await keyboard.up(key);
    };
    return { run: hold("KeyD"), sneaks: [hold("KeyQ", "KeyD")], cast: hold("KeyK"), rest };
  },
  async pad(page) {
    const pad = await plugIn(page);
    const hold = (lean, button) => () =>
      Promise.all([pad.lean(lean, 0), ...[B, Y].map((i) => pad.set(i, i === button))]);
    return { run: hold(1), sneaks: [hold(1, B), hold(0.5)], cast: hold(0, Y), rest: hold(0) };
  },
  async touch(page) {
    const hand = await fingers(page);
    const hold = (pixels, button) => async () => {
      await hand.down([150, 250]);
      await hand.move([150 + pixels, 250]);
      if (button) await hand.down([150 + pixels, 250], button);
    };
    await hold(0)();
    await hand.lift();
    await step(page, 1);
    return { run: hold(60), sneaks: [hold(60, "Roll"), hold(22)], cast: hold(0, "Cast"), rest: hand.lift };
  },
};

for (const [name, connect] of Object.entries(DEVICES)) {
  test(`by ${name} a run is heard and a sneak is not, a tap throws a drop and a hold raises a mist`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await openStepped(page, HALL);
    const { run, sneaks, cast, rest } = await connect(page);
    /** The events and the metres of holding something for some ticks. */
    const outcome = async (hold, ticks) => {
      const from = (await hero(page)).position[0];
      await events(page);
      await hold();
      await step(page, ticks);
      await rest();
      await step(page, 8);
      return [await events(page), (await hero(page)).position[0] - from];
    };
    for (const sneak of sneaks) {
      const [heard, metres] = await outcome(sneak, 40);
      expect(heard).not.toContain("noise");
      expect(metres).toBeGreaterThan(1.8);
    }
    expect((await outcome(run, 24))[0]).toContain("noise");
    expect((await outcome(cast, 4))[0]).toContain("throw");
    const [misted] = await outcome(cast, 24);
    expect([misted.includes("mist"), misted.includes("throw")]).toEqual([true, false]);
    await expect(page.locator("#stealth")).toHaveText("Veiled");
  });
}
