import { expect } from "@playwright/test";
import { openStepped, pick, reaches, reopen, snapshot, step, test } from "./game.js";

const RIVER = "?stage=river&seed=test&quality=low";

/** Has bots swim until one finishes. A player who is not listed has their hands off. */
function swimHome(page, players) {
  return page.evaluate((players) => {
    const { game } = window.headwater;
    const word = (player) => (players.includes(player) ? game.botInput(player) : 0);
    for (let i = 0; i < 30_000 && game.snapshot().status === "playing"; i++)
      game.tick(Uint32Array.of(word(0), word(1)));
  }, players);
}

/** Whether the left and the right half of a fresh frame are under water, which has no pink sky. */
function submerged(page) {
  return page.evaluate(() => {
    window.isDrawing = true;
    window.step(1000 / 60 + 1e-6);
    const gl = document.getElementById("game").getContext("webgl2");
    const [half, height] = [gl.drawingBufferWidth / 2, gl.drawingBufferHeight];
    const sides = [0, half].map((x) => {
      const pixels = new Uint8Array(4 * half * height);
      gl.readPixels(x, 0, half, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return pixels.filter((red, i) => i % 4 === 0 && red > pixels[i + 1]).length < 0.04 * half * height;
    });
    window.isDrawing = false;
    return sides;
  });
}

test("two players race by keyboard in split screen, from the title to a winner", async ({ page }) => {
  await openStepped(page, "?seed=test&quality=low");
  await pick(page, "River");
  await pick(page, "Two players");
  await reaches(page, "playing");
  await expect(page.locator(".pane")).toHaveCount(2);
  expect(await submerged(page)).toEqual([false, false]);

  for (const key of ["KeyA", "ArrowRight", "ArrowDown"]) await page.keyboard.down(key);
  await step(page, 48);
  const [red, gold] = (await snapshot(page)).players;
  expect([red.across < -2, red.depth < 0.5, gold.across > 2, gold.depth > 1.5]).toEqual([true, true, true, true]);
  expect(await submerged(page)).toEqual([false, true]);
  for (const key of ["KeyA", "ArrowRight", "ArrowDown"]) await page.keyboard.up(key);
  await page.keyboard.press("Space");
  await step(page, 24);
  expect((await snapshot(page)).players.map((player) => player.medium)).toEqual(["air", "water"]);

  await swimHome(page, [1]);
  await step(page, 1);
  await reaches(page, "results");
  await expect(page.locator("#verdict")).toHaveText("Gold wins");
  await page.keyboard.press("Enter");
  await step(page, 1);
  expect(await snapshot(page)).toMatchObject({ status: "playing", tick: 1, players: [{}, {}] });
});

test("a time is kept, and the next race on that river is split against it", async ({ page }) => {
  await openStepped(page, RIVER);
  await page.evaluate(() => {
    const { game } = window.headwater;
    while (game.snapshot().status === "playing") game.tick(Uint32Array.of(game.botInput(0)));
  });
  await step(page, 1);
  await expect(page.locator("#final-score")).toHaveText(/^[23]:\d\d\.\d$/);

  await reopen(page);
  await page.evaluate(() => {
    const { game } = window.headwater;
    // Holding back for two seconds loses time.
    while (game.snapshot().players[0].splits.length === 0)
      game.tick(Uint32Array.of(game.snapshot().tick < 120 ? 0x2_0000 : game.botInput(0)));
  });
  await step(page, 1);
  await expect(page.locator("#cheer")).toContainText("+");
});

test("a rival that gets home first wins", async ({ page }) => {
  await openStepped(page, `${RIVER}&rival=3&numEvents=1`);
  await expect(page.locator(".pane")).toHaveCount(1);
  await swimHome(page, []);
  await step(page, 1);
  await expect(page.locator("#verdict")).toHaveText("Your rival wins");
});

test("one pad is the second player's, and the keys stay the first's", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => [null, { mapping: "standard", axes: [1, 0.1], buttons: [] }];
  });
  await openStepped(page, `${RIVER}&players=2`);
  await page.keyboard.down("KeyA");
  await step(page, 48);
  const [red, gold] = (await snapshot(page)).players;
  expect([red.across < -2, gold.across > 2]).toEqual([true, true]);
});
