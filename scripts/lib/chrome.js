// Finds Chrome, and starts it so that it draws without a GPU and stays off the network.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { find, need, onPath } from "./find.js";
import { ROOT } from "./run.js";

/** @type {string[]} */
export const FLAGS = JSON.parse(readFileSync(join(ROOT, "webdriver.json"), "utf8"))["goog:chromeOptions"].args;
const PACKAGES = ["chromium", "chromium-driver"];

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The path of Chrome or Chromium. */
export function needChrome() {
  const places = [...NAMES.flatMap(onPath), ...USUAL_PLACES];
  return need({ what: "Chrome or Chromium", variable: "CHROME", places, packages: PACKAGES });
}

/** The path of Chromium without its interface, which opens a page for a third of the work, or else of Chrome. */
export function needHeadlessChrome() {
  const name = "chromium-headless-shell";
  const places = [name, "chrome-headless-shell"].flatMap(onPath);
  return find({ what: name, variable: "CHROME", places, packages: [name] }) ?? needChrome();
}

/** The path of the driver that `wasm-bindgen-test-runner` uses. */
export function needChromedriver() {
  const places = ["chromedriver", "chromedriver.exe"].flatMap(onPath);
  return need({ what: "chromedriver", variable: "CHROMEDRIVER", places, packages: PACKAGES });
}

/** A headless browser. The npm packages must be installed. @param {string[]} flags besides the usual */
export async function launch(...flags) {
  const { chromium } = await import("@playwright/test");
  return chromium.launch({ executablePath: needChrome(), args: [...FLAGS, ...flags] });
}

/**
 * Opens the game, and waits until it has drawn a screen.
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 */
export async function visit(page, address) {
  await page.goto(address);
  await page.locator("html:not([data-state=loading])").waitFor({ state: "attached", timeout: 120_000 });
}
