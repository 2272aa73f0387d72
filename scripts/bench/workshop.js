// From a change in the Workshop's panel to the frame that shows it being submitted, with its plots.

import { withProbe } from "./browser.js";
import { percentile, report } from "./figures.js";

/** Runs in the page: types each of some values into a setting. */
function change([path, values]) {
  const { probe } = window;
  const field = document.querySelector(`[data-path="${path}"] input`);
  probe.isRasterised = true;
  // A player has seen the picture before changing it, and the rasteriser's first frame is a slow one.
  probe.frame(1);
  return values.map((value) => {
    probe.finish();
    const started = performance.now();
    field.value = String(value);
    field.dispatchEvent(new Event("input"));
    probe.frame(1);
    return performance.now() - started;
  });
}

const LENGTHS = ["meander.line.length", [128, 131, 129, 132, 127, 133, 126, 134, 130]];

await withProbe(async (open) => {
  for (const [name, stage, preset, changes, most] of [
    ["the default river", "river", 0, LENGTHS, 100],
    ["a whole course", "river", 1, LENGTHS],
    ["the rooftops", "rooftops", 0, ["lanes", [4, 3, 2, 3, 4, 3, 2, 3, 4]]],
  ]) {
    const page = await open(`workshop=${stage}&quality=medium`);
    await page.waitForFunction("probe.frame(1), document.querySelector('#facts li')", null, { polling: 50 });
    await page.selectOption("#preset-list", String(preset));
    const times = await page.evaluate(change, changes);
    await page.close();
    report(`${name}, the middle of nine changes`, percentile(times, 0.5), "ms", most);
    report(`${name}, the slowest`, percentile(times, 1), "ms");
  }
});
