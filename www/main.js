// Starts the game, and turns whatever stops it into a plain message.

import { readAddress } from "./address.js";
import { App } from "./app.js";
import { Display } from "./display.js";
import { Failure } from "./failure.js";
import { showGallery } from "./gallery.js";
import * as page from "./page.js";
import init from "./pkg/headwater.js";
import { Wardrobe } from "./wardrobe.js";

/** @param {unknown} error */
function fail(error) {
  page.showFailure(error instanceof Failure ? error : new Failure(error, "Reload the page. Your records are safe."));
}

/** @param {(seconds: number) => void} frame */
function everyFrame(frame) {
  let last = Number.NaN;
  requestAnimationFrame(function next(now) {
    try {
      frame(Math.max(now - last, 0) / 1000 || 0);
      last = now;
      requestAnimationFrame(next);
    } catch (error) {
      fail(error);
    }
  });
}

async function start() {
  const address = readAddress(location.search);
  await init().catch((error) => {
    throw new Failure(
      `The game's WebAssembly file did not load (${error.message}).`,
      "Check your connection and reload, or try a newer browser.",
    );
  });
  const display = new Display(page.canvas, address.quality, fail);
  const wardrobe = new Wardrobe(display.screen);
  await wardrobe.open(address.gallery);
  if (address.gallery !== null) return everyFrame(showGallery(display, address.gallery, address.tick));
  const app = new App(display, address, wardrobe);
  everyFrame((seconds) => app.frame(seconds));
}

start().catch(fail);
