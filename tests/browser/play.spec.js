import { expect } from "@playwright/test";
import { pictureAt } from "./drawing.js";
import { events, finishRun, openStepped, pickNow, playOn, RUN, reaches, snapshot, step, test } from "./game.js";

test("real keys play from the title to the results and a retry", async ({ page }) => {
  await page.goto("/");
  await reaches(page, "title");
  await expect.poll(async () => (await snapshot(page)).tick).toBeGreaterThan(0);

  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#stages .chosen")).toBeVisible();
  await pickNow(page, "Rooftops");
  await reaches(page, "playing");
  const first = await snapshot(page);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  await reaches(page, "results");
  expect(await events(page)).toEqual(expect.arrayContaining(["lane", "jump", "land", "crash"]));
  const { score, progress } = (await snapshot(page)).players[0];
  expect(progress).toBeGreaterThan(60);
  await expect(page.locator("#final-score")).toHaveText(String(score));

  await page.keyboard.press("Enter");
  await reaches(page, "playing");
  expect((await snapshot(page)).seed).not.toBe(first.seed);
  await page.goto(RUN);
  await expect(page.locator("#hud-best")).toHaveText(`Best ${score} points`);
});

test("a player who does as the prompts say gets through the opening", async ({ page }) => {
  await openStepped(page, RUN);
  const keys = { dodge: "KeyD", jump: "KeyW", slide: "KeyS" };
  const obeyed = [];
  for (let tick = 0; tick < 620; tick += 8) {
    const [lesson] = await page.locator("#lesson.due .shown").evaluateAll((all) => all.map((p) => p.dataset.lesson));
    // A person takes about 270 ms to act on the prompt.
    const isNew = lesson && !obeyed.includes(lesson);
    await step(page, isNew ? 16 : 8);
    if (isNew) {
      obeyed.push(lesson);
      await page.keyboard.press(keys[lesson]);
      tick += 8;
    }
  }
  expect(obeyed.toSorted()).toEqual(["dodge", "jump", "slide"]);
  expect((await snapshot(page)).status).toBe("playing");
});

test("Escape pauses, and Enter eases back into the same run", async ({ page }) => {
  await openStepped(page, RUN);
  await step(page, 5);
  await page.keyboard.press("Escape");
  await step(page, 8);
  await reaches(page, "paused");
  await page.keyboard.press("Enter");
  await step(page, 8);
  await reaches(page, "playing");
  expect((await snapshot(page)).tick).toBe(6);
});

test("two taps within one frame are both played", async ({ page }) => {
  await openStepped(page, `${RUN}&lanes=5`);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await step(page, 24);
  expect((await snapshot(page)).players[0].lane).toBe(4);
});

test("keys are bound by position, and not with Ctrl", async ({ page }) => {
  await openStepped(page, RUN);
  await page.keyboard.press("Control+KeyA");
  await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z" })));
  await step(page, 4);
  expect(await events(page)).toEqual(["jump"]);
});

test("the page follows a game that another program ticks, and shows its seed as text", async ({ page }) => {
  const seed = "<img src=x onerror=alert(1)>";
  await openStepped(page, `?stage=rooftops&quality=low&seed=${encodeURIComponent(seed)}`);
  await finishRun(page, 900);
  await step(page, 1);
  await reaches(page, "results");
  await expect(page.locator("#seed")).toHaveText(seed);
});

test("a held tick is the same picture every time", async ({ page }) => {
  const shoot = async (tick) => {
    const picture = await pictureAt(page, `${RUN}&tick=${tick}`);
    expect((await snapshot(page)).tick).toBe(tick);
    return picture;
  };
  const [first, again, later] = [await shoot(900), await shoot(900), await shoot(901)];
  expect([first.equals(again), first.equals(later)]).toEqual([true, false]);
});

test("the gallery shows a model, and lists them for an unknown name", async ({ page }) => {
  await page.goto("?gallery=hero&tick=0&quality=low");
  await reaches(page, "playing");
  await page.goto("?gallery=unicorn");
  await expect(page.locator("#cause")).toContainText("gallery must be one of hero");
});

test("a list of set pieces is played from the address, and won", async ({ page }) => {
  for (const [stage, pieces, verdict] of [
    ["rooftops", "slalom,%20stairway", "All the way"],
    ["tower", "back-way", "All the way"],
    ["highlands", "gulf", "Through the gate"],
  ]) {
    await openStepped(page, `?stage=${stage}&seed=test&pieces=${pieces}`);
    await playOn(page);
    await expect(page.locator("#results")).toContainText(verdict);
    await expect(page.locator("#figures")).not.toContainText("NaN");
  }
});

test("a bad address names what is wrong", async ({ page }) => {
  for (const [query, cause] of [
    ["stage=moon", "stage must be"],
    ["stage=rooftops&lanes=9", "lanes must be a whole number from 2 to 7"],
    ["stage=tower&pieces=slalom", "params.pieces must be a list of up to 64 of"],
    ["tick=soon", "tick must be a whole number"],
    ["quality=ultra", "quality must be low, medium or high"],
  ]) {
    await page.goto(`?${query}`);
    await expect(page.locator("#cause")).toContainText(cause);
  }
});
