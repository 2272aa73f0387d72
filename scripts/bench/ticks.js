// The tick of each stage, in wasm in Node, over five minutes of the bot's play or to its end.

import { loadPackage } from "../lib/site.js";
import { mean, milliseconds, percentile, report, STAGES } from "./figures.js";

const FIVE_MINUTES = 18_000;
const { Game } = await loadPackage();

for (const stage of STAGES) {
  const options = {
    stage,
    seed: "bench",
    players: 1,
    ...(stage === "river" && { players: 2, params: { field: true } }),
  };
  const start = milliseconds(() => new Game(options).free());
  const [played, words] = [new Game(options), []];
  while (played.snapshot().status === "playing" && words.length < FIVE_MINUTES) {
    words.push(Uint32Array.from({ length: options.players }, (_, player) => played.botInput(player)));
    played.tick(words.at(-1));
  }
  // The quickest of several rounds leaves out other programs.
  const rounds = Array.from({ length: 5 }, () => {
    const game = new Game(options);
    return words.map((word) => milliseconds(() => game.tick(word)));
  });
  const ticks = words.map((_, i) => Math.min(...rounds.map((round) => round[i])));
  report(`${stage}, mean tick`, mean(ticks), "ms", 0.15);
  report(`${stage}, 99.9th percentile`, percentile(ticks, 0.999), "ms", 2);
  report(`${stage}, worst tick`, percentile(ticks, 1), "ms");
  report(`${stage}, the first new game`, start, "ms");
}
