// Finds Chrome, and starts it so that it draws without a GPU and stays off the network.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, ROOT, run, stop } from "./run.js";

/** @type {string[]} */
export const FLAGS = JSON.parse(readFileSync(join(ROOT, "webdriver.json"), "utf8"))["goog:chromeOptions"].args;
const IS_ROOT = process.getuid?.() === 0;

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The path of Chrome or Chromium. */
export function needChrome() {
  return need("Chrome or Chromium", "CHROME", () => [...NAMES.flatMap(onPath), ...USUAL_PLACES]);
}

/** The path of the driver that `wasm-pack test` uses. */
export function needChromedriver() {
  return need("chromedriver", "CHROMEDRIVER", () => ["chromedriver", "chromedriver.exe"].flatMap(onPath));
}

/** A headless browser. The npm packages must be installed. */
export async function launch() {
  const { chromium } = await import("@playwright/test");
  return chromium.launch({ executablePath: needChrome(), args: FLAGS });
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

/** @param {string} name */
function onPath(name) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
}

/**
 * @param {string} what
 * @param {string} variable which may name the program
 * @param {() => string[]} places
 */
function need(what, variable, places) {
  const named = process.env[variable];
  if (named) return existsSync(named) ? named : stop(`${variable} is ${named}, and there is no such file.`);
  if (!places().some(existsSync) && IS_ROOT && ask("apt-get", ["--version"])) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "chromium", "chromium-driver"], {
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  }
  return places().find(existsSync) ?? stop(`This needs ${what}. Install it, or set ${variable} to its path.`);
}
