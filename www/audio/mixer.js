// The mixing desk: three buses, the reverbs of places, and the master's compressor and limiter.

import { impulseResponse } from "../pkg/headwater.js";
import { Beds } from "./beds.js";
import { Music } from "./music.js";
import { bufferOf } from "./samples.js";
import { sound } from "./voices.js";

/** @import { Cues, Space, Voice } from "../pkg/headwater.js" */
/** @typedef {{ master: number, music: number, effects: number, ambience: number }} Volumes each from 0 to 1 */
/**
 * @typedef {Pick<Cues, "voices" | "music" | "wind" | "rain" | "enclosed" | "muffled">
 *   & Partial<Pick<Cues, "links" | "water" | "space">>} Heard
 */

/** Seconds by which sounds are scheduled ahead, so that their attacks are never cut. */
const LEAD = 0.01;
/** Hertz above which the mix is cut off. Even under water, a warning has to get through. */
const OPEN = 18000;
const UNDER_WATER = 1100;
/** Each bus's gain at full volume. docs/sound.md has the loudness that they give. */
const TRIMS = { master: 1, music: 2.25, effects: 0.56, ambience: 0.9 };
/** The share of the music that goes to its hall, and of the rest that goes to each other reverb while it is in that. */
const SENDS = { hall: 0.4, open: 0.16, room: 0.6, cave: 0.95 };
/** The most that a sample can be. What it leaves under 1 is for the peaks between samples. */
const CEILING = 0.8;

/** @type {Readonly<Volumes>} */
export const FULL = { master: 1, music: 1, effects: 1, ambience: 1 };

export class Mixer {
  #context;
  #faders;
  #muffler;
  /** What goes to the reverb of the place: from the effects alone, for a voice that is far off, and from both buses. */
  #distance;
  #sends;
  #music;
  #beds;

  /**
   * @param {BaseAudioContext} context
   * @param {Volumes} volumes
   */
  constructor(context, volumes) {
    const fader = (/** @type {keyof Volumes} */ name) => new GainNode(context, { gain: gainOf(name, volumes) });
    const [master, music, effects, ambience] = [fader("master"), fader("music"), fader("effects"), fader("ambience")];
    this.#context = context;
    this.#faders = { master, music, effects, ambience };
    this.#distance = fader("effects");

    const compressor = new DynamicsCompressorNode(context, { threshold: -22, knee: 12, ratio: 6, attack: 0.003 });
    this.#muffler = new BiquadFilterNode(context, { type: "lowpass", frequency: OPEN });
    compressor.connect(this.#muffler).connect(limiter(context)).connect(master).connect(context.destination);
    for (const bus of [music, effects, ambience]) bus.connect(compressor);

    /** @type {(space: Space, gain: number, buses: AudioNode[]) => AudioParam} */
    const send = (space, gain, buses) => {
      const ears = [0, 1].map((ear) => impulseResponse(space, ear, context.sampleRate));
      const share = new GainNode(context, { gain });
      for (const bus of buses) bus.connect(share);
      share.connect(new ConvolverNode(context, { buffer: bufferOf(ears, context.sampleRate) })).connect(compressor);
      return share.gain;
    };
    send("hall", SENDS.hall, [music]);
    const places = /** @type {const} */ (["open", "room", "cave"]);
    this.#sends = places.map((space) => ({ space, gain: send(space, 0, [effects, ambience, this.#distance]) }));
    this.#music = new Music({ music, ambience, effects });
    this.#beds = new Beds(ambience);
  }

  /** @param {Volumes} volumes */
  setVolumes(volumes) {
    const faders = [...Object.entries(this.#faders), /** @type {const} */ (["effects", this.#distance])];
    for (const [name, { gain }] of faders)
      gain.setTargetAtTime(gainOf(/** @type {keyof Volumes} */ (name), volumes), this.#context.currentTime, 0.02);
  }

  /**
   * @param {Heard} cues
   * @param {number} now on the audio clock, which an offline render gives ahead of time
   */
  play(cues, now = this.#context.currentTime) {
    const { voices, music, links = [], water = 0, space = "room", enclosed, muffled } = cues;
    this.#beds.play({ ...cues, water }, now);
    for (const send of this.#sends) {
      const share = send.space === "open" ? 1 - enclosed : enclosed * Number(send.space === space);
      send.gain.setTargetAtTime(SENDS[send.space] * share, now, 0.08);
    }
    this.#muffler.frequency.setTargetAtTime(OPEN * (UNDER_WATER / OPEN) ** muffled, now, 0.03);
    this.playVoices(voices, now);
    this.#music.play(music, links, now + LEAD);
  }

  /**
   * Plays effects, and leaves all else as it is.
   * @param {Voice[]} voices
   * @param {number} now
   */
  playVoices(voices, now = this.#context.currentTime) {
    for (const voice of voices) sound(voice, now + LEAD, this.#faders.effects, this.#distance);
  }
}

/**
 * A bus's gain. It goes by the volume's square, so that a dial sounds even. Anything but a number is silence.
 * @param {keyof Volumes} name
 * @param {Volumes} volumes
 */
function gainOf(name, volumes) {
  return volumes[name] > 0 ? TRIMS[name] * Math.min(volumes[name], 1) ** 2 : 0;
}

/** A soft clipper for what gets past the compressor. It is straight up to half of its ceiling. @param {BaseAudioContext} context */
function limiter(context) {
  const knee = CEILING / 2;
  const shaped = (/** @type {number} */ level) => (level < knee ? level : knee + knee * Math.tanh(level / knee - 1));
  const curve = Array.from({ length: 513 }, (_, i) => Math.sign(i - 256) * shaped(Math.abs(i / 256 - 1)));
  return new WaveShaperNode(context, { curve, oversample: "2x" });
}
