// Installs the tools that are missing, from package registries alone.

import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ask, ROOT, run, stop, succeeds } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** Outside the checkout, so that clones share it. */
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "headwater");

export function needPackages() {
  const installed = join(ROOT, "node_modules", ".package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(join(ROOT, "package-lock.json")).mtimeMs) return;
  // An install from git runs this too, and its own flags would send these packages elsewhere.
  const flags = ["--include=dev", "--no-global", "--prefix", ROOT, "--ignore-scripts", "--no-audit", "--no-fund"];
  run("npm", ["ci", ...flags], { shell: process.platform === "win32" });
}

/**
 * Runs a command of one of the npm packages.
 * @param {string} name the package
 * @param {string} command
 * @param {string[]} args
 */
export function runPackage(name, command, args) {
  const folder = join(ROOT, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, bin[command]), ...args]);
}

export function needRust() {
  if (!ask("cargo", ["--version"])) stop("Headwater needs Rust 1.95 or later. Install it from https://rustup.rs.");
}

export function needWasmTarget() {
  needRust();
  if (!existsSync(ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "")) {
    run("rustup", ["target", "add", WASM_TARGET]);
  }
}

export function needWasmBindgen() {
  needWasmTarget();
  // The tool must be of exactly the version that the crate is built with.
  const [, version] =
    readFileSync(join(ROOT, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/) ?? [];
  needCargoTool("wasm-bindgen", "wasm-bindgen-cli", version);
}

export function needLinters() {
  needRust();
  if (!ask("cargo", ["fmt", "--version"]) || !ask("cargo", ["clippy", "--version"])) {
    run("rustup", ["component", "add", "rustfmt", "clippy"]);
  }
}

/**
 * Puts a program on PATH, building it if need be.
 * @param {string} program
 * @param {string} crate
 * @param {string} version
 */
function needCargoTool(program, crate, version) {
  const fits = () => ask(program, ["--version"])?.split(" ")[1] === version;
  if (fits()) return;
  const root = join(CACHE, `${program}-${version}`);
  process.env.PATH = join(root, "bin") + delimiter + process.env.PATH;
  if (fits()) return;
  console.log(`Building ${program} ${version} into ${root}. This happens once, and takes a minute or two.`);
  // A debug build takes a third of the time, and is fast enough.
  // Its default features are TLS, which takes long to build and is of no use with a local WebDriver.
  const install = ["install", crate, "--version", version, "--debug", "--no-default-features", "--root", root];
  // The newest dependencies may need a newer Rust, and a registry's mirror may lack the locked ones.
  const env = { ...process.env, CARGO_PROFILE_DEV_DEBUG: "false" };
  if (succeeds("cargo", [...install, "--locked"], { env })) return;
  console.log(`Trying ${program} again, with the newest dependencies in place of its locked ones.`);
  run("cargo", install, { env });
}
