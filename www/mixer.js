// Plays the voices that the game asks for, the music, the wind and the rain, through a reverb and a compressor.

import { Music } from "./music.js";

/** @import { Cues, Voice } from "./pkg/headwater.js" */
/** @typedef {{ master: number, music: number, effects: number, ambience: number }} Volumes each from 0 to 1 */
/** @typedef {Pick<Cues, "voices" | "music" | "wind" | "rain" | "enclosed" | "muffled">} Heard */

/** Seconds by which sounds are scheduled ahead, so that their attacks are never cut. */
const LEAD = 0.01;
const SILENT = 0.0005;
/** Hertz above which the mix is cut off. Even under water, a warning has to get through. */
const OPEN = 18000;
const UNDER_WATER = 1100;
/** The gain after the compressor at full volume, which leaves room for what gets past it. */
const HEADROOM = 0.8;
/** The share of the music that always goes to the reverb, even outdoors. */
const HALL = 0.4;
/** Multiples of its pitch at which a plucked string's filter starts and ends. */
const BRIGHTNESS = [7, 1.5];

/** @type {Readonly<Volumes>} */
export const FULL = { master: 1, music: 1, effects: 1, ambience: 1 };

export class Mixer {
  #faders;
  #music;

  /**
   * @param {BaseAudioContext} context
   * @param {Volumes} volumes
   */
  constructor(context, volumes = FULL) {
    this.context = context;
    this.noise = noise(context, 1, 2, 0);
    const fader = (/** @type {keyof Volumes} */ name) => new GainNode(context, { gain: gainOf(volumes[name]) });
    const [master, music, effects, ambience] = [fader("master"), fader("music"), fader("effects"), fader("ambience")];
    this.#faders = { master, music, effects, ambience };
    master.connect(new GainNode(context, { gain: HEADROOM })).connect(context.destination);
    const compressor = new DynamicsCompressorNode(context, { threshold: -14, knee: 10, ratio: 8, attack: 0.002 });
    this.muffler = new BiquadFilterNode(context, { type: "lowpass", frequency: OPEN });
    compressor.connect(this.muffler).connect(master);

    this.echo = new GainNode(context, { gain: 0.15 });
    const reverb = new ConvolverNode(context, { buffer: noise(context, 2, 1.4, 6) });
    this.echo.connect(reverb).connect(compressor);
    for (const bus of [music, effects, ambience]) bus.connect(compressor);
    for (const bus of [effects, ambience]) bus.connect(this.echo);
    music.connect(new GainNode(context, { gain: HALL })).connect(reverb);
    this.#music = new Music({ music, ambience }, (voice, start, into) => this.#sound(voice, start, into));

    this.windPitch = new BiquadFilterNode(context, { type: "bandpass", frequency: 300, Q: 0.7 });
    this.wind = new GainNode(context, { gain: 0 });
    const air = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    air.connect(this.windPitch).connect(this.wind).connect(ambience);
    this.rainPitch = new BiquadFilterNode(context, { type: "bandpass", frequency: 4200, Q: 0.4 });
    this.rain = new GainNode(context, { gain: 0 });
    air.connect(this.rainPitch).connect(this.rain).connect(ambience);
    air.start();
  }

  /** @param {Volumes} volumes */
  setVolumes(volumes) {
    for (const name of /** @type {(keyof Volumes)[]} */ (Object.keys(this.#faders))) {
      this.#faders[name].gain.setTargetAtTime(gainOf(volumes[name]), this.context.currentTime, 0.02);
    }
  }

  /** @param {Heard} cues */
  play({ voices, music, wind, rain, enclosed, muffled }) {
    const now = this.context.currentTime;
    const gust = 1 + 0.2 * Math.sin(now * 0.9) * Math.sin(now * 0.37);
    this.wind.gain.setTargetAtTime(0.1 * wind * gust * (1 - 0.75 * enclosed), now, 0.12);
    this.windPitch.frequency.setTargetAtTime((250 + 550 * wind * gust) * (1 - 0.5 * enclosed), now, 0.12);
    this.rain.gain.setTargetAtTime(0.03 * rain * gust * (1 - 0.4 * enclosed), now, 0.3);
    this.rainPitch.frequency.setTargetAtTime(4200 - 3400 * enclosed, now, 0.12);
    this.echo.gain.setTargetAtTime(0.15 + 0.55 * enclosed, now, 0.08);
    this.muffler.frequency.setTargetAtTime(OPEN * (UNDER_WATER / OPEN) ** muffled, now, 0.03);
    for (const voice of voices) this.#sound(voice, now + LEAD, this.#faders.effects);
    this.#music.play(music, now + LEAD);
  }

  /**
   * @param {Voice} voice
   * @param {number} from the time on the audio clock that its delay counts from
   * @param {AudioNode} into
   */
  #sound({ source, pitch, gain, delay, attack, hold, decay, pan }, from, into) {
    const { context } = this;
    const start = from + delay;
    const end = start + attack + hold + decay;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + attack);
    if (hold > 0) envelope.gain.setValueAtTime(gain, start + attack + hold);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    const panner = envelope.connect(new StereoPannerNode(context, { pan }));
    panner.connect(into);

    const tuned =
      source === "noise"
        ? new BiquadFilterNode(context, { type: "bandpass", Q: 1.1 })
        : new OscillatorNode(context, { type: source === "pluck" ? "sawtooth" : source });
    tuned.frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], end);
    (source === "pluck" ? tuned.connect(damper(context, pitch[0], start, end)) : tuned).connect(envelope);
    const player =
      tuned instanceof OscillatorNode ? tuned : new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    if (player !== tuned) player.connect(tuned);
    player.onended = () => panner.disconnect();
    player.start(start);
    player.stop(end);
  }
}

/**
 * The gain for a volume: its square, so that a slider sounds even. Anything but a number is silence.
 * @param {number} volume
 */
function gainOf(volume) {
  return volume > 0 ? Math.min(volume, 1) ** 2 : 0;
}

/**
 * A low-pass filter that closes on a string of `hertz` between two times.
 * @param {BaseAudioContext} context
 * @param {number} hertz
 * @param {number} start
 * @param {number} end
 */
function damper(context, hertz, start, end) {
  const filter = new BiquadFilterNode(context, { type: "lowpass", Q: 0 });
  const [open, closed] = BRIGHTNESS.map((times) => Math.min(times * hertz, context.sampleRate / 2));
  // Working the filter out again for every sample costs several times as much, and sounds the same.
  filter.frequency.automationRate = "k-rate";
  filter.frequency.setValueAtTime(open, start).exponentialRampToValueAtTime(closed, end);
  return filter;
}

/**
 * White noise that dies away.
 * @param {BaseAudioContext} context
 * @param {number} channels
 * @param {number} seconds
 * @param {number} decay how many times it falls by e along its length
 */
function noise(context, channels, seconds, decay) {
  const buffer = context.createBuffer(channels, Math.round(seconds * context.sampleRate), context.sampleRate);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < samples.length; i++) {
      samples[i] = (2 * Math.random() - 1) * Math.exp((-decay * i) / samples.length);
    }
  }
  return buffer;
}
