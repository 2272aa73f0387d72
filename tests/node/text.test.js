// In wasm, text is decoded by other code than in the native tests.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadPackage } from "../../scripts/lib/site.js";

const SAVE = readFileSync(new URL("../view/fixtures/save-1.json", import.meta.url), "utf8");
const [{ markedKind }, { readSave }] = [await loadPackage(), await loadPackage("importer")];

test("a file with a byte order mark reads the same in both modules", () => {
  const marked = (encoding) => Buffer.from(`\uFEFF${SAVE}`, encoding);
  for (const bytes of [marked("utf8"), marked("utf16le"), marked("utf16le").swap16()]) {
    assert.deepEqual(readSave(bytes), readSave(Buffer.from(SAVE)));
    assert.equal(markedKind(bytes.subarray(0, 301)), "save");
  }
});

test("a file in another encoding is to be saved as UTF-8", () => {
  for (const encoding of ["latin1", "utf16le"])
    assert.throws(() => readSave(Buffer.from(SAVE, encoding)), /save it as UTF-8/);
  assert.equal(markedKind(Buffer.from(SAVE, "latin1")), "save");
});
