// What each pass costs in one frame of each stage.

import { withProbe } from "./browser.js";
import { report, STAGES } from "./figures.js";

/** Runs in the page. Goes on for half a minute, and then times a frame with only one pass rasterised, for each pass. */
function measure() {
  const { probe } = window;
  for (let frame = 0; frame < 225; frame++) probe.frame(8);
  const time = (only) => {
    Object.assign(probe, { isRasterised: true, only });
    const once = () => {
      const started = performance.now();
      probe.frame(0);
      probe.finish();
      return performance.now() - started;
    };
    return Math.min(once(), once(), once());
  };
  const passes = Object.entries(probe.passes);
  const bare = time("none");
  return passes.map(([name, counts]) => ({ name, ...counts, time: Math.max(time(name) - bare, 0) }));
}

await withProbe(async (open) => {
  for (const stage of STAGES) {
    for (const quality of ["medium", "high"]) {
      const page = await open(`stage=${stage}&quality=${quality}&seed=bench&bot=1`);
      for (const { name, draws, triangles, time } of await page.evaluate(measure)) {
        report(
          `${stage}, ${quality}, ${name}: ${draws} draws, ${triangles} triangles, in software`,
          Math.round(time),
          "ms",
        );
      }
      await page.close();
    }
  }
});
