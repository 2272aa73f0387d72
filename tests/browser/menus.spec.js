import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { A, plugIn } from "./devices.js";
import { crash, finishRun, openStepped, pick, press, reaches, reopen, shows, snapshot, step, test } from "./game.js";

const TITLE = "?seed=test&quality=low";

async function tour(page) {
  for (const name of ["Play", "River", "Highlands", "Rooftops", "Tower"]) {
    await pick(page, name);
    if (name === "River") await pick(page, "Against the clock");
    await reaches(page, "playing");
    expect((await snapshot(page)).stage).toBe(name === "Play" ? "river" : name.toLowerCase());
    await page.keyboard.press("Escape");
    await step(page, 1);
    await pick(page, "Title");
    await reaches(page, "title");
  }
}

/** Keeps `window.alive`: how many of each kind of GPU object have been made and not deleted. */
function countGpuObjects() {
  const gl = WebGL2RenderingContext.prototype;
  window.alive = {};
  for (const kind of ["Buffer", "Texture", "VertexArray", "Framebuffer", "Renderbuffer", "Program"]) {
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      const call = gl[verb + kind];
      gl[verb + kind] = function (...args) {
        window.alive[kind] = (window.alive[kind] ?? 0) + change;
        return call.apply(this, args);
      };
    }
  }
}

test("the keyboard goes from the title into each stage and back, and no GPU object is left behind", async ({
  page,
}) => {
  await page.addInitScript(countGpuObjects);
  await openStepped(page, TITLE);
  await tour(page);
  const once = await page.evaluate(() => window.alive);
  expect(once.Buffer).toBeGreaterThan(0);
  await tour(page);
  expect(await page.evaluate(() => window.alive)).toEqual(once);
});

test("a journey is continued after a reload, and ends in splits and medals", async ({ page }) => {
  await openStepped(page, TITLE);
  await pick(page, "Play");
  await page.evaluate(() => {
    const { game } = window.headwater;
    while (game.snapshot().stage === "river") game.tick(Uint32Array.of(game.botInput(0)));
  });
  await step(page, 2);
  await expect(page.locator("#skip")).toBeVisible();
  const { splits } = (await snapshot(page)).journey;

  await reopen(page);
  await page.keyboard.press("Enter");
  await shows(page, "playing");
  await step(page, 90);
  expect(await snapshot(page)).toMatchObject({ stage: "highlands", journey: { splits, scene: "landfall" } });
  await page.keyboard.press("Space");
  await step(page, 2);
  expect((await snapshot(page)).journey.scene).toBe(null);
  await expect(page.locator(".ware")).toHaveCount(3);
  await page.keyboard.press("Escape");
  await step(page, 1);
  await pick(page, "Start again");
  expect(await snapshot(page)).toMatchObject({ stage: "highlands", journey: { splits, scene: "landfall" } });

  await page.evaluate(() => {
    const { game } = window.headwater;
    while (game.snapshot().status === "playing") game.tick(Uint32Array.of(game.botInput(0)));
  });
  await step(page, 2);
  await expect(page.locator("#figures [data-medal=gold]").first()).toContainText("river");
  await expect(page.locator("#final-score")).toHaveText(/^1\d:\d\d\.\d$/);
  await reopen(page);
  await expect(page.locator("#continue")).toBeHidden();
});

test("a run leaves a ghost to race, and a code that a friend can type loosely but not wrongly", async ({ page }) => {
  await openStepped(page, TITLE);
  await pick(page, "Rooftops");
  await crash(page);
  const code = await page.locator("#challenge").textContent();
  await page.keyboard.press("Enter");
  await expect(page.locator("#notice")).toHaveText("Racing your ghost");

  await reopen(page, "?quality=low");
  await pick(page, "Seed or code");
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await page.keyboard.type(code.slice(0, -1) + (code.endsWith("7") ? "8" : "7"));
  await page.keyboard.press("Enter");
  await expect(page.locator("#code-problem")).not.toBeEmpty();
  await page.locator("#code-field").fill(` ${code.toLowerCase().replaceAll("-", "  ")}`);
  await page.keyboard.press("Enter");
  await step(page, 1);
  expect(await snapshot(page)).toMatchObject({ stage: "rooftops", seed: "test" });
  await crash(page);
  await expect(page.locator("#verdict")).toHaveText("Challenge stands");
});

test("the daily seed goes by the UTC date, and a pad can spell a seed", async ({ page }) => {
  await page.addInitScript(() => Object.assign(Date, { now: () => Date.UTC(2031, 2, 4, 23, 59) }));
  await openStepped(page, "?quality=low");
  await pick(page, "Daily");
  await pick(page, "Other stages");
  await expect(page.locator("#chosen-seed")).toHaveText("daily-2031-03-04");
  await press(page, "Escape", "Escape");
  const pad = await plugIn(page);
  await pad.pick("Seed or code");
  const [DOWN, RIGHT, BACK] = [13, 15, 1];
  for (const button of [A, A, DOWN, RIGHT, A, BACK]) await pad.press(button);
  await pad.pick("Choose a stage");
  await pad.pick("Tower");
  expect(await snapshot(page)).toMatchObject({ stage: "tower", seed: "al" });
});

test("a typed seed is the same whether its accents are letters or marks", async ({ page }) => {
  await openStepped(page, TITLE);
  await pick(page, "Seed or code");
  await page.keyboard.insertText(" Cafe\u0301 ");
  await page.keyboard.press("Enter");
  await step(page, 1);
  await pick(page, "Tower");
  expect((await snapshot(page)).seed).toBe("Caf\u00e9");
});

test("options last, mark a record as assisted, and come back from an exported save", async ({ page }) => {
  await openStepped(page, TITLE);
  await pick(page, "Options");
  await pick(page, "Easier mode");
  await page.keyboard.press("ArrowUp");
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await reopen(page);
  await pick(page, "Rooftops");
  await step(page, 39);
  expect((await snapshot(page)).tick).toBe(32);
  await crash(page);
  expect((await snapshot(page)).players[0].deaths).toBe(3);

  await page.keyboard.press("Escape");
  await step(page, 1);
  await pick(page, "Options");
  const [download] = await Promise.all([page.waitForEvent("download"), pick(page, "Export")]);
  await page.evaluate(() => localStorage.clear());
  await reopen(page);
  await pick(page, "Options");
  await expect(page.getByRole("button", { name: /^Game speed/ })).toContainText("100%");
  for (const [files, notice] of [
    [{ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("hello") }, /^notes.txt: /],
    [await download.path(), "Imported"],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), pick(page, "Import")]);
    await chooser.setFiles(files);
    await expect(page.locator("#notice")).toHaveText(notice);
  }
  await expect(page.getByRole("button", { name: /^Game speed/ })).toContainText("80%");
  await page.keyboard.press("Escape");
  await step(page, 1);
  await pick(page, "Records");
  await expect(page.locator("#bests")).toContainText("rooftops assisted");
});

test("every menu passes axe-core", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await openStepped(page, TITLE);
  const check = async () => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`)).toEqual([]);
  };
  await check();
  for (const path of [
    ["Valley", "River"],
    ["Valley", "Daily"],
    ["Valley", "Seed or code"],
    ["Records"],
    ["Wardrobe"],
    ["Options", "Keys"],
  ]) {
    for (const name of path) {
      await pick(page, name);
      await check();
    }
    for (const _ of path) await page.keyboard.press("Escape");
    await step(page, 1);
  }
  await pick(page, "Rooftops");
  await page.keyboard.press("Escape");
  await step(page, 1);
  await check();
  await page.keyboard.press("Enter");
  await crash(page);
  await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
  await check();
});

test("the second of a double click or tap does not act on the screen that the first brought up", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await openStepped(page, TITLE);
  const screen = page.locator("html");
  const named = (name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
  for (const [name, reached] of [
    ["Options", "options"],
    ["Keys and", "keys"],
    ["Back", "options"],
    ["Back", "title"],
    ["Valley", "stages"],
    ["River", "races"],
    ["Back", "stages"],
  ]) {
    await named(name).dblclick();
    await step(page, 1);
    await expect(screen).toHaveAttribute("data-screen", reached);
  }
  expect(await page.evaluate(() => localStorage["headwater.settings"])).toBeUndefined();

  // Both taps carry their own times, so that a slow machine does not part them.
  const [{ x, y }, session] = [await named("River").boundingBox(), await page.context().newCDPSession(page)];
  await page.waitForTimeout(800);
  const first = Date.now() / 1000 - 0.25;
  for (const [i, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = i % 2 ? [] : [{ x: x + 20, y: y + 15 }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: first + 0.08 * i });
    await step(page, 1);
  }
  await expect(screen).toHaveAttribute("data-screen", "races");

  await press(page, "Escape", "Escape");
  await named("Options").click();
  await named("Less: Volume").click({ clickCount: 3 });
  await expect(named("Volume")).toContainText("70%");
});

test("a code is taken with words round it, and in the seed's field", async ({ page }) => {
  await openStepped(page, `${TITLE}&stage=rooftops`);
  await finishRun(page, 300);
  await step(page, 1);
  const [code, line] = [
    await page.locator("#challenge").textContent(),
    await page.locator("#results .best").textContent(),
  ];
  await press(page, "Escape");
  for (const [field, text] of [
    ["code", line],
    ["code", `Challenge code ${code.replaceAll("-", " ")}`],
    ["code", `Beat me: ${code}!`],
    ["seed", code],
  ]) {
    await pick(page, "Seed or code");
    await page.locator(`#${field}-field`).fill(text);
    await press(page, "Enter");
    await expect(page.locator("#hud-best"), text).toContainText("To beat");
    await press(page, "Escape");
    await pick(page, "Title");
  }
  await pick(page, "Seed or code");
  await page.locator("#seed-field").fill(code.slice(0, -1));
  await press(page, "Enter");
  await expect(page.locator("#code-problem")).toContainText("wrong, missing or swapped");
});
