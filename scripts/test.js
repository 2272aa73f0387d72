// `npm test -- [STEP…]`: every check, or only those named.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { alongside } from "./lib/alongside.js";
import { FIREFOX, HAS_SCREEN, WEBKIT, XVFB } from "./lib/browsers.js";
import { needChrome, needChromedriver } from "./lib/chrome.js";
import { advice, find, need } from "./lib/find.js";
import { ROOT, run, stop } from "./lib/run.js";
import { build } from "./lib/site.js";
import { needLinters, needPackages, needWasmBindgen, needWasmTarget, runPackage, WASM_TARGET } from "./lib/tools.js";

/** Without one, Japanese and Chinese are laid out in narrower boxes. Any other system has its own. */
const CJK_FONT = {
  what: "a font for Chinese and Japanese",
  variable: "CJK_FONT",
  places: ["/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"],
  packages: ["fonts-noto-cjk"],
};

/** A step that is skipped returns why. @type {Record<string, () => unknown>} */
const STEPS = {
  lint() {
    needLinters();
    needWasmTarget();
    run("cargo", ["fmt", "--check"]);
    runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
    for (const target of [[], ["--target", WASM_TARGET]]) {
      run("cargo", ["clippy", "--all-targets", "--all-features", ...target, "--", "-D", "warnings"]);
    }
    run("cargo", ["clippy", "--lib", "--no-default-features", "--target", WASM_TARGET, "--", "-D", "warnings"]);
  },
  async types() {
    await build();
    runPackage("typescript", "tsc", []);
  },
  native() {
    run("cargo", ["test"]);
  },
  wasm() {
    needWasmBindgen();
    needChrome();
    const env = {
      ...process.env,
      CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
      // No browser reads it here, and it slows the build and the binding.
      CARGO_PROFILE_DEV_DEBUG: "false",
      CHROMEDRIVER: needChromedriver(),
      WASM_BINDGEN_TEST_TIMEOUT: "600",
    };
    run("cargo", ["test", "--target", WASM_TARGET, "--test", "determinism", "--test", "pixels"], { env });
  },
  async node() {
    await build();
    const folder = join(ROOT, "tests", "node");
    run(process.execPath, ["--test", ...readdirSync(folder).map((name) => join(folder, name))]);
  },
  browser() {
    find(CJK_FONT);
    runPackage("@playwright/test", "playwright", ["test"]);
  },
  firefox: () => smokeTest("firefox", FIREFOX),
  webkit: () => smokeTest("webkit", WEBKIT),
};

/**
 * Runs a folder's test in a browser other than Chrome, unless something is missing. CI may miss nothing.
 * @param {string} folder
 * @param {import("./lib/find.js").Wanted} browser
 */
async function smokeTest(folder, browser) {
  const missing = (HAS_SCREEN ? [browser] : [browser, XVFB]).find((wanted) => !find(wanted));
  if (missing) return process.env.CI ? stop(advice(missing)) : advice(missing);
  await build();
  const screen = HAS_SCREEN ? [] : [need(XVFB), "--auto-servernum"];
  const [program, ...args] = [...screen, process.execPath, "--test", join("tests", folder, "smoke.test.js")];
  run(program, args);
}

/** In a run of everything, these fill the time that the others leave a core idle. */
const ASIDE = ["lint", "native"];

const [all, asked] = [Object.keys(STEPS), process.argv.slice(2)];
for (const name of asked) if (!all.includes(name)) stop(`There is no step "${name}". They are ${all.join(", ")}.`);

needPackages();
if (asked.length === 0) {
  // Two at once would race to install these.
  needLinters();
  needWasmTarget();
}
const aside = asked.length === 0 ? alongside([import.meta.filename, ...ASIDE]) : undefined;
for (const name of aside ? all.filter((name) => !ASIDE.includes(name)) : asked) {
  const started = performance.now();
  const excuse = await STEPS[name]();
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(excuse ? `== ${name} was skipped. ${excuse}` : `== ${name} passed in ${seconds} s`);
  await aside?.check();
}
await aside?.finish();
