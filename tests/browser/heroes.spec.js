import { expect } from "@playwright/test";
import { doll } from "../../scripts/lib/doll.js";
import { dummy, statue } from "../../scripts/lib/dummy.js";
import { drop, openStepped, pick, press, shows, snapshot, stored, test } from "./game.js";
import { button, greenPixels, isIdle, openControls, openWardrobe, paint, TITLE, wears } from "./wardrobe.js";

const bytesOf = (uri) => Buffer.from(uri.split(",")[1], "base64");
const heroes = (page) => page.locator("#hero-dots i");

/** A KTX2 file of one green block, in UASTC's mode for a solid colour. */
function greenKtx2() {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const header = [Buffer.from("\xabKTX 20\xbb\r\n\x1a\n", "latin1"), words(0, 1, 4, 4, 0, 0, 1, 1, 0)];
  const index = words(104, 44, 0, 0, 0, 0, 0, 0, 160, 0, 16, 0, 16, 0);
  const format = words(44, 0, 0x280002, 0x0201a6, 0x0303, 16, 0, 0x7f0000, 0, 0, 0xffffffff);
  const block = Buffer.alloc(16);
  block.writeBigUInt64LE(0x17n | (0xff00ff00n << 5n));
  return Buffer.concat([...header, index, format, Buffer.alloc(12), block]);
}

test("a KTX2 texture shows, and only then is its transcoder fetched", async ({ page }) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await openWardrobe(page);
  await drop(page, { "plain.glb": dummy({ image: "skin.ktx2" }) });
  await expect(page.locator("#warnings")).toContainText("skin.ktx2");
  expect([await greenPixels(page), fetched.filter((url) => /basis|ktx2/.test(url))]).toEqual([0, []]);
  await drop(page, { "skin.ktx2": greenKtx2() });
  await expect.poll(() => greenPixels(page)).toBeGreaterThan(200);
  await expect(page.locator("#amiss")).toBeHidden();
});

test("a model that comes again with its texture is updated, and a part can be given another", async ({ page }) => {
  await openWardrobe(page);
  const [model, png] = [dummy({ image: "skin.png" }), bytesOf(await paint(page, "image/png"))];
  await drop(page, { "knight.glb": model, "notes.txt": "first" });
  await expect(page.locator("#warnings")).toContainText("skin.png");
  await drop(page, { "knight (1).glb": model, "skin.png": png });
  await expect.poll(() => greenPixels(page)).toBeGreaterThan(200);
  await drop(page, { "knight.glb": model });
  await drop(page, { "other.png": png });
  await expect(page.locator("#problem")).toContainText("asks for no image of that name");
  await expect(heroes(page)).toHaveCount(6);
  expect(await greenPixels(page)).toBeGreaterThan(200);

  await drop(page, { "bare.glb": dummy({ prefix: "bare" }) });
  await wears(page, "bare");
  await page.getByText("Parts").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Texture").click();
  await (await chooser).setFiles({ name: "any.png", mimeType: "image/png", buffer: png });
  await page.mouse.move(0, 0);
  await expect.poll(() => greenPixels(page)).toBeGreaterThan(200);
  await isIdle(page);
  await openWardrobe(page);
  await wears(page, "bare");
  expect(await greenPixels(page)).toBeGreaterThan(200);
  await page.getByText("Parts").click();
  await page.locator(".part").hover();
  await expect.poll(() => greenPixels(page)).toBe(0);
});

test("a VRM shows its name and terms, and keeps a new name and a clip that is dropped after it", async ({ page }) => {
  await openControls(page);
  await drop(page, { "scene.vrm": doll({ strands: 2 }) });
  await wears(page, "Doll");
  await expect(page.locator("#terms")).toContainText("By HeadwaterAnyone may play as it.");
  await drop(page, { "Wave.glb": dummy({ isClip: true }) });
  await expect(page.locator(".chosen")).toHaveText("Victory Wave");
  await isIdle(page);

  await button(page, "Rename").dblclick();
  await page.keyboard.type("Never");
  await press(page, "Escape");
  await wears(page, "Doll");
  await button(page, "Rename").click();
  await page.keyboard.type("  <i>Mw ds  ");
  await press(page, "Enter");
  await wears(page, "<i>Mw ds");
  await openControls(page);
  await wears(page, "<i>Mw ds");
  await expect(page.locator("#clip-dials")).toHaveText("Idle UsualVictory Wave");
  await expect(heroes(page)).toHaveCount(6);
});

test("a fitted joint is moved by pointer or by keys, stays moved, and can be reset", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 480 });
  await openControls(page);
  await drop(page, { "Statue.obj": statue(2000) });
  await page.getByText("Joints", { exact: true }).click();
  const knee = page.getByLabel("Move the lower leg").first();
  const height = () => knee.evaluate((dot) => Math.round(Number.parseFloat(dot.style.bottom)));
  const moved = async () => Object.values((await stored(page, "wardrobe")).fittings)[0]?.joints?.rightLowerLeg[1];
  const [found, box] = [await height(), await knee.boundingBox()];
  await page.mouse.move(box.x + 12, box.y + 12);
  await page.mouse.down();
  await page.mouse.move(box.x + 12, box.y + 2);
  await page.mouse.up();
  await expect.poll(moved).toBeGreaterThan(found + 3);
  await isIdle(page);
  const dragged = await moved();
  await knee.focus();
  await press(page, "Enter", "ArrowUp", "ArrowUp", "Enter");
  await expect.poll(moved).toBeCloseTo(dragged + 2, 0);

  await openControls(page);
  await page.getByText("Joints", { exact: true }).click();
  expect(await height()).toBeGreaterThan(found + 4);
  await button(page, "Reset joints").click();
  await expect.poll(height).toBe(found);
});

test("the outfit is chosen by keys, and the main button leads to the playground and back", async ({ page }) => {
  // Five medals have won a blade.
  const trials = { tiptoe: { medals: 4, rules: 1, splits: [] }, millrace: { medals: 1, rules: 1, splits: [] } };
  await page.addInitScript(
    (text) => localStorage.setItem("headwater.trials", text),
    JSON.stringify({ format: 1, trials }),
  );
  await openControls(page);
  await press(
    page,
    "ArrowDown",
    "ArrowDown",
    "ArrowDown",
    "ArrowDown",
    "ArrowLeft",
    "ArrowDown",
    "ArrowDown",
    "ArrowRight",
  );
  await wears(page, "Wayfarer");
  expect((await stored(page, "settings")).settings).toEqual({ cape: "none", blade: "icicle" });
  await pick(page, "Try it out");
  await shows(page, "playing");
  expect((await snapshot(page)).stage).toBe("highlands");
  await expect(page.locator("html")).toHaveClass(/yard/);
  await press(page, "Escape");
  await pick(page, "Wardrobe");
  await shows(page, "wardrobe");
  await openStepped(page, TITLE);
  expect(await stored(page, "records")).toBeNull();
});
