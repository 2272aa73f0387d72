// The instruments' samples. Each is synthesised once, and is played faster or slower for the notes near it.

import { Sample } from "../pkg/headwater.js";

/** @import { Instrument } from "../pkg/headwater.js" */

/** For each instrument, the octaves between its samples, and the hertz that the game plays it from and to. */
const ZONES = {
  harp: [0.5, 90, 3600],
  pluck: [0.5, 45, 2600],
  bell: [1, 70, 2700],
  tine: [1, 220, 1900],
  drum: [1, 55, 520],
  flute: [0.5, 250, 1700],
  bow: [0.5, 90, 1500],
  horn: [0.5, 90, 800],
  water: [2, 250, 1800],
};

/** @type {Map<string, { buffer: AudioBuffer, loopStart: number | undefined, hz: number }>} */
const made = new Map();

/**
 * The sample that is nearest to a note.
 * @param {Instrument} instrument
 * @param {number} note in hertz
 */
export function sampleFor(instrument, note) {
  const [octaves] = ZONES[instrument];
  const hz = Math.round(440 * 2 ** (octaves * Math.round(Math.log2(note / 440) / octaves)));
  const key = `${instrument} ${hz}`;
  const found = made.get(key) ?? { ...synthesise(instrument, hz), hz };
  made.set(key, found);
  return found;
}

/** Makes every sample, one to a task, so that no frame has to wait for one. */
export async function tuneUp() {
  for (const [instrument, [octaves, lowest, highest]] of Object.entries(ZONES)) {
    for (let note = lowest; note < highest * 2 ** (octaves / 2); note *= 2 ** octaves) {
      await new Promise((resolve) => setTimeout(resolve, 15));
      sampleFor(/** @type {Instrument} */ (instrument), note);
    }
  }
}

/**
 * @param {Instrument} instrument
 * @param {number} hz
 */
function synthesise(instrument, hz) {
  const sample = new Sample(instrument, hz);
  const [wave, { loopStart }] = [sample.wave(), sample];
  sample.free();
  return { buffer: bufferOf([wave], Sample.rate()), loopStart };
}

/**
 * @param {Float32Array[]} channels
 * @param {number} sampleRate
 */
export function bufferOf(channels, sampleRate) {
  const buffer = new AudioBuffer({ length: channels[0].length, numberOfChannels: channels.length, sampleRate });
  for (const [i, wave] of channels.entries()) buffer.getChannelData(i).set(wave);
  return buffer;
}
