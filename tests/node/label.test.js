// Stored models' labels, of every format.

import assert from "node:assert/strict";
import { test } from "node:test";
import { makeLabel, readLabel } from "../../www/label.js";

const RELEASED = { format: 1, id: "file-01", name: "Zoë", added: 1798200000000 };
const LATER = [
  ({ name, ...rest }) => ({ ...rest, title: name.normalize() }),
  (label) => ({ ...label, added: label.added / 1000 }),
];

test("a label of the first release opens, as does one of today", () => {
  const today = makeLabel("file-01", "Zoë", 1798200000000);
  assert.deepEqual([readLabel(RELEASED), readLabel(today)], [today, today]);
});

test("a label takes the steps after its own format", () => {
  const third = { format: 3, id: "file-01", title: "Zoë", added: 1798200000 };
  for (const label of [RELEASED, { ...third, format: 2, added: RELEASED.added }, third])
    assert.deepEqual(readLabel(label, LATER), third);
});

test("a label that is damaged or newer is not listed", () => {
  for (const label of [null, "text", { format: 0 }, { format: "1" }, { format: 1 }, { ...RELEASED, format: 4 }])
    assert.equal(readLabel(label, LATER), undefined);
});
