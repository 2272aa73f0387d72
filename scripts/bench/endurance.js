// An hour of the rooftops, and a hundred changes of stage, in the page. Nothing may pile up.

import { withProbe } from "./browser.js";
import { report, STAGES } from "./figures.js";

const MINUTE = 3600;
/** The share by which a figure may differ from one place in an endless world to another. */
const FLAT = 1.25;

/** Counts the audio nodes that exist, as the browser has them. @param {import("@playwright/test").Page} page */
async function gauge(page) {
  const [devtools, nodes] = [await page.context().newCDPSession(page), new Set()];
  devtools.on("WebAudio.audioNodeCreated", ({ node }) => nodes.add(node.nodeId));
  devtools.on("WebAudio.audioNodeWillBeDestroyed", ({ nodeId }) => nodes.delete(nodeId));
  await devtools.send("WebAudio.enable");
  // Sound starts with a gesture.
  await page.keyboard.press("KeyG");
  return async () => {
    // Sounds end in real time, and their nodes go with a collection or two after that.
    for (let second = 0; second < 10; second++) {
      await page.waitForTimeout(1000);
      await devtools.send("HeapProfiler.collectGarbage");
    }
    const [megabytes, objects] = await page.evaluate("[probe.memory.buffer.byteLength / 2 ** 20, probe.objects]");
    return { "wasm memory, MB": megabytes, "GPU objects": objects, "audio nodes": nodes.size };
  };
}

/** @type {(early: Record<string, number>, late: Record<string, number>, when: string) => void} */
function compare(early, late, when) {
  for (const [name, value] of Object.entries(late))
    report(
      `${name}, ${Number(early[name].toPrecision(3))} ${when}`,
      value,
      "",
      Number((FLAT * early[name]).toPrecision(3)),
    );
}

/** Runs in the page. The last ten seconds of the minute are drawn and heard, as a frame costs a hundred ticks. */
function playAMinute() {
  const { game } = window.headwater;
  for (let tick = 0; tick < 3000; tick++) game.tick(Uint32Array.of(game.botInput(0)));
  for (let frame = 0; frame < 75; frame++) window.probe.frame(8);
  return game.snapshot().status;
}

/** Runs in the page: a minute of ticks with no frames, timed, and how far the runner's steps stray from its speed. */
function tickAMinute() {
  const [{ game }, steps] = [window.headwater, []];
  let [time, last] = [0, game.snapshot().players[0].progress];
  for (let tick = 0; tick < 3600; tick++) {
    const [words, started] = [Uint32Array.of(game.botInput(0)), performance.now()];
    game.tick(words);
    time += performance.now() - started;
    const { progress, speed } = game.snapshot().players[0];
    steps.push(progress - last - speed / 60);
    last = progress;
  }
  steps.sort((a, b) => a - b);
  return { tick: (1000 * time) / 3600, jitter: 1000 * (steps[2700] - steps[900]) };
}

await withProbe(async (open) => {
  const run = await open("stage=rooftops&quality=medium&seed=bench&bot=1");
  const [measureRun, marks] = [await gauge(run), []];
  for (const minute of [5, 59]) {
    while ((await run.evaluate("headwater.game.snapshot().tick")) < minute * MINUTE) {
      const status = await run.evaluate(playAMinute);
      if (status !== "playing") throw new Error("The bot did not survive the hour.");
    }
    const [held, { tick, jitter }] = [await measureRun(), await run.evaluate(tickAMinute)];
    marks.push({ ...held, "mean tick, µs": tick });
    report(`unevenness of the runner's step after ${minute} minutes`, jitter, "mm", 0.1);
  }
  compare(marks[0], marks[1], "after 5 minutes of rooftops, and after an hour");
  report("run in that hour", (await run.evaluate("headwater.game.snapshot().players[0].progress")) / 1000, "km");
  await run.close();

  const tour = await open("quality=medium&seed=bench");
  // A choice is put off until all of the wasm has come.
  await tour.waitForFunction("probe.frame(1), 'whole' in document.documentElement.dataset", null, { polling: 50 });
  const [measureTour, tours] = [await gauge(tour), []];
  for (const changes of [8, 92]) {
    for (let change = 0; change < changes; change++) {
      await tour.evaluate(
        (stage) => {
          document.querySelector(`[data-action=seeded][data-stage=${stage}]`).click();
          for (let frame = 0; frame < 10; frame++) window.probe.frame(8);
        },
        STAGES[change % 4],
      );
    }
    tours.push(await measureTour());
  }
  compare(tours[0], tours[1], "after 8 changes of stage, and after 100");
});
