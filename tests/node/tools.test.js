// Installing a missing tool, against a stand-in for cargo, and doing without a browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/run.js";

const shell = { skip: process.platform === "win32" && "the stand-ins are shell scripts" };

/** Asks for wasm-bindgen on a machine without it, where cargo fails on the arguments that match `refused`. */
function install(t, refused) {
  const home = mkdtempSync(join(tmpdir(), "headwater-"));
  t.after(() => rmSync(home, { recursive: true }));
  const program = (name, body) => writeFileSync(join(home, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  program("rustc", 'echo "$PATH"');
  program(
    "cargo",
    `[ "$1" = install ] || { echo cargo; exit; }
    echo "$2" $9 >> "$XDG_CACHE_HOME/calls"
    case "$*" in ${refused}) exit 1;; esac`,
  );
  const script = 'import("./scripts/lib/tools.js").then((tools) => tools.needWasmBindgen())';
  const env = { PATH: home, XDG_CACHE_HOME: home };
  const { status, stderr } = spawnSync(process.execPath, ["-e", script], { cwd: ROOT, env, encoding: "utf8" });
  return { status, stderr, calls: readFileSync(join(home, "calls"), "utf8").trim().split("\n") };
}

test("a tool is built with its locked dependencies, and with the newest only if those fail", shell, (t) => {
  assert.deepEqual(install(t, "nothing").calls, ["wasm-bindgen-cli --locked"]);
  const { status, calls } = install(t, "*wasm-bindgen-cli*--locked");
  assert.equal(status, 0);
  assert.deepEqual(calls, ["wasm-bindgen-cli --locked", "wasm-bindgen-cli"]);
});

test("a tool that builds in neither way ends the command, and is named", shell, (t) => {
  const { status, stderr } = install(t, "*wasm-bindgen-cli*");
  assert.equal(status, 1);
  assert.match(stderr, /Failed: cargo install wasm-bindgen-cli/);
});

test("a browser that is missing and cannot be installed is skipped aloud, but not in CI", shell, (t) => {
  const home = mkdtempSync(join(tmpdir(), "headwater-"));
  t.after(() => rmSync(home, { recursive: true }));
  writeFileSync(join(home, "apt-get"), '#!/bin/sh\n[ "$1" = --version ] && echo apt\n', { mode: 0o755 });
  const check = (env) =>
    spawnSync(process.execPath, ["scripts/test.js", "webkit"], { cwd: ROOT, env, encoding: "utf8" });
  const [local, ci] = [check({ PATH: home }), check({ PATH: home, CI: "true" })];
  assert.deepEqual([local.status, ci.status], [0, 1]);
  assert.match(local.stdout, /^== webkit was skipped.*WebKitWebDriver/);
  assert.match(ci.stderr, /needs.*WebKitWebDriver/);
});
