// What a frame costs, over the first two minutes of each stage as the bot plays it.

import { withProbe } from "./browser.js";
import { mean, percentile, report, STAGES } from "./figures.js";

/** Runs in the page. Frames of eight ticks cover the ground, and between them come some of one tick that are drawn and timed. */
function play(isTimed) {
  const { probe, headwater } = window;
  probe.frame(0);
  const [compiled, seen] = [probe.compiled, { draws: 0, triangles: 0, times: [], longest: 0 }];
  for (let frame = 1; frame <= 900 && headwater.game.snapshot().status === "playing"; frame++) {
    probe.isRasterised = false;
    seen.longest = Math.max(seen.longest, probe.frame(8));
    for (const count of ["draws", "triangles"]) seen[count] = Math.max(seen[count], probe[count]);
    if (!isTimed || frame % 9 > 0) continue;
    probe.isRasterised = true;
    probe.finish();
    seen.times.push(probe.frame(1));
    probe.finish();
  }
  return { ...seen, compiled: probe.compiled - compiled };
}

await withProbe(async (open) => {
  for (const stage of [...STAGES, "river&players=2"]) {
    for (const quality of ["low", "medium"]) {
      const [page, isMedium] = [await open(`stage=${stage}&quality=${quality}&seed=bench&bot=1`), quality === "medium"];
      const { draws, triangles, times, longest, compiled } = await page.evaluate(play, isMedium);
      await page.close();
      report(`${stage}, ${quality}, most draws`, draws, "", 150);
      report(`${stage}, ${quality}, most triangles`, triangles, "", isMedium ? 300_000 : 60_000);
      if (!isMedium) continue;
      report(`${stage}, a frame on the CPU, mean`, mean(times), "ms", 3);
      report(`${stage}, a frame on the CPU, 95th percentile`, percentile(times, 0.95), "ms");
      report(`${stage}, the longest frame, which builds scenery`, longest, "ms");
      report(`${stage}, shaders compiled in play`, compiled, "", 0);
    }
  }
});
