// Plays the voices that the game asks for, and the wind, through a reverb and a compressor.

/** @import { Cues, Voice } from "./pkg/headwater.js" */

/** Seconds by which sounds are scheduled ahead, so that their attacks are never cut. */
const LEAD = 0.01;
const SILENT = 0.0005;
/** Hertz above which the mix is cut off. Even under water, a warning has to get through. */
const OPEN = 18000;
const UNDER_WATER = 1100;

export class Mixer {
  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
    this.noise = noise(context, 1, 2, 0);
    this.master = new GainNode(context, { gain: 0.8 });
    this.master.connect(context.destination);
    const compressor = new DynamicsCompressorNode(context, { threshold: -14, knee: 10, ratio: 8, attack: 0.002 });
    this.muffler = new BiquadFilterNode(context, { type: "lowpass", frequency: OPEN });
    compressor.connect(this.muffler).connect(this.master);

    this.effects = new GainNode(context);
    this.effects.connect(compressor);
    this.echo = new GainNode(context, { gain: 0.15 });
    const reverb = new ConvolverNode(context, { buffer: noise(context, 2, 1.4, 6) });
    this.effects.connect(this.echo).connect(reverb).connect(compressor);

    this.windPitch = new BiquadFilterNode(context, { type: "bandpass", frequency: 300, Q: 0.7 });
    this.wind = new GainNode(context, { gain: 0 });
    const air = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    air.connect(this.windPitch).connect(this.wind).connect(compressor);
    air.start();
  }

  /** @param {Pick<Cues, "voices" | "wind" | "enclosed" | "muffled">} cues */
  play({ voices, wind, enclosed, muffled }) {
    const now = this.context.currentTime;
    const gust = 1 + 0.2 * Math.sin(now * 0.9) * Math.sin(now * 0.37);
    this.wind.gain.setTargetAtTime(0.1 * wind * gust * (1 - 0.75 * enclosed), now, 0.12);
    this.windPitch.frequency.setTargetAtTime((250 + 550 * wind * gust) * (1 - 0.5 * enclosed), now, 0.12);
    this.echo.gain.setTargetAtTime(0.15 + 0.55 * enclosed, now, 0.08);
    this.muffler.frequency.setTargetAtTime(OPEN * (UNDER_WATER / OPEN) ** muffled, now, 0.03);
    for (const voice of voices) this.#sound(voice, now + LEAD + voice.delay);
  }

  /**
   * @param {Voice} voice
   * @param {number} start on the audio clock
   */
  #sound({ source, pitch, gain, attack, decay, pan }, start) {
    const { context } = this;
    const end = start + attack + decay;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + attack);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    const panner = envelope.connect(new StereoPannerNode(context, { pan }));
    panner.connect(this.effects);

    const tuned =
      source === "noise"
        ? new BiquadFilterNode(context, { type: "bandpass", Q: 1.1 })
        : new OscillatorNode(context, { type: source });
    tuned.frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], end);
    tuned.connect(envelope);
    const player =
      tuned instanceof OscillatorNode ? tuned : new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    if (player !== tuned) player.connect(tuned);
    player.onended = () => panner.disconnect();
    player.start(start);
    player.stop(end);
  }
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
