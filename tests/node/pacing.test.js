// The shell's clock and its choice of quality.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock } from "../../www/clock.js";
import { Governor } from "../../www/governor.js";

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

function after(chosen, frames) {
  const governor = new Governor(chosen);
  for (const seconds of frames) governor.note(seconds);
  return governor.quality;
}

test("slow frames lower the quality, unless it was chosen; one stall does not", () => {
  const smooth = Array(200).fill(1 / 60);
  assert.equal(after(null, Array(50).fill(0.1)), "low");
  assert.equal(after("high", Array(50).fill(0.1)), "high");
  assert.equal(after(null, [...smooth, 3, ...smooth]), "high");
});

test("on a slow device the quality settles within two seconds, and never rises again", () => {
  for (const secondsAtBest of [0.03, 0.06, 0.12, 0.25]) {
    const [governor, seen] = [new Governor(null), []];
    const best = governor.pixels;
    for (let now = 0; now < 60; ) {
      const seconds = Math.max((secondsAtBest * governor.pixels) / best, 1 / 60);
      governor.note(seconds);
      now += seconds;
      seen.push({ now, pixels: governor.pixels });
    }
    const changes = seen.filter(({ pixels }, i) => pixels !== (seen[i - 1]?.pixels ?? best));
    assert.ok(changes.length > 0 && changes.at(-1).now < 2, JSON.stringify(changes));
    assert.ok(changes.every(({ pixels }, i) => pixels < (changes[i - 1]?.pixels ?? best)));
    assert.ok((secondsAtBest * governor.pixels) / best < 1 / 40);
  }
});
