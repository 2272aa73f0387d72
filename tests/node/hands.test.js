// What is held is what acts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loadPackage } from "../../scripts/lib/site.js";

const { Button, inputWord } = await loadPackage();
const { Hands } = await import("../../www/controls/hands.js");
const { Latch } = await import("../../www/controls/latch.js");

const KEYS = { a: "left", h: "left", d: "right", l: "right", w: "up", k: "up", s: "down", _: "jump", 0: "jump" };
const [LEFT, RIGHT, UP] = [inputWord(-1, 0, 0), inputWord(1, 0, 0), inputWord(0, 1, 0)];

/** The words of a script: `+a` presses a key, `-a` lifts it, `.` is a tick, and `!` ends a pause in which `_` was spent. */
function play(isRoaming, script) {
  const hands = new Hands(isRoaming);
  return script.split(" ").flatMap(([act, key]) => {
    if (act === "+") hands.press(KEYS[key], key);
    if (act === "-") hands.lift(key);
    if (act === "!") hands.resume("_");
    return act === "." ? [hands.word()] : [];
  });
}

test("a held direction gives way to a tap of its opposite, however short, and comes back", () => {
  assert.deepEqual(play(true, "+a . +d . -d . ."), [LEFT, RIGHT, LEFT, LEFT]);
  assert.deepEqual(play(true, "+a . +d -d . ."), [LEFT, RIGHT, LEFT]);
});

test("in lanes it does not come back, and a second key takes a second step", () => {
  assert.deepEqual(play(false, "+a . +d . -d . ."), [LEFT, RIGHT, 0, 0]);
  assert.deepEqual(play(false, "+a . +h . ."), [LEFT, 0, LEFT]);
});

test("a direction with two keys down never falters until both are up", () => {
  assert.deepEqual(play(true, "+w . +k . -w . -k ."), [UP, UP, UP, 0]);
});

test("a pause forgets its taps, and the key that ends it may go on with a move but not begin one", () => {
  assert.deepEqual(play(true, "+_ +w . . +s -s +d -d ! ."), [Button.Jump, Button.Jump | UP, Button.Jump | UP]);
  assert.deepEqual(play(true, "+_ . -_ +_ ! ."), [Button.Jump, Button.Jump]);
  assert.deepEqual(play(true, ". +a +_ ! . ."), [0, LEFT, LEFT]);
});

test("after any presses, lifts and pauses, the word settles on the newest keys that are down", () => {
  let state = 1;
  const pick = (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
  for (let trial = 0; trial < 500; trial++) {
    let down = [];
    const script = Array.from({ length: 20 }, () => {
      const key = pick([..."ahdlwks0..!"]);
      if (!KEYS[key]) return key;
      down = down.includes(key) ? down.filter((other) => other !== key) : [...down, key];
      return (down.includes(key) ? "+" : "-") + key;
    }).join(" ");
    const axis = (leans) => leans[KEYS[down.findLast((key) => leans[KEYS[key]])]] ?? 0;
    const jump = down.includes("0") ? Button.Jump : 0;
    const wanted = inputWord(axis({ left: -1, right: 1 }), axis({ down: -1, up: 1 }), jump);
    assert.equal(play(true, script + " .".repeat(40)).at(-1), wanted, script);
  }
});

test("a latch holds a move through the tap that ends a pause, until the player holds it, opposes it or waits", () => {
  const DOWN = inputWord(0, -1, 0);
  /** The last word, of a pause after `before` and then so many ticks of each word. */
  const last = (move, before, ...spells) => {
    const latch = new Latch(move);
    latch.word(before);
    latch.engage();
    return spells.flatMap(([word, ticks]) => Array.from({ length: ticks }, () => latch.word(word))).at(-1);
  };
  assert.equal(last("jump", Button.Jump | UP, [Button.Jump, 4], [LEFT, 100]), Button.Jump | LEFT);
  assert.equal(last("jump", Button.Jump, [Button.Jump, 20], [0, 1]), 0);
  assert.equal(last("jump", Button.Jump, [0, 1], [Button.Jump, 1], [0, 1]), 0);
  assert.equal(last("jump", Button.Jump, [0, 151]), 0);
  assert.equal(last("jump", UP, [0, 1]), 0);
  assert.equal(last("down", DOWN, [LEFT, 100]), inputWord(-1, 0, 0) | DOWN);
  assert.equal(last("down", DOWN, [UP, 1], [0, 1]), 0);
  assert.equal(last("down", UP, [0, 1]), 0);
});
