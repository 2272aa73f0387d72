// The tick API, as a program outside the page uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { loadPackage } from "../../scripts/lib/site.js";

const { Bot, Button, contents, Game, inputWord, pickWord, trials } = await loadPackage();
const rooftops = (more) => new Game({ stage: "rooftops", seed: "api", ...more });

function play(game, ticks, word = () => game.botInput(0)) {
  for (let i = 0; i < ticks; i++) game.tick(Uint32Array.of(word()));
  return game;
}

test("a snapshot and the level are plain data", () => {
  const game = play(rooftops({ players: 1, params: { lanes: 5 } }), 1800);
  const [snapshot, level] = [game.snapshot(), game.level()];
  assert.deepEqual([snapshot, level], JSON.parse(JSON.stringify([snapshot, level])));
  const { position, progress, deaths, score } = snapshot.players[0];
  assert.deepEqual([snapshot.stage, snapshot.tick, snapshot.status, deaths], ["rooftops", 1800, "playing", 0]);
  assert.ok(progress > 320 && score >= progress && position[2] === -progress);
  assert.ok(level.rows.length > 10 && level.rows.every((row) => row.tiles.length === 5));
});

test("hands off, the run is lost", () => {
  assert.equal(play(rooftops(), 1200, () => 0).snapshot().status, "lost");
});

test("events are drained once, oldest first", () => {
  const game = play(rooftops(), 1, () => inputWord(-1, 0, 0));
  play(game, 1, () => inputWord(0, 0, Button.Jump));
  assert.deepEqual(game.drainEvents(), [
    { type: "lane", direction: -1, tick: 1, player: 0 },
    { type: "meet", name: "dodge", tick: 1, player: 0 },
    { type: "jump", tick: 2, player: 0 },
    { type: "meet", name: "jump", tick: 2, player: 0 },
  ]);
  assert.deepEqual(game.drainEvents(), []);
});

test("looking at a game does not change it", () => {
  const watched = rooftops();
  play(watched, 300, () => [watched.snapshot(), watched.level(), watched.drainEvents(), watched.botInput(0)][3]);
  assert.equal(watched.hash(), play(rooftops(), 300).hash());
});

test("the input word has its documented layout", () => {
  assert.deepEqual([inputWord(1, 0, 0), inputWord(-1, 1, 0), inputWord(0, 0, Button.Duck)], [0x7f, 0x7f81, 0x20000]);
});

test("bad options name the field, and leave the module usable", () => {
  const cycle = {};
  cycle.params = cycle;
  for (const [more, message] of [
    [{ stage: "moon" }, /stage must be .*rooftops/],
    [{ seed: 7 }, /seed must be text/],
    [{ players: 3 }, /players must be/],
    [{ params: { lanes: 8 } }, /params\.lanes must be a whole number from 2 to 7/],
    [cycle, /plain data/],
  ]) {
    assert.throws(() => rooftops(more), { name: "Error", message });
  }
  assert.throws(() => new Game(), /options must be an object/);
  assert.throws(() => rooftops().botInput(1), /player/);
  assert.equal(play(rooftops(), 5).snapshot().tick, 5);
});

test("a bot of any style plays a game, which meets what its contents list", async () => {
  const listed = contents("rooftops");
  assert.equal(listed.find(({ name }) => name === "hurdle").kind, "threat");
  for (const style of ["steady", "expert", "human", "careless"]) {
    const [game, bot] = [new Game({ stage: "rooftops", seed: "bots" }), new Bot(style)];
    for (let i = 0; i < 600; i++) game.tick(Uint32Array.of(bot.input(game, 0)));
    const met = game.drainEvents().filter(({ type }) => type === "meet");
    assert.ok(met.some(({ name }) => name === "hurdle"));
    for (const { name } of met) assert.ok(listed.some((entry) => entry.name === name));
    assert.throws(() => bot.input(game, 1), /player must be 0/);
  }
  assert.throws(() => new Bot("clever"), /style must be "steady", "expert", "human" or "careless", not "clever"/);
  assert.throws(() => contents(7), /stage must be "river"/);
});

test("a trial is played from its id, and its replay gives a game with the same hash", () => {
  const [{ id, stage, medals }] = trials().slice(-1);
  const [game, bot] = [new Game({ trial: id }), new Bot("expert")];
  play(game, medals[0], () => bot.input(game, 0));
  const back = Game.fromReplay(game.replay());
  assert.deepEqual([trials().length, back.snapshot().stage, back.snapshot().tick], [24, stage, medals[3]]);
  assert.equal(back.hash(), game.hash());
  assert.throws(() => Game.fromReplay(game.replay().subarray(0, 99)), /damaged/);
});

test("a drought is an option of the journey, whose shrines take a word", () => {
  const params = { splits: [1], purse: 9000 };
  const game = play(new Game({ stage: "journey", seed: "api", drought: 3, params }), 400, () => 0);
  const { offer } = game.snapshot().journey;
  assert.deepEqual(play(game, 1, () => pickWord(2)).snapshot().journey.charms, [offer[2].charm]);
});
