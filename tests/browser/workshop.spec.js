// The Workshop, with a real pointer, real keys and real files.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { drawOnRequest } from "./drawing.js";
import { drop, finishRun, openStepped, pick, playOn, reaches, reopen, shows, snapshot, step, test } from "./game.js";

const viewport = { width: 800, height: 560 };
test.use({ viewport });

const row = (page, path) => page.locator(`[data-path="${path}"]`);
const hash = (page) => page.evaluate(() => window.headwater.game.hash());

/** Playwright's own click waits for frames, which come only when a test asks. */
const press = (page, name) => page.getByRole("button", { name }).filter({ visible: true }).dispatchEvent("click");

const unfold = (page) => page.locator("#sharing summary").dispatchEvent("click");

async function opened(page) {
  await expect
    .poll(async () => {
      await step(page, 1);
      return page.locator("html").getAttribute("data-screen");
    })
    .toBe("workshop");
}

async function open(page, stage) {
  await openStepped(page, `?workshop=${stage}&quality=low`);
  await opened(page);
}

async function type(page, path, text) {
  await row(page, path).locator("input").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
  await step(page, 1);
}

async function importFile(page, buffer) {
  const said = page.locator(":is(#notice, #workshop-problem):not(:empty)");
  await said.evaluateAll((all) => all.map((it) => it.replaceChildren()));
  await page.setInputFiles("#preset-picker", { name: "preset.json", mimeType: "application/json", buffer });
  await expect(said).toHaveCount(1);
  await step(page, 1);
}

/** Draws a frame, and returns its brightness on a coarse grid. */
function picture(page) {
  return page.evaluate(() => {
    window.isDrawing = true;
    window.step(0);
    window.isDrawing = false;
    const pen = new OffscreenCanvas(48, 32).getContext("2d");
    pen.drawImage(document.getElementById("game"), 0, 0, 48, 32);
    return [...pen.getImageData(0, 0, 48, 32).data].filter((_, i) => i % 4 === 1);
  });
}

/** Presses Enter, swims with the same keys each time, and returns the hash at the start and after. */
async function play(page) {
  await page.keyboard.press("Enter");
  const start = await hash(page);
  await page.keyboard.down("ArrowLeft");
  await step(page, 16);
  await page.keyboard.up("ArrowLeft");
  await reaches(page, "playing");
  expect((await snapshot(page)).players[0].across).toBeLessThan(0);
  return [start, await hash(page)];
}

async function leavePlay(page) {
  await page.keyboard.press("Escape");
  await step(page, 1);
  await pick(page, "Workshop");
  await opened(page);
}

test("a dragged curve changes the river, which is played, exported and imported with the same hash", async ({
  page,
  browser,
  baseURL,
}) => {
  const fetched = [];
  page.on("response", async (response) => fetched.push(await response.text().catch(() => "")));
  const hasLibrary = () => fetched.some((text) => text.includes("lil-controller"));
  await openStepped(page, "?quality=low");
  expect(hasLibrary()).toBe(false);
  await pick(page, "Workshop");
  await opened(page);
  expect(hasLibrary()).toBe(true);
  const untouched = await play(page);
  await leavePlay(page);

  const [before, plot] = [
    await picture(page),
    () =>
      page
        .locator("#plots canvas")
        .first()
        .evaluate((it) => it.toDataURL()),
  ];
  const plotted = await plot();
  const { x, y } = await row(page, "meander.line.horizontal").locator("circle").nth(1).boundingBox();
  await page.mouse.move(x + 4, y + 4);
  await page.mouse.down();
  await page.mouse.move(x + 14, y + 70, { steps: 4 });
  // Before the button is let go.
  const changed = (await picture(page)).filter((light, i) => Math.abs(light - before[i]) > 24);
  await page.mouse.up();
  expect(changed.length / before.length).toBeGreaterThan(0.08);
  expect(await plot()).not.toBe(plotted);

  const hashes = await play(page);
  expect(hashes[0]).not.toBe(untouched[0]);
  await leavePlay(page);
  await unfold(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const file = readFileSync(await download.path());

  const clean = await browser.newPage({ baseURL, viewport });
  await clean.addInitScript(drawOnRequest);
  await open(clean, "tower");
  await importFile(clean, file);
  expect(await play(clean)).toEqual(hashes);
  await clean.close();
});

test("a bad file is refused by name and changes nothing, and an unsound river is corrected with a reason", async ({
  page,
}) => {
  await open(page, "river");
  await type(page, "meander.line.length", "200");
  for (const [text, cause] of [
    ['{"params":{"<b>":1}}', 'params has no field "<b>"; it allows generate'],
    ['{"params":{"meander":{"line":{"length":9}}}}', "params.meander.line.length must be a number from 80 to 400"],
    [`${" ".repeat(2 ** 20)}{}`, "at most 1 MB"],
  ]) {
    await importFile(page, Buffer.from(text));
    await expect(page.locator("#workshop-problem")).toContainText(cause);
    await expect(page.locator("#facts")).toContainText("200 m long");
  }
  await type(page, "meander.bed.widths", "16, wide");
  await expect(page.locator("#workshop-problem")).toContainText("widths must be a list of 1 to 6 numbers from 8 to 50");
  await expect(row(page, "meander.bed.widths").locator("input")).toHaveValue("16, 19, 22");

  await type(page, "meander.line.length", "100");
  await type(page, "meander.bed.widths", "40");
  await expect(page.locator("#corrections")).toContainText(/Meander › Line › Horizontal.*fold.*40 m wide/);
  await page.keyboard.press("ControlOrMeta+z");
  await step(page, 1);
  await expect(page.locator("#corrections")).toBeEmpty();
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`)).toEqual([]);
});

test("a saved preset and the settings left on the bench outlast a reload, and its runs set no record", async ({
  page,
}) => {
  await open(page, "rooftops");
  const { x, y } = await row(page, "lanes").locator(".lil-slider").boundingBox();
  await page.mouse.move(x + 9, y + 9);
  await page.mouse.wheel(0, 400);
  await expect(page.locator("#preset-undo")).toBeDisabled();
  await type(page, "lanes", "5");
  await unfold(page);
  await page.locator("#preset-name").fill("<i>Wide</i>");
  await press(page, "Save");
  await expect(page.locator("#preset-save")).toHaveText("Replace");
  await type(page, "lanes", "6");
  await reopen(page);
  await opened(page);
  const lanes = row(page, "lanes").locator("input");
  await expect(lanes).toHaveValue("6");
  await press(page, "Reset");
  await expect(lanes).toHaveValue("3");
  await page.selectOption("#preset-list", { label: "<i>Wide</i>" });
  await expect(lanes).toHaveValue("5");

  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => window.headwater.game.level().lanes)).toBe(5);
  await finishRun(page, 600);
  await step(page, 1);
  await expect(page.locator("#apart")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /records|ghosts/.test(key)))).toEqual([]);
  await page.keyboard.press("Escape");
  await opened(page);
});

test("a decimal comma is read, Remove goes by the field and is undone, and a trial teaches nothing", async ({
  page,
}) => {
  await open(page, "river");
  await type(page, "meander.line.length", "120,5");
  await expect(row(page, "meander.line.length").locator("input")).toHaveValue("120.5");
  await unfold(page);
  const [yours, places] = [page.locator("optgroup[label=Yours] option"), []];
  for (const name of ["First", "Second"]) {
    await page.locator("#preset-name").fill(name);
    places.push(await page.locator("#preset-save").boundingBox());
    await page.mouse.dblclick(places[0].x + places[0].width - 3, places[0].y + 5);
  }
  expect(await page.locator("#preset-save").boundingBox()).toEqual(places[0]);
  await page.locator("#preset-name").fill("First");
  await press(page, "Remove");
  await expect(yours).toHaveText(["Second"]);
  await press(page, "Undo");
  await expect(yours).toHaveText(["Second", "First"]);

  await press(page, "Reset");
  await press(page, "Play");
  await playOn(page);
  await reaches(page, "results");
  expect(await page.evaluate(() => localStorage.getItem("headwater.settings"))).toBe(null);
});

test("movement changes under a running hero", async ({ page }) => {
  await open(page, "highlands");
  const run = async (key) => {
    await page.keyboard.down(key);
    await step(page, 56);
    const { tick, players } = await snapshot(page);
    await page.keyboard.up(key);
    await step(page, 96);
    return { tick, speed: players[0].speed };
  };
  const first = await run("KeyW");
  await type(page, "run.drag", "11");
  const second = await run("KeyS");
  expect(second.tick).toBeGreaterThan(first.tick + 56);
  expect(second.speed / first.speed).toBeCloseTo(0.5, 1);
  await expect(page.getByRole("img", { name: /^(Speed|Height)$/ })).toHaveCount(2);
});

test("Enter saves under the name, a replacement says how to undo it, and an import keeps a typed seed", async ({
  page,
}) => {
  await openStepped(page, "?quality=low");
  await pick(page, "Workshop");
  await opened(page);
  await unfold(page);
  for (const [seed, notice] of [
    ["one", "Saved"],
    ["two", "Replaced Mine. Undo brings the old one back."],
  ]) {
    await page.locator("#workshop-seed").fill(seed);
    await page.locator("#preset-name").click();
    await page.locator("#preset-name").fill("Mine");
    await page.keyboard.press("Enter");
    await expect(page.locator("#notice")).toHaveText(notice);
  }
  await page.locator("#workshop-seed").fill("three");
  await drop(page, { "wide.json": '{"name":"Wide","stage":"river","seed":"w","params":{}}' });
  await expect(page.locator("#notice")).toContainText("is saved as Mine (2)");
  const { presets } = JSON.parse(await page.evaluate(() => localStorage["headwater.workshop"]));
  expect(presets.map(({ seed }) => seed)).toEqual(["two", "three"]);
});

test("set pieces are named loosely, and a typo stays in its field and holds back the click on Play", async ({
  page,
}) => {
  await open(page, "tower");
  await type(page, "pieces", "Back Way, open house");
  await expect(page.locator("#facts")).toContainText("on 2 floors");
  const field = row(page, "pieces").locator("input");
  await field.fill("back-way, zzz");
  await page.locator("#workshop-play").click();
  await shows(page, "workshop");
  await expect(page.locator("#workshop-problem")).toContainText('There is no "zzz"');
  await expect(field).toHaveValue("back-way, zzz");
});
