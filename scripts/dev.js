// `npm run dev`: serves the game, and reloads it on a change. Rust is rebuilt quickly, and a shader needs no build.

import { execFile } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT, stop, wantedPort } from "./lib/run.js";
import { compile, SITE } from "./lib/site.js";
import { needPackages, needWasmBindgen, WASM_TARGET } from "./lib/tools.js";
import { cutTypeface } from "./lib/typeface.js";

const [PKG, TARGET] = [join(ROOT, "www", "pkg"), join(ROOT, "target")];
const SOURCES = ["src", "shaders"].map((folder) => join(ROOT, folder));
const IS_SHADER = /\.(glsl|vert|frag)$/;
/** The quick build is not cut in two, so its second part is a module of nothing. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** Each shader's text as the latest build has it, by its path. @type {Map<string, string>} */
let built = new Map();

/** Returns the compiler's complaint, if it has one. */
async function rebuild() {
  const files = SOURCES.flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
  const shaders = new Map(
    files.filter((file) => IS_SHADER.test(file)).map((file) => [file, readFileSync(file, "utf8")]),
  );
  const run = (/** @type {string} */ program, /** @type {string[]} */ ...args) =>
    promisify(execFile)(program, args, { cwd: ROOT, maxBuffer: 1 << 26 });
  try {
    await run(
      "cargo",
      "rustc",
      "--lib",
      "--crate-type=cdylib",
      "--profile=quick",
      `--target=${WASM_TARGET}`,
      `--target-dir=${TARGET}`,
    );
    await run("wasm-bindgen", "--target=web", `--out-dir=${PKG}`, join(TARGET, WASM_TARGET, "quick", "headwater.wasm"));
  } catch (error) {
    return String(error.stderr ?? error);
  }
  rmSync(join(PKG, "headwater.stamp"), { force: true });
  copyFileSync(join(PKG, "headwater_bg.wasm"), join(PKG, "first.wasm"));
  writeFileSync(join(PKG, "rest.wasm"), EMPTY_MODULE);
  built = shaders;
}

const port = wantedPort();
needPackages();
needWasmBindgen();
await compile("importer");
await cutTypeface();
console.log("Building…");
const complaint = await rebuild();
if (complaint) stop(complaint);

const server = await (await import("vite")).createServer({
  ...SITE,
  server: { host: "127.0.0.1", port, strictPort: true, watch: { ignored: [join(PKG, "**")] } },
});
const { hot } = server.environments.client;

function sendShaders() {
  const texts = [...built].filter(([file]) => existsSync(file)).map(([file, old]) => [old, readFileSync(file, "utf8")]);
  hot.send("shaders", texts.filter(([old, now]) => old !== now).flat());
}

let [building, isDue] = [Promise.resolve(), false];
hot.on("shaders", sendShaders);
server.watcher.add(SOURCES).on("change", (file) => {
  if (IS_SHADER.test(file)) return sendShaders();
  if (isDue || !file.startsWith(SOURCES[0])) return;
  isDue = true;
  building = building.then(async () => {
    isDue = false;
    const message = await rebuild();
    console.log(message ?? "Rebuilt.");
    server.environments.client.moduleGraph.invalidateAll();
    hot.send(message ? { type: "error", err: { message, stack: "" } } : { type: "full-reload" });
  });
});
await server.listen();
console.log(`The game is at ${server.resolvedUrls?.local[0]}`);
