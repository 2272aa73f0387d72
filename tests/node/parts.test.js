// The page's module comes in two parts, which together must be the whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadPackage } from "../../scripts/lib/site.js";

const part = (name) => readFileSync(new URL(`../../www/pkg/${name}.wasm`, import.meta.url));

/** The first part, and a count of the times that it has asked for the rest, of which the first few may fail. */
async function loadFirst(copy, failures = 0) {
  const exports = await import(`../../www/pkg/headwater.js?${copy}`);
  const [first, asked] = [exports.initSync({ module: part("first") }), { times: 0 }];
  exports.expectDeferred({
    fetchNow() {
      asked.times += 1;
      if (asked.times <= failures) throw new Error("offline");
      new WebAssembly.Instance(new WebAssembly.Module(part("rest")), { first });
    },
  });
  return { ...exports, asked };
}

function play(Game, stage) {
  const game = new Game({ stage, seed: "parts" });
  for (let i = 0; i < 1800; i++) game.tick(Uint32Array.of(game.botInput(0)));
  return game;
}

test("the rooftops play without the rest", async () => {
  const { Game, asked } = await loadFirst("alone");
  assert.equal(play(Game, "rooftops").snapshot().tick, 1800);
  assert.equal(asked.times, 0);
});

test("a new player's hero is built without the rest, and a returning player's records are read", async () => {
  const { Choices, Game, Model, Records, asked } = await loadFirst("returning");
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const stored = JSON.parse(read("../view/fixtures/release-1/storage.json"));
  // A journey of older rules is passed over.
  const [, rules] = /RULES_VERSION: u32 = (\d+)/.exec(read("../../src/sim/mod.rs"));
  const storage = { getItem: (key) => stored[key]?.replace(/"rules":\d+/g, `"rules":${rules}`) ?? null, setItem() {} };
  const [records, choices, hero] = [new Records(storage), new Choices(storage), Model.builtIn(Model.builtIns()[0].id)];
  choices.fit(hero);
  assert.deepEqual([hero.report().flaw, choices.chosen(), records.settings().fov], [null, "file-01", 10]);
  assert.deepEqual([records.savedJourneys()[0].options.seed, records.best().score], ["dawn", 829]);
  records.hasLearnt(new Game({ stage: "rooftops", seed: "parts" }));
  assert.equal(asked.times, 0);
});

test("the parts leave out the bots that only programs use", () => {
  const names = (file) => WebAssembly.Module.exports(new WebAssembly.Module(part(file))).map(({ name }) => name);
  assert.deepEqual([names("headwater_bg").includes("bot_input"), names("first").includes("bot_input")], [true, false]);
});

test("every stage plays in the parts as it does in the whole, and the rest is asked for once", async () => {
  const [whole, { Game, asked }] = [await loadPackage(), await loadFirst("both")];
  for (const stage of ["rooftops", "river", "highlands", "tower", "journey"]) {
    const [ours, theirs] = [Game, whole.Game].map((maker) => play(maker, stage));
    assert.deepEqual([ours.hash(), ours.level()], [theirs.hash(), theirs.level()]);
  }
  assert.equal(asked.times, 1);
});

test("a fetch that fails is made again by the next call, and the game plays on meanwhile", async () => {
  const { Game, asked } = await loadFirst("failing", 4);
  const game = new Game({ stage: "rooftops", seed: "parts" });
  for (const method of ["hash", "level", "drainEvents", "tune"]) {
    assert.throws(() => game[method]({}), /offline/, method);
    game.tick(Uint32Array.of(game.botInput(0)));
  }
  assert.match(game.hash(), /^[0-9a-f]+$/);
  game.level();
  assert.deepEqual([game.snapshot().tick, asked.times], [4, 5]);
});
