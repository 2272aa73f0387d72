// Starts the game, and turns whatever stops it into a plain message.

import { readAddress } from "./address.js";
import { App } from "./app.js";
import { Display, openContext } from "./display.js";
import { Failure } from "./failure.js";
import { showGallery } from "./gallery.js";
import { loadGame } from "./loader.js";
import * as page from "./page.js";
import { Records } from "./pkg/headwater.js";
import { mountStages } from "./stages/mount.js";
import { storage } from "./storage.js";
import { listShelved, Wardrobe } from "./wardrobe/wardrobe.js";
import { fetchAllWords, speak } from "./words/choice.js";
import { adopt } from "./words/markup.js";
import { msg, t } from "./words/words.js";

/** Milliseconds for which the title's first frames, which are slow ones, have the processor to themselves. */
const SETTLING = 250;

/** @type {App | undefined} */
let app;

/** @param {unknown} error */
function fail(error) {
  const cause = `${t("Something broke inside the game")}${app ? ` (${app.whereabouts})` : ""}. ${error}`;
  const advice = msg("Your records and settings are safe. If you report this, please quote the words above.");
  page.showFailure(error instanceof Failure ? error : new Failure(cause, advice));
  app?.hush();
}

// A trap in a key's or a button's handler is as fatal to the module as one in the frame loop.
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
  mountStages();
  adopt(document.body);
  const address = readAddress(location.search);
  // A new browser takes as long to open WebGL and its database as the download does, so all three go together.
  const { stage, trial = null, code, gallery, workshop, lang } = address;
  const skipsTitle = [stage, trial, code, gallery, workshop].some((it) => it !== null);
  if (skipsTitle) fetchAllWords();
  const [deferred, shelved, gl] = await Promise.all([
    loadGame(skipsTitle),
    listShelved(),
    // The failure of a browser with no WebGL waits for its words.
    (async () => openContext(page.canvas))().finally(() => speak(lang)),
  ]);
  const records = new Records(storage);
  await speak(lang ?? records.settings().language);
  const display = new Display(page.canvas, gl, address.quality, fail);
  if (import.meta.hot) (await import("./dev.js")).followShaders(display);
  const wardrobe = new Wardrobe(display.screen, deferred);
  await wardrobe.open(shelved, address.gallery);
  if (address.gallery !== null) return everyFrame(showGallery(display, address.gallery, address.tick));
  app = new App(display, address, records, wardrobe, deferred);
  everyFrame((seconds) => app?.frame(seconds));
  // If this fails, the title plays on, and the player's first choice tries again.
  const fetchRest = () => Promise.all([deferred.fetchSoon(), page.fetchTrimmings(), fetchAllWords()]).catch(() => {});
  requestAnimationFrame(() => setTimeout(fetchRest, SETTLING));
}

document.documentElement.dataset.started = "";
start().catch(fail);
