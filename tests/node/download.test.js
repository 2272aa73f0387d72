// What players download: how much, and what stays out of it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { downloadsOf, MOST, total } from "../../scripts/lib/download.js";
import { zipSite } from "../../scripts/lib/itch.js";
import { compiledModule } from "../../scripts/lib/site.js";
import { functionsOfParts } from "../../scripts/lib/split.js";

test("the download is within its targets", (t) => {
  const files = downloadsOf(zipSite());
  const sizes = {
    beforeTitle: total(files.filter(({ isLater }) => !isLater)),
    toPlay: total(files.filter(({ isImporter }) => !isImporter)),
    importer: total(files.filter(({ isImporter }) => isImporter)),
  };
  for (const [name, size] of Object.entries(sizes)) {
    t.diagnostic(`${name}: ${size.toFixed(1)} of ${MOST[name]} KB`);
    assert.ok(size <= MOST[name], `${name} is ${size.toFixed(1)} KB, and may be ${MOST[name]}`);
  }
});

test("the page's two parts have no benchmark's load, and neither the human nor the careless bots", () => {
  const names = functionsOfParts(readFileSync(compiledModule("headwater"))).join(" ");
  assert.ok(names.includes("bots"), "the functions have their names");
  // The lookahead leaves out the hero's humanoid skeleton.
  assert.deepEqual(names.match(/\w*(brawl|garrison|ascent|human(?!oid)|careless)\w*/gi), null);
});
