// Builds the game, and serves it.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ask, ROOT, run } from "./run.js";
import { needPackages, needWasmBindgen, runPackage, WASM_TARGET } from "./tools.js";

export const DIST = join(ROOT, "dist");
const PKG = join(ROOT, "www", "pkg");
/** @type {import("vite").InlineConfig} */
const VITE = {
  configFile: false,
  root: join(ROOT, "www"),
  // Relative, as a host serves the game from a deep folder.
  base: "./",
  logLevel: "warn",
  build: { outDir: DIST, emptyOutDir: true, modulePreload: false },
};

/** Makes the wasm package in www/pkg and the site in dist. */
export async function build() {
  needPackages();
  needWasmBindgen();
  run("cargo", ["build", "--lib", "--release", "--target", WASM_TARGET]);
  const { target_directory } = JSON.parse(ask("cargo", ["metadata", "--no-deps", "--format-version", "1"]) ?? "");
  bind(join(target_directory, WASM_TARGET, "release", "headwater.wasm"));
  await (await import("vite")).build(VITE);
}

/**
 * Binds and optimises a module, unless the package was already made from it.
 * @param {string} module
 */
function bind(module) {
  const manifest = join(PKG, "package.json");
  const output = join(PKG, "headwater_bg.wasm");
  const source = createHash("sha256").update(readFileSync(module)).digest("hex");
  const contents = `${JSON.stringify({ type: "module", main: "headwater.js", types: "headwater.d.ts", source }, null, 2)}\n`;
  if (existsSync(output) && existsSync(manifest) && readFileSync(manifest, "utf8") === contents) return;
  run("wasm-bindgen", ["--target", "web", "--out-dir", PKG, module]);
  runPackage("binaryen", "wasm-opt", ["-O2", output, "-o", output]);
  writeFileSync(manifest, contents);
}

/** The wasm package, started in this process. It must have been built. */
export async function loadPackage() {
  const exports = await import(pathToFileURL(join(PKG, "headwater.js")).href);
  const { memory } = exports.initSync({ module: readFileSync(join(PKG, "headwater_bg.wasm")) });
  return { ...exports, memory };
}

/**
 * Serves dist on loopback.
 * @param {number} port 0 for any that is free
 */
export async function serve(port) {
  const { preview } = await import("vite");
  const server = await preview({ ...VITE, appType: "mpa", preview: { host: "127.0.0.1", port, strictPort: true } });
  const { port: bound } = /** @type {import("node:net").AddressInfo} */ (server.httpServer.address());
  return { address: `http://127.0.0.1:${bound}/`, close: () => server.close() };
}
