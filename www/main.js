// Starts the game, and turns whatever stops it into a plain message.

import { readAddress } from "./address.js";
import { App } from "./app.js";
import { Display } from "./display.js";
import { Failure } from "./failure.js";
import { showGallery } from "./gallery.js";
import { loadGame } from "./loader.js";
import * as page from "./page.js";
import { Wardrobe } from "./wardrobe.js";

/** Milliseconds for which the title's first frames, which are slow ones, have the processor to themselves. */
const SETTLING = 250;

/** @type {App | undefined} */
let app;

/** @param {unknown} error */
function fail(error) {
  const cause = `Something broke inside the game${app ? ` (${app.whereabouts})` : ""}. ${error}`;
  const advice = "Your records and settings are safe. If you report this, please quote the words above.";
  page.showFailure(error instanceof Failure ? error : new Failure(cause, advice));
  app?.hush();
}

// A trap in a key's or a button's handler leaves the module as broken as one in a frame does.
const isFatal = (/** @type {unknown} */ error) => error instanceof WebAssembly.RuntimeError || error instanceof Failure;
addEventListener("error", ({ error }) => isFatal(error) && fail(error));
addEventListener("unhandledrejection", ({ reason }) => isFatal(reason) && fail(reason));

/** @param {(seconds: number) => void} frame */
function everyFrame(frame) {
  let last = Number.NaN;
  requestAnimationFrame(function next(now) {
    if (document.documentElement.dataset.state === "error") return;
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
  const fetchRest = await loadGame([address.stage, address.gallery, address.workshop].some((it) => it !== null));
  const display = new Display(page.canvas, address.quality, fail);
  const wardrobe = new Wardrobe(display.screen);
  await wardrobe.open(address.gallery);
  if (address.gallery !== null) return everyFrame(showGallery(display, address.gallery, address.tick));
  app = new App(display, address, wardrobe);
  everyFrame((seconds) => app?.frame(seconds));
  requestAnimationFrame(() => setTimeout(fetchRest, SETTLING));
}

document.documentElement.dataset.started = "";
start().catch(fail);
