// The order of a module's functions, which decides how well it compresses.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { orderByLikeness } from "../../scripts/lib/order.js";

/** 20 KB that do not compress, so that only a neighbour is within gzip's reach. */
const noise = (seed) => createHash("shake128", { outputLength: 20_000 }).update(seed).digest();

test("functions that are alike come together, and none is lost", () => {
  const bodies = [..."abcabc"].map(noise).concat(Uint8Array.of(0, 11));
  const order = orderByLikeness(bodies);
  assert.deepEqual(order.toSorted(), [...bodies.keys()]);
  for (const first of [0, 1, 2]) assert.equal(order.indexOf(first + 3), order.indexOf(first) + 1);
});
