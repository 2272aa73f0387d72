// What a frame costs, over the first two minutes of each stage as the bot plays it.

import { withProbe } from "./browser.js";
import { mean, report, STAGES } from "./figures.js";

/** The most draws and triangles in a frame of each quality. */
const BUDGETS = { low: [150, 60_000], medium: [170, 350_000], high: [250, 900_000] };
/** The most pixels that medium's screen-space passes may shade, in screens. */
const MOST_SCREENS = 3;
const TICKS = 7200;
/** Times that a run is timed. Each frame counts as its quickest, which leaves out the machine's own stalls. */
const ROUNDS = 2;

/** Runs in the page. Plays so many ticks, so many a frame, and returns the most of each count and every frame's time. */
function play([ticks, step]) {
  const { probe, headwater } = window;
  probe.frame(0);
  const [compiled, seen] = [probe.compiled, { draws: 0, triangles: 0, screens: 0, times: [] }];
  for (let tick = 0; tick < ticks && headwater.game.snapshot().status === "playing"; tick += step) {
    probe.finish();
    seen.times.push(probe.frame(step));
    for (const count of ["draws", "triangles", "screens"]) seen[count] = Math.max(seen[count], probe[count]);
  }
  return { ...seen, compiled: probe.compiled - compiled };
}

await withProbe(async (open) => {
  const run = async (stage, quality, step) => {
    const page = await open(`stage=${stage}&quality=${quality}&seed=bench&bot=1`);
    return page.evaluate(play, [TICKS, step]).finally(() => page.close());
  };
  for (const stage of [...STAGES, "river&field=1", "river&field=1&players=2"]) {
    for (const [quality, [mostDraws, mostTriangles]] of Object.entries(BUDGETS)) {
      const { draws, triangles, screens, compiled } = await run(stage, quality, 8);
      report(`${stage}, ${quality}, most draws`, draws, "", mostDraws);
      report(`${stage}, ${quality}, most triangles`, triangles, "", mostTriangles);
      report(`${stage}, ${quality}, shaders compiled in play`, compiled, "", 0);
      if (quality === "medium") report(`${stage}, ${quality}, screen-space passes`, screens, "screens", MOST_SCREENS);
    }
    const rounds = [];
    for (let i = 0; i < ROUNDS; i++) rounds.push((await run(stage, "medium", 1)).times);
    const times = rounds[0].map((_, frame) => Math.min(...rounds.map((round) => round[frame])));
    const longest = Math.max(...times.slice(1));
    report(`${stage}, a frame on the CPU, mean`, mean(times), "ms", 3);
    // The browser compiles the tick's code as it first runs, and lays the HUD out.
    report(`${stage}, the first frame`, times[0], "ms");
    report(
      `${stage}, the longest after it, at tick ${times.indexOf(longest)}`,
      longest / mean(times),
      "times the mean",
      4,
    );
  }
});
