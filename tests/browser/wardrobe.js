// Ways into the wardrobe, and to tell what is worn.

import { expect } from "@playwright/test";
import { isWhole, openStepped, pick, reaches } from "./game.js";

export const TITLE = "?quality=low";

/** A picture whose top half is green and whose bottom half is red, as a data URI. */
export function paint(page, type) {
  return page.evaluate((type) => {
    const context = Object.assign(document.createElement("canvas"), { width: 16, height: 16 }).getContext("2d");
    for (const [i, fillStyle] of ["#0f0", "#f00"].entries())
      Object.assign(context, { fillStyle }).fillRect(0, 8 * i, 16, 8);
    return context.canvas.toDataURL(type);
  }, type);
}

/** How many pixels of the next frame are as green as only the dummy is. */
export function greenPixels(page) {
  return page.evaluate(async () => {
    window.isDrawing = true;
    await new Promise(requestAnimationFrame);
    const gl = document.getElementById("game").getContext("webgl2");
    const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
    gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    window.isDrawing = false;
    return pixels.filter((red, i) => i % 4 === 0 && pixels[i + 1] > 110 && red < 50 && pixels[i + 2] < 50).length;
  });
}

export async function openWardrobe(page) {
  await page.goto(TITLE);
  await reaches(page, "title");
  await isWhole(page);
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#wardrobe")).toBeVisible();
}

export const wears = (page, name) => expect(page.locator("#hero-name")).toHaveText(name);

/** Opens the wardrobe with frames that are stepped and not drawn, for tests of its controls alone. */
export async function openControls(page) {
  await openStepped(page, TITLE);
  await pick(page, "Wardrobe");
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const isIdle = (page) => expect(page.locator("#progress")).toBeHidden();
