// What the software renderers of the other tests forgive, and real GPUs do not.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const ROOT = new URL("../../", import.meta.url);
/** The shared ones, and the stages' own. */
const SHADERS = ["shaders", "src"]
  .flatMap((folder) => readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((name) => /\.(glsl|vert|frag)$/.test(name));

/** The lines of code that match. */
function find(pattern) {
  const lines = (name) => readFileSync(new URL(name, ROOT), "utf8").split("\n");
  const code = SHADERS.flatMap((name) => lines(name).map((line) => `${name}: ${line.split("//")[0]}`));
  return code.filter((line) => pattern.test(line));
}

test("no power is taken of what may be negative, which is undefined", () => {
  assert.notDeepEqual(find(/\bpow\(/), []);
  assert.deepEqual(find(/\bpow\((?!abs\(|max\(.*, 0\.0\), )/), []);
});

test("no varying is flat, which Direct3D has to emulate", () => {
  assert.deepEqual(find(/\bflat\b/), []);
});
