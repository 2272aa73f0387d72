// Turns a voice into Web Audio nodes, which let go of themselves when it ends.

import { bufferOf, sampleFor } from "./samples.js";

/** @import { Voice } from "../pkg/headwater.js" */

const SILENT = 0.0005;
/** The hertz above which a voice is dull when it is at hand, and when it is far off, and the share of it that is then left. */
const [NEAR, FAR, FAINT] = [16000, 1600, 0.6];

/** @type {AudioBuffer | undefined} */
let white;

/** White noise that goes on until it is stopped. @param {BaseAudioContext} context */
export function noise(context) {
  white ??= bufferOf([Float32Array.from({ length: 96000 }, () => 2 * Math.random() - 1)], 48000);
  return new AudioBufferSourceNode(context, { buffer: white, loop: true });
}

/**
 * @param {Voice} voice
 * @param {number} from the time on the audio clock that its delay counts from
 * @param {AudioNode} into
 * @param {AudioNode} [echo] that one from far off also goes to
 */
export function sound(voice, from, into, echo) {
  const [{ context }, { delay, attack, hold, decay, pan, far = 0 }] = [into, voice];
  const [start, gain] = [from + delay, voice.gain * (1 - (1 - FAINT) * far)];
  const end = start + attack + hold + decay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + attack);
  if (hold > 0) envelope.gain.setValueAtTime(gain, start + attack + hold);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);

  const { player, output, pitch, unit, offset } = sourceOf(voice, context);
  pitch.setValueAtTime(voice.pitch[0] / unit, start).exponentialRampToValueAtTime(voice.pitch[1] / unit, end);
  const distant = far > 0 && new BiquadFilterNode(context, { frequency: NEAR * (FAR / NEAR) ** far, Q: 0 });
  const panner = new StereoPannerNode(context, { pan });
  (distant ? output.connect(distant) : output).connect(envelope).connect(panner).connect(into);
  if (distant && echo) panner.connect(new GainNode(context, { gain: far })).connect(echo);
  player.onended = () => panner.disconnect();
  if (player instanceof AudioBufferSourceNode) player.start(start, offset);
  else player.start(start);
  player.stop(end);
}

/**
 * What plays a voice and what comes out of that, with what sets its `pitch`, in a `unit` of so many hertz.
 * @param {Voice} voice
 * @param {BaseAudioContext} context
 */
function sourceOf({ source, pitch }, context) {
  if (source === "sine" || source === "triangle") {
    const player = new OscillatorNode(context, { type: source });
    return { player, output: player, pitch: player.frequency, unit: 1, offset: 0 };
  }
  if (source === "noise") {
    const [player, output] = [noise(context), new BiquadFilterNode(context, { type: "bandpass", Q: 1.1 })];
    player.connect(output);
    return { player, output, pitch: output.frequency, unit: 1, offset: Math.random() };
  }
  const { buffer, loopStart, hz } = sampleFor(source, pitch[0]);
  const loop = loopStart === undefined ? {} : { loop: true, loopStart, loopEnd: buffer.duration };
  const player = new AudioBufferSourceNode(context, { buffer, ...loop });
  // No two splashes are alike.
  const offset = source === "water" ? Math.random() * buffer.duration : 0;
  return { player, output: player, pitch: player.playbackRate, unit: hz, offset };
}
