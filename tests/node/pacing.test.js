// The shell's clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock } from "../../www/clock.js";

test("ten seconds are 600 ticks at any frame rate", () => {
  for (const rate of [10, 30, 59.9, 60, 75, 144, 240]) {
    const clock = new Clock();
    const ticks = Array.from({ length: Math.round(10 * rate) }, () => clock.advance(1 / rate));
    assert.ok(Math.abs(ticks.reduce((sum, due) => sum + due) - 600) <= 1, `at ${rate} Hz`);
  }
});

test("the game does not race after a stall", () => {
  const clock = new Clock();
  assert.deepEqual([clock.advance(30), clock.advance(1 / 60)], [8, 1]);
});

test("after a pause it starts slowly, and is back to speed in two seconds", () => {
  const clock = new Clock();
  clock.easeIn();
  const halfSecond = () => Array.from({ length: 30 }, () => clock.advance(1 / 60)).reduce((sum, due) => sum + due);
  const ticks = [0, 1, 2, 3].map(halfSecond);
  assert.ok(ticks[0] < 12 && ticks[0] < ticks[1] && ticks[1] < ticks[2] && ticks[3] === 30, `${ticks}`);
});
