// The simulation's memory over a short game and a long one. It only grows, so each has a fresh copy of the module.

import { compile, loadPackage } from "../lib/site.js";
import { report } from "./figures.js";

const river = await loadPackage("headwater", "river");
for (const numEvents of [7, 70]) {
  const started = performance.now();
  const game = new river.Game({ stage: "river", seed: "bench", params: { numEvents } });
  report(`a course of ${numEvents} events is ready in`, performance.now() - started, "ms");
  while (game.snapshot().status === "playing") game.tick(Uint32Array.of(game.botInput(0)));
  game.free();
  report(`after a race of ${numEvents} events`, river.memory.buffer.byteLength / 2 ** 20, "MB");
}

// No bot lives for 1,000 floors, so the hero is set down on each in turn, healed, for 2 s of real ticks.
await compile("bench");
const tower = await loadPackage("bench", "tower");
const ascent = new tower.Ascent("bench");
for (const floor of [10, 1000])
  report(`after ${ascent.riseTo(floor)} floors`, tower.memory.buffer.byteLength / 2 ** 20, "MB");
