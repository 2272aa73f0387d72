// The sounds that never stop: wind, rain and running water.

import { sampleFor } from "./samples.js";
import { noise } from "./voices.js";

/** Each side hears its own water: the hertz of its bubbles, and its pan. */
const BANKS = [
  [520, -0.6],
  [1150, 0.6],
];

export class Beds {
  #wind;
  #rain;
  #roar;
  #babble;

  /** @param {AudioNode} into */
  constructor(into) {
    const { context } = into;
    const air = noise(context);
    /** @type {(type: BiquadFilterType, frequency: number, Q: number) => { pitch: AudioParam, gain: AudioParam }} */
    const band = (type, frequency, Q) => {
      const [filter, fader] = [
        new BiquadFilterNode(context, { type, frequency, Q }),
        new GainNode(context, { gain: 0 }),
      ];
      air.connect(filter).connect(fader).connect(into);
      return { pitch: filter.frequency, gain: fader.gain };
    };
    this.#wind = band("bandpass", 300, 0.7);
    this.#rain = band("bandpass", 4200, 0.4);
    this.#roar = band("lowpass", 500, 0);
    air.start();

    this.#babble = new GainNode(context, { gain: 0 });
    this.#babble.connect(into);
    for (const [note, pan] of BANKS) {
      const { buffer, hz } = sampleFor("water", note);
      const bank = new AudioBufferSourceNode(context, { buffer, loop: true, playbackRate: note / hz });
      bank.connect(new StereoPannerNode(context, { pan })).connect(this.#babble);
      bank.start();
    }
  }

  /**
   * @param {{ wind: number, rain: number, water: number, enclosed: number }} cues
   * @param {number} now on the audio clock
   */
  play({ wind, rain, water, enclosed }, now) {
    const gust = 1 + 0.2 * Math.sin(now * 0.9) * Math.sin(now * 0.37);
    this.#wind.gain.setTargetAtTime(0.1 * wind * gust * (1 - 0.75 * enclosed), now, 0.12);
    this.#wind.pitch.setTargetAtTime((250 + 550 * wind * gust) * (1 - 0.5 * enclosed), now, 0.12);
    this.#rain.gain.setTargetAtTime(0.03 * rain * gust * (1 - 0.4 * enclosed), now, 0.3);
    this.#rain.pitch.setTargetAtTime(4200 - 3400 * enclosed, now, 0.12);
    // A ripple is all bubbles, and a fall is mostly roar.
    this.#babble.gain.setTargetAtTime(0.09 * Math.sqrt(water) * gust, now, 0.15);
    this.#roar.gain.setTargetAtTime(0.16 * water ** 3, now, 0.15);
    this.#roar.pitch.setTargetAtTime(400 + 900 * water, now, 0.15);
  }
}
