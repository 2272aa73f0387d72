// Builds the game.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { NAME } from "../../www/identity.js";
import { licences } from "./licences.js";
import { ask, DIST, ROOT, run } from "./run.js";
import { needPackages, needWasmBindgen, WASM_TARGET } from "./tools.js";
import { cutTypeface } from "./typeface.js";

const PKG = join(ROOT, "www", "pkg");
/** The scripts that decide what comes of a compiled module. */
const PACKERS = ["./split.js", "./order.js"].map((script) => new URL(script, import.meta.url));
/**
 * How cargo is to build each module. All come from the one crate under one file name, so each needs a folder of its own.
 * `bench` is the game's with the benchmarks' loads, and is in neither the site nor the npm package.
 */
const MODULES = {
  headwater: { folder: "", features: [] },
  importer: { folder: "importer", features: ["--no-default-features"] },
  bench: { folder: "bench", features: ["--features", "bench"] },
};

/** What a profile in Cargo.toml cannot say. */
const CODEGEN = [
  // The least size alone would leave even a vector's sum as a call. This inlines what is about as short as its call.
  "-Cllvm-args=-inline-threshold=40",
  // These names say whose closure or type a generic function was compiled for, which the cut goes by.
  "-Csymbol-mangling-version=v0",
];

/** @typedef {keyof typeof MODULES} ModuleName */

/** What the site and `npm run dev` both tell Vite. */
export const SITE = {
  configFile: false,
  root: join(ROOT, "www"),
  // Relative, as a host serves the game from a deep folder.
  base: "./",
  logLevel: "warn",
  plugins: [
    { name: "name", transformIndexHtml: { order: "pre", handler: (html) => html.replaceAll("%NAME%", NAME) } },
    // The bindings name the whole module as their default, which would put it in the site beside its parts.
    { name: "parts", enforce: "pre", transform: (code) => code.replace("'headwater_bg.wasm'", "'first.wasm'") },
  ],
  worker: { format: "es" },
};

/** A catalogue's two files have one name, so each is marked with its folder's. @param {{ originalFileNames: string[] }} asset */
function assetFileNames({ originalFileNames: [source = ""] }) {
  return `assets/${/words\/(\w+)\//.exec(source)?.[1].concat("-") ?? ""}[name]-[hash][extname]`;
}

/** Makes the wasm package and the fonts in www/pkg and the site in dist. */
export async function build() {
  needPackages();
  needWasmBindgen();
  await compile("headwater");
  await compile("importer");
  await cutTypeface();
  writeFileSync(join(PKG, "package.json"), '{ "type": "module", "main": "headwater.js", "types": "headwater.d.ts" }\n');

  const [first, rest] = ["first", "rest"].map((part) => statSync(join(PKG, `${part}.wasm`)).size);
  const sized = `max="${first}" data-rest="${rest}"`;
  await (await import("vite")).build({
    ...SITE,
    plugins: [
      ...SITE.plugins,
      { name: "loading bar", transformIndexHtml: (html) => html.replace('max="1" data-rest="1"', sized) },
    ],
    // The muxer looks for it, and the host's page has none.
    define: { SharedArrayBuffer: "undefined" },
    build: {
      ...{ outDir: DIST, emptyOutDir: true, modulePreload: false },
      // A font is for only some players.
      assetsInlineLimit: (file) => (file.endsWith(".woff2") ? false : undefined),
      rolldownOptions: { output: { assetFileNames } },
    },
  });
  writeFileSync(join(DIST, "LICENSE.txt"), licences());
}

/** The folder for cargo's output. @param {ModuleName} name */
function targetFolder(name) {
  const { target_directory } = JSON.parse(ask("cargo", ["metadata", "--no-deps", "--format-version", "1"]) ?? "");
  return join(target_directory, MODULES[name].folder);
}

/** The path of a module as cargo left it, with its functions' names. @param {ModuleName} name */
export function compiledModule(name) {
  return join(targetFolder(name), WASM_TARGET, "web", "headwater.wasm");
}

/** Compiles a module, and binds and packs it unless the package already has what came of it. @param {ModuleName} name */
export async function compile(name) {
  const target = ["--target", WASM_TARGET, "--target-dir", targetFolder(name)];
  // Cargo leaves out link-time optimisation, without a word, for a crate that it also builds as an rlib.
  const library = ["--lib", "--crate-type", "cdylib", "--profile", "web"];
  run("cargo", ["rustc", ...library, ...target, ...MODULES[name].features, "--", ...CODEGEN]);
  const module = compiledModule(name);
  const [output, stamp] = [join(PKG, `${name}_bg.wasm`), join(PKG, `${name}.stamp`)];
  const digest = () =>
    createHash("sha256")
      .update(Buffer.concat([...PACKERS, module, output].map((file) => readFileSync(file))))
      .digest("hex");
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest()) return;
  run("wasm-bindgen", ["--target", "web", "--out-dir", PKG, "--out-name", name, module]);
  const [{ pack, split }, bound] = [await import("./split.js"), readFileSync(output)];
  if (name === "headwater") {
    for (const [part, bytes] of Object.entries(split(bound))) writeFileSync(join(PKG, `${part}.wasm`), bytes);
  }
  writeFileSync(output, pack(bound));
  writeFileSync(stamp, digest());
}

/**
 * One of the package's modules, started in this process. It must have been built.
 * @param {ModuleName} name
 * @param {string} copy a name for a further copy of it, with a memory of its own
 */
export async function loadPackage(name = "headwater", copy = "") {
  const exports = await import(`${pathToFileURL(join(PKG, `${name}.js`)).href}?${copy}`);
  const { memory } = exports.initSync({ module: readFileSync(join(PKG, `${name}_bg.wasm`)) });
  return { ...exports, memory };
}
