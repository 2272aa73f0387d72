// Plays a race with no page: the bot swims, and this program watches. Run it with `node examples/drive.js [SEED]`.

import { readFileSync } from "node:fs";
import { Button, Game, initSync, inputWord } from "headwater";

initSync({ module: readFileSync(new URL(import.meta.resolve("headwater/headwater_bg.wasm"))) });

const game = new Game({ stage: "river", seed: process.argv[2] ?? "example", params: { numEvents: 2 } });
// Any program can press the keys: here, one leap straight ahead.
game.tick(Uint32Array.of(inputWord(0, 0, Button.Jump)));

let leaps = 0;
while (game.snapshot().status === "playing") {
  game.tick(Uint32Array.of(game.botInput(0)));
  leaps += game.drainEvents().filter((event) => event.type === "leap").length;
}

const { status, tick, players } = game.snapshot();
console.log(`${status} in ${(tick / 60).toFixed(1)} s, over ${players[0].progress.toFixed(0)} m, with ${leaps} leaps`);
game.free();
