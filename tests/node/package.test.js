// The zip for itch.io, and the package as it is installed outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { faultsOf, zipSite } from "../../scripts/lib/itch.js";
import { ROOT } from "../../scripts/lib/run.js";

const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

test("the zip meets itch.io's rules", () => {
  assert.deepEqual(faultsOf(zipSite()), []);
});

test("the zip has the fonts, and their licence", () => {
  const files = unzipSync(zipSite());
  assert.equal(Object.keys(files).filter((path) => path.endsWith(".woff2")).length, 6);
  assert.match(strFromU8(files["LICENSE.txt"]), /SIL OPEN FONT LICENSE/);
});

test("the check finds each broken rule", () => {
  const many = Object.fromEntries(Array.from({ length: 1000 }, (_, i) => [`${i}.txt`, ""]));
  for (const [files, fault] of [
    [{ "game/index.html": "" }, /no index\.html/],
    [{ "index.html": "", ...many }, /1001 files/],
    [{ "index.html": "", ["a".repeat(241)]: "" }, /over 240 characters/],
    [{ "index.html": "", "game.wasm.gz": "" }, /compressed/],
    [{ "index.html": '<script src="/main.js">', "main.js": "" }, /not a relative path/],
    [{ "index.html": "", "a.css": "b{background:url(https://example.test/a.png)}" }, /not a relative path/],
    [{ "index.html": '<img src="./Logo.svg">', "logo.svg": "" }, /no file has just that name/],
    [{ "index.html": "", "js/a.js": "new URL(`b.wasm`,import.meta.url)", "b.wasm": "" }, /no file has just that name/],
    [{ "index.html": "", "a.js": "new SharedArrayBuffer(8)" }, /SharedArrayBuffer/],
  ]) {
    const faults = faultsOf(zip(files));
    assert.ok(faults.length === 1 && fault.test(faults[0]), `${faults}`);
  }
});

test("packed and installed elsewhere, it serves the game, and the example runs and has types", async (t) => {
  const home = mkdtempSync(join(tmpdir(), "headwater-"));
  after(() => rmSync(home, { recursive: true }));
  const npm = (cwd, ...args) =>
    execFileSync("npm", [...args, "--silent"], { cwd, shell: process.platform === "win32" });
  writeFileSync(join(home, "package.json"), '{ "type": "module" }');
  const packed = npm(ROOT, "pack", "--pack-destination", home).toString().trim().split("\n").at(-1);
  npm(home, "install", "--prefer-offline", "--no-audit", `./${packed}`);
  const command = join(home, "node_modules", "headwater", "bin", "headwater.js");
  const withPort = (PORT) => ({ cwd: home, env: { ...process.env, PORT }, encoding: "utf8" });

  const server = spawn(process.execPath, [command], withPort("0"));
  t.after(() => server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http\S+/);
  const page = await (await fetch(address)).text();
  const script = await fetch(new URL(page.match(/src="(\S+\.js)"/)[1], address));
  assert.ok(script.ok && page.includes('<canvas id="game"'));
  assert.equal((await fetch(`${address}..%2Fpackage.json`)).status, 404);
  assert.match(spawnSync(process.execPath, [command], withPort(new URL(address).port)).stderr, /in use.*Set PORT/);
  assert.match(spawnSync(process.execPath, [command], withPort("http")).stderr, /PORT must be a number/);

  copyFileSync(join(ROOT, "examples", "drive.js"), join(home, "drive.js"));
  assert.match(execFileSync(process.execPath, ["drive.js"], withPort("")), /^won in [\d.]+ s, over \d+ m, with [1-9]/);
  const doc = readFileSync(join(ROOT, "docs", "embedding.md"), "utf8");
  assert.ok(doc.includes(readFileSync(join(home, "drive.js"), "utf8").split("\n").slice(2).join("\n")));

  writeFileSync(join(home, "typed.ts"), 'import { Game } from "headwater"; new Game({ stage: "river", seed: 7 });');
  const tsc = [join(ROOT, "node_modules", "typescript", "bin", "tsc"), "--noEmit", "--strict", "--module", "nodenext"];
  const { stdout } = spawnSync(process.execPath, [...tsc, "--lib", "esnext,dom", "typed.ts"], withPort(""));
  assert.match(stdout, /^typed\.ts.*'number' is not assignable to type 'string'\.\s*$/);
});
