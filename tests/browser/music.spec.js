import { expect } from "@playwright/test";
import { test } from "./game.js";
import { openStudio } from "./studio.js";

/** Decibels below full scale, over a quarter of a second. */
const AUDIBLE = -45;
const SILENT = -70;
/** A decibel below full scale. */
const CEILING = 0.89;

test.beforeEach(({ page }) => openStudio(page));

for (const arrangement of ["dawn", "noon", "sunset", "night", "trial", "chase", "keeper"]) {
  test(`the ${arrangement} music is audible throughout, grows with its layers, and never clips`, async ({ page }) => {
    const [calm, full, piled] = await page.evaluate(async (arrangement) => {
      const thud = { pitch: [900, 60], gain: 0.7, delay: 0, attack: 0.006, hold: 0, decay: 0.6, pan: 0.5 };
      const pile = Array.from({ length: 18 }, (_, i) => ({ ...thud, source: ["noise", "sine", "triangle"][i % 3] }));
      const storm = (time) => ({ ...window.cuesOf(arrangement, 1), wind: 1, voices: time === 1 ? pile : [] });
      // At this volume the compressor leaves the music as it is written.
      const softly = (level) => (speaker) => {
        speaker.volumes = { music: 0.4, ambience: 0.4 };
        speaker.play(window.cuesOf(arrangement, level));
      };
      return [
        await window.record(8, softly(0)),
        await window.record(8, softly(1)),
        await window.record(2, (speaker, time) => speaker.play(storm(time))),
      ];
    }, arrangement);
    for (const { quarters, peak } of [calm, full, piled]) {
      expect(Math.min(...quarters.slice(1))).toBeGreaterThan(AUDIBLE);
      expect(peak).toBeLessThan(CEILING);
    }
    expect(full.decibels).toBeGreaterThan(calm.decibels + 2);
    expect(piled.peak).toBeGreaterThan(full.peak);
  });
}

test("a pause is silent, and neither it, a stall nor a change of arrangement ends in a burst", async ({ page }) => {
  const [steady, broken] = await page.evaluate(async () => [
    await window.record(4, (speaker) => speaker.play(window.cuesOf("sunset", 0))),
    await window.record(12, (speaker, time) => {
      if (time >= 1 && time < 4) speaker.play(null);
      else if (time < 5 || time >= 8) speaker.play(window.cuesOf(time < 9 ? "sunset" : "dawn", 0));
    }),
  ]);
  expect(broken.quarters[15]).toBeLessThan(SILENT);
  expect(broken.quarters[17]).toBeGreaterThan(AUDIBLE);
  expect(Math.min(...broken.quarters.slice(32))).toBeGreaterThan(AUDIBLE);
  expect(broken.peak).toBeLessThan(1.6 * steady.peak);
});

test("each volume silences its own bus at any time, and a backdrop has no effects", async ({ page }) => {
  const ends = await page.evaluate(async () => {
    const beep = { source: "sine", pitch: [440, 440], gain: 0.2, delay: 0, attack: 0.01, hold: 0, decay: 0.2, pan: 0 };
    const all = { ...window.cuesOf("night", 0), wind: 1, voices: [beep] };
    const end = async (volumes, how = "play") => {
      const { quarters } = await window.record(2, (speaker, time) => {
        if (time === 0.1) speaker.volumes = volumes;
        speaker[how](all);
      });
      return quarters.at(-1);
    };
    const none = { music: 0, effects: 0, ambience: 0 };
    const alone = [];
    for (const bus of Object.keys(none)) alone.push(await end({ ...none, [bus]: 1 }));
    const off = [await end(none), await end({ master: 0 }), await end({ ...none, effects: 1 }, "playBackdrop")];
    return { alone, off };
  });
  expect(Math.min(...ends.alone)).toBeGreaterThan(AUDIBLE);
  expect(Math.max(...ends.off)).toBeLessThan(SILENT);
});

test("rain is heard, and stays under the calmest music", async ({ page }) => {
  const [dry, wet, music] = await page.evaluate(async () => {
    const weather = (rain) => window.record(2, (speaker) => speaker.play({ ...window.cuesOf(), music: null, rain }));
    const calm = (speaker) => speaker.play(window.cuesOf("night", 0));
    return [await weather(0), await weather(1), await window.record(4, calm)];
  });
  expect(dry.decibels).toBeLessThan(SILENT);
  expect(wet.quarters.at(-1)).toBeGreaterThan(AUDIBLE);
  expect(wet.quarters.at(-1)).toBeLessThan(music.decibels);
});

test("a link of a chain sounds on the next step of the beat", async ({ page }) => {
  const onsets = await page.evaluate(async () => {
    const onset = async (when) => {
      const cues = (time) => ({ ...window.cuesOf("night", 0), links: time === when ? [1] : [] });
      const heard = await window.record(2, (speaker, time) => {
        speaker.volumes = { music: 0, ambience: 0 };
        speaker.play(time < 0.5 ? null : cues(time));
      });
      return heard.onset;
    };
    return [await onset(0.8), await onset(0.9), await onset(1)];
  });
  const step = 60 / 68 / 4;
  expect(onsets[1]).toBeCloseTo(onsets[0], 2);
  expect(onsets[2] - onsets[0]).toBeCloseTo(step, 2);
  expect((onsets[0] - 0.5) % step).toBeLessThan(0.03);
});

test("a knock rings on longer in a room than in the open, and longest in a cave", async ({ page }) => {
  const [open, room, cave] = await page.evaluate(async () => {
    const knock = {
      source: "noise",
      pitch: [900, 900],
      gain: 0.5,
      delay: 0,
      attack: 0.006,
      hold: 0,
      decay: 0.05,
      pan: 0,
    };
    const heard = async (enclosed, space) => {
      const cues = (time) => ({ ...window.cuesOf(), music: null, enclosed, space, voices: time === 1 ? [knock] : [] });
      return (await window.record(2, (speaker, time) => speaker.play(cues(time)))).quarters[6];
    };
    return [await heard(0), await heard(1, "room"), await heard(1, "cave")];
  });
  expect(room).toBeGreaterThan(open + 6);
  expect(cave).toBeGreaterThan(room + 6);
});
