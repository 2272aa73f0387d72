// The choice of quality, on simulated devices.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Governor } from "../../www/governor.js";

const [BEST, WORST] = [`high ${2560 * 1440}`, `low ${640 * 360}`];
const stepOf = (governor) => `${governor.quality} ${governor.pixels}`;

/** A GPU that takes `seconds` over the best picture, on a screen that shows `rate` a second. Its costs are not the governor's. */
function device(seconds, rate = 60) {
  return ({ quality, pixels, room }) => {
    const share = Math.min(pixels, room) / Math.min(2560 * 1440, room);
    return Math.ceil(seconds * share * { high: 1, medium: 0.9, low: 0.45 }[quality] * rate) / rate;
  };
}

/** Returns each change of step, and the share of the time that went on frames slower than 42 a second. */
function play(governor, frameTime, duration) {
  let [changes, slow] = [[], 0];
  for (let now = 0; now < duration; ) {
    const [before, seconds] = [stepOf(governor), frameTime(governor)];
    governor.note(seconds);
    now += seconds;
    slow += seconds > 0.024 ? seconds / duration : 0;
    if (stepOf(governor) !== before) changes.push({ now, step: stepOf(governor) });
  }
  return { changes, slow };
}

const automatic = (room = 2560 * 1440) => Object.assign(new Governor(null), { room });

test("a cap of 30 a second costs one short trial, which is undone", () => {
  for (const room of [960 * 540, 1920 * 1080, 3840 * 2160]) {
    const { changes } = play(automatic(room), device(0.004, 30), 3600);
    assert.equal(changes.length, 2);
    assert.ok(changes[0].step !== WORST && changes[1].step === BEST && changes[1].now < 2, JSON.stringify(changes));
  }
});

test("so does a slow processor, which no smaller picture helps", () => {
  for (const seconds of [0.027, 0.05, 0.1]) {
    let frames = 0;
    const { changes } = play(automatic(), () => seconds * (1 + 0.1 * Math.sin(frames++)), 600);
    assert.ok(changes.at(-1).step === BEST && changes.at(-1).now < 5, JSON.stringify(changes));
  }
});

test("stalls change nothing, and nor does a time that is none", () => {
  for (const stalls of [[3], [0.45, 0.45], [0.45, 0.45, 0.45, 2], [0, -1, Number.NaN, Number.POSITIVE_INFINITY]]) {
    for (let before = 0; before < 50; before++) {
      const governor = automatic();
      for (const seconds of [...Array(before).fill(1 / 60), ...stalls, ...Array(100).fill(1 / 60)]) {
        governor.note(seconds);
        assert.equal(stepOf(governor), BEST, `${stalls} after ${before} frames`);
      }
    }
  }
});

test("a slow GPU is smooth within two seconds, and tries the step that failed ever more rarely", () => {
  for (const seconds of [0.02, 0.03, 0.06, 0.12, 0.25]) {
    const [governor, gpu] = [automatic(), device(seconds)];
    play(governor, gpu, 1.9);
    assert.ok(gpu(governor) < 0.024, `${seconds} s: ${stepOf(governor)}`);
    assert.ok(play(governor, gpu, 300).slow < 0.015);
    assert.ok(play(governor, gpu, 600).changes.length <= 2);
  }
});

test("it ends on the best step that is smooth", () => {
  const governor = automatic();
  play(governor, device(0.03), 100);
  assert.equal(stepOf(governor), `medium ${1920 * 1080}`);
});

test("steps that a small canvas already keeps to are passed over", () => {
  const [governor, gpu] = [automatic(960 * 540), device(0.03)];
  play(governor, gpu, 1);
  assert.ok(gpu(governor) < 0.024, stepOf(governor));
});

test("when a load has passed, the picture comes all the way back, under a cap too", () => {
  for (const rate of [30, 60, 144]) {
    const governor = automatic();
    play(governor, device(0.25, rate), 3);
    assert.equal(governor.quality, "low");
    play(governor, device(0.004, rate), 60);
    assert.equal(stepOf(governor), BEST, `at ${rate} Hz`);
  }
});

test("a slow GPU is found once the cap that hid it is lifted, and under a cap if it misses that too", () => {
  const governor = automatic();
  play(governor, device(0.004, 30), 10);
  play(governor, device(0.004), 2);
  play(governor, device(0.03), 3);
  assert.ok(device(0.03)(governor) < 0.024);

  const capped = automatic();
  play(capped, device(0.08, 30), 30);
  assert.ok(device(0.08, 30)(capped) < 0.034 && stepOf(capped) !== WORST, stepOf(capped));
});

test("a chosen quality has its own pixels, however slow the frames", () => {
  for (const [quality, pixels] of Object.entries({ high: 2560 * 1440, medium: 1920 * 1080, low: 1280 * 720 })) {
    const governor = new Governor(quality);
    play(governor, device(0.25), 10);
    assert.equal(stepOf(governor), `${quality} ${pixels}`);
  }
});
