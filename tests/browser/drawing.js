// Frames are played, but rasterised only where a test looks at them: in software that is nearly all of their cost.

/** Runs in the page. The game then draws only while `window.isDrawing` is set, and cannot otherwise be read. */
export function drawOnRequest() {
  const gl = WebGL2RenderingContext.prototype;
  const draws = [
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
    "clear",
    "blitFramebuffer",
  ];
  for (const name of [...draws, "readPixels"]) {
    const call = gl[name];
    gl[name] = function (...args) {
      if (window.isDrawing || this.canvas.id !== "game") return call.apply(this, args);
      if (name === "readPixels") throw new Error("Nothing was drawn: set window.isDrawing first.");
    };
  }
}

/** A screenshot of a page that is held at a tick. Pages that are opened later do not draw. */
export async function pictureAt(page, address) {
  const script = await page.addInitScript(() => Object.assign(window, { isDrawing: true }));
  await page.goto(address);
  await page.locator("html[data-state=playing]").waitFor({ state: "attached" });
  const picture = await page.screenshot({ animations: "disabled" });
  await script.dispose();
  return picture;
}
