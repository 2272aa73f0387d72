// Far more fighters and guards than a stage has, in wasm in Node.

import { compile, loadPackage } from "../lib/site.js";
import { milliseconds, report } from "./figures.js";

await compile("bench");
const { Brawl, Garrison } = await loadPackage("bench");

for (const [Crowd, count, ticks, who, doing] of [
  [Brawl, 200, 600, "fighters", "attacking"],
  [Brawl, 2000, 600, "fighters", "attacking"],
  [Garrison, 1000, 3600, "guards", "after a clue"],
]) {
  let busy = 0;
  const rounds = Array.from({ length: 3 }, () => {
    const crowd = new Crowd(count);
    busy = 0;
    const time = milliseconds(() => {
      for (let tick = 0; tick < ticks; tick++) busy += crowd.tick();
    });
    crowd.free();
    return time;
  });
  report(
    `${count} ${who}, ${Math.round((100 * busy) / ticks / count)}% ${doing}, mean tick`,
    Math.min(...rounds) / ticks,
    "ms",
  );
}
