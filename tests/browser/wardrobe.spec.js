import { expect } from "@playwright/test";
import { dummy, statue } from "../../scripts/lib/dummy.js";
import { A, DOWN, fingers, plugIn } from "./devices.js";
import { pictureAt } from "./drawing.js";
import { drop, finishRun, openStepped, pick, RUN, reaches, shows, snapshot, step, test } from "./game.js";
import { button, greenPixels, isIdle, openControls, openWardrobe, paint, TITLE, wears } from "./wardrobe.js";

test("a dropped file is played as, is still chosen after a reload, and can be removed", async ({ page }) => {
  await page.goto(TITLE);
  await reaches(page, "title");
  expect(await greenPixels(page)).toBe(0);
  await drop(page, { "Knight.GLB": dummy({ image: await paint(page, "image/png") }) });
  await wears(page, "Knight");
  await expect(page.locator("select[name=leftLowerLeg] option:checked")).toHaveText("mixamorig:LeftLeg");
  await page.keyboard.press("Enter");
  await reaches(page, "playing");
  await expect.poll(() => greenPixels(page)).toBeGreaterThan(200);

  await openWardrobe(page);
  await wears(page, "Knight");
  expect(await greenPixels(page)).toBeGreaterThan(200);
  await page.getByRole("button", { name: "Remove" }).click();
  await wears(page, "Lantern");
  await openWardrobe(page);
  await expect(page.locator("#hero-dots i")).toHaveCount(5);
});

test("a figure with no skeleton is given one, says so, plays, and is still there after a reload", async ({ page }) => {
  await page.goto(TITLE);
  await reaches(page, "title");
  await drop(page, { "Statue.obj": statue(2000), "statue.mtl": "newmtl skin\r\nKd 0 1 0\r\n" });
  await wears(page, "Statue");
  await expect(page.locator("#wardrobe")).toContainText("the game gave it one");
  await page.keyboard.press("Enter");
  await reaches(page, "playing");
  await expect.poll(() => greenPixels(page)).toBeGreaterThan(200);

  await openWardrobe(page);
  await wears(page, "Statue");
  expect(await greenPixels(page)).toBeGreaterThan(200);
  await drop(page, { "sheet.obj": "#\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n" });
  await expect(page.locator("#wardrobe")).toContainText("stands in a T or an A");
  await drop(page, { "commas.obj": statue(2000).toString().replaceAll(".", ",") });
  await expect(page.locator("#wardrobe")).toContainText("not made of numbers");
  await wears(page, "Statue");
});

test("left and right swap heroes, which is saved and changes nothing in the game", async ({ page }) => {
  const look = async () => {
    const picture = await pictureAt(page, `${RUN}&tick=400`);
    return [await page.evaluate(() => window.headwater.game.hash()), picture];
  };
  const [hash, picture] = await look();
  await openWardrobe(page);
  for (const [key, name] of [
    ["ArrowRight", "Otter"],
    ["ArrowLeft", "Wayfarer"],
    ["ArrowLeft", "Lantern"],
  ]) {
    await page.keyboard.press(key);
    await wears(page, name);
  }
  const [otherHash, otherPicture] = await look();
  expect([otherHash, otherPicture.equals(picture)]).toEqual([hash, false]);
});

test("corrections to bones and parts are kept, and one that breaks the humanoid is refused", async ({ page }) => {
  await openWardrobe(page);
  const prefix = "<img src=x>";
  const buffer = dummy({ prefix, image: await paint(page, "image/webp") });
  await page.locator("#picker").setInputFiles({ name: "<b>.glb", mimeType: "application/octet-stream", buffer });
  await wears(page, "<b>");
  await page.getByText("Bones").click();
  await page.locator("select[name=head]").selectOption(`${prefix}LeftFoot`);
  await expect(page.locator("#problem")).toContainText("is not where a person's would be");
  await page.locator("select[name=leftHand]").selectOption("none");
  await expect.poll(() => greenPixels(page)).toBeGreaterThan(200);
  await page.getByText("Parts").click();
  await page.getByLabel(`${prefix}Body`).uncheck();
  await expect.poll(() => greenPixels(page)).toBe(0);

  await openWardrobe(page);
  await expect(page.locator("select[name=head] option:checked")).toHaveText(`${prefix}Head`);
  await expect(page.locator("select[name=leftHand] option:checked")).toHaveText("none");
  expect(await greenPixels(page)).toBe(0);
});

test("a texture may come beside the model; one that is unreadable or at an address is a warning", async ({ page }) => {
  await openWardrobe(page);
  const jpeg = Buffer.from((await paint(page, "image/jpeg")).split(",")[1], "base64");
  await drop(page, { "skin.jpg": jpeg, "beside.glb": dummy({ image: "maps/Skin.JPG" }) });
  await wears(page, "beside");
  await expect.poll(() => greenPixels(page)).toBeGreaterThan(200);

  await drop(page, { "skin.jpg": jpeg.subarray(0, 30), "cut.glb": dummy({ image: "skin.jpg" }) });
  await wears(page, "cut");
  await expect(page.locator("#warnings")).toContainText("could not be read");

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await drop(page, { "remote.glb": dummy({ image: new URL("far.png", page.url()).href }) });
  await wears(page, "remote");
  await expect(page.locator("#warnings")).toContainText("far.png");
  expect(requests.filter((url) => !/\/assets\/import(-worker|er_bg)-/.test(url))).toEqual([]);
});

test("a bad file says what is wrong, and the hero and the run stay", async ({ page }) => {
  await page.goto(`${RUN}&bot=1`);
  await expect
    .poll(async () => (await page.evaluate(() => window.headwater?.game.snapshot().tick)) ?? 0)
    .toBeGreaterThan(9);
  await drop(page, { "hero.fbx": "; FBX 7.4.0 project file\nFBXHeaderExtension:  {\n" });
  await expect(page.locator("#problem")).toContainText(/truncated/i);
  await wears(page, "Wayfarer");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(101).fill(new Blob([new Uint8Array(2 ** 20)])), "huge.glb"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(page.locator("#problem")).toContainText("huge.glb is over the limit of 100 MB");

  const { tick } = await snapshot(page);
  await page.keyboard.press("Escape");
  await reaches(page, "paused");
  expect([tick > 9, (await snapshot(page)).tick]).toEqual([true, tick]);
});

test("with no database a dropped file is still worn, and the page says that it is not kept", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await openWardrobe(page);
  await drop(page, { "guest.glb": dummy() });
  await wears(page, "guest");
  await expect(page.locator("#problem")).toContainText("until the page closes");
});

const bone = (page, slot) => page.locator(`select[name=${slot}] option:checked`);

test("a double press removes one hero, and Undo brings it back as it was, by any device", async ({ page }) => {
  await openControls(page);
  for (const name of ["first", "second"]) {
    await drop(page, { [`${name}.glb`]: dummy({ prefix: name }) });
    await wears(page, name);
  }
  await page.getByText("Bones").click();
  await button(page, "Swap sides").click();
  await expect(bone(page, "leftHand")).toHaveText("secondRightHand");

  const places = () => page.locator("#removal button").evaluateAll((all) => all.map((it) => it.offsetTop));
  const [before, pad, hand] = [await places(), await plugIn(page), await fingers(page)];
  const ways = [
    [() => button(page, "Remove").dblclick(), () => button(page, "Undo").dblclick()],
    [() => pick(page, "Remove").then(() => page.keyboard.press("Enter")), () => pick(page, "Undo")],
    [() => pad.pick("Remove").then(() => pad.press(A)), () => pad.press(DOWN).then(() => pad.press(A))],
    [() => hand.pick("Remove").then(() => hand.pick("Remove")), () => hand.pick("Undo")],
  ];
  for (const [remove, undo] of ways) {
    await remove();
    await expect(page.locator("#problem")).toContainText("second is removed");
    await expect(page.locator("#hero-dots i")).toHaveCount(6);
    expect(await places()).toEqual(before);
    await undo();
    await wears(page, "second");
    await isIdle(page);
  }
  await openStepped(page, TITLE);
  await expect(page.locator("#hero-dots i")).toHaveCount(7);
  await expect(bone(page, "leftHand")).toHaveText("secondRightHand");
});

test("a refused skeleton opens Bones, is worn once it has them, and can be reset", async ({ page }) => {
  await openControls(page);
  await drop(page, { "odd.glb": dummy({ prefix: "", lacks: /Head/ }) });
  await expect(page.locator("#problem")).toContainText("lacks bones that a hero needs: head");
  await wears(page, "odd");
  await page.locator("select[name=head]").selectOption("Loose2");
  await expect(page.locator("#hero-about")).toContainText("triangles");
  await isIdle(page);

  await openStepped(page, TITLE);
  await pick(page, "Wardrobe");
  await wears(page, "odd");
  await page.getByText("Bones").click();
  await button(page, "Reset").click();
  await expect(bone(page, "head")).toHaveText("none");
  await page.keyboard.press("ArrowLeft");
  await wears(page, "Lantern");
});

test("Remove takes a refused skeleton and not the hero before it, and Enter runs after any click or drop", async ({
  page,
}) => {
  await openControls(page);
  await drop(page, { "good.glb": dummy() });
  await wears(page, "good");
  await drop(page, { "odd.glb": dummy({ prefix: "", lacks: /Head/ }) });
  await wears(page, "odd");
  const hint = page.locator("#wardrobe .enter");
  for (const [name, said] of [
    ["Remove", "odd is removed"],
    ["Undo", "lacks bones"],
    ["Swap sides", "lacks bones"],
  ]) {
    await button(page, name).click();
    await expect(page.locator("#problem")).toContainText(said);
    await button(page, "Remove").hover();
    await expect(page.locator(".chosen")).toContainText("Try it out");
  }
  await pick(page, "Remove");
  await wears(page, "Lantern");
  await expect(hint).toBeHidden();
  await drop(page, { "new.glb": dummy({ prefix: "new" }) });
  await wears(page, "new");
  await expect(hint).toBeVisible();
  await page.keyboard.press("Enter");
  await shows(page, "playing");

  await openStepped(page, RUN);
  await finishRun(page, 0);
  await shows(page, "results");
  await drop(page, { "odd.glb": dummy({ prefix: "", lacks: /Head/ }) });
  await shows(page, "wardrobe");
  await page.keyboard.press("Enter");
  await shows(page, "results");
  await openStepped(page, TITLE);
  await expect(page.locator("#hero-dots i")).toHaveCount(7);
  await wears(page, "new");
});

test("nothing in the wardrobe overlaps or leaves a small screen, whatever it has to say", async ({ page }) => {
  await openControls(page);
  const long = "W".repeat(300);
  await drop(page, { [`${long}.glb`]: dummy({ prefix: long, image: `${long}.png` }) });
  await expect(page.locator("#warnings")).toContainText("is missing");
  await drop(page, { [`${long}.glb`]: dummy({ prefix: long, lacks: /Head|Arm|Leg/ }) });
  await expect(page.locator("#problem")).toContainText("lacks bones");
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [640, 360],
    [480, 270],
  ]) {
    await page.setViewportSize({ width, height });
    await step(page, 1);
    const faults = await page.evaluate(() => {
      const all = [
        ...document.querySelectorAll("#hero-card > *, #hero-actions button, .fine, #problem, #swap, #fitting"),
      ];
      const boxes = all.map((it) => ({ name: it.id || it.textContent, ...it.getBoundingClientRect().toJSON() }));
      const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.x, b.x) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.y, b.y) > 1;
      const fitting = document.getElementById("fitting");
      return [
        ...boxes.filter((a, i) => boxes.slice(0, i).some((b) => meet(a, b))),
        ...boxes.filter((a) => a.x < 0 || a.y < 0 || a.right > innerWidth || a.bottom > innerHeight),
        ...(fitting.scrollWidth > fitting.clientWidth || fitting.clientHeight < 100 ? ["Bones is cramped"] : []),
      ];
    });
    expect(faults, `${width}x${height}`).toEqual([]);
  }
});
