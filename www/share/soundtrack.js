// Encodes a video's sound.

import { AudioBufferSource, AudioSample, EncodedAudioPacketSource, EncodedPacket, QUALITY_HIGH } from "mediabunny";

/** Seconds of sound in a packet of Opus. */
const PACKET = 0.02;

/** @typedef {{ source: import("mediabunny").AudioSource, add: (sound: AudioBuffer) => Promise<void> }} Soundtrack */

/** @type {(codec: "aac" | "opus") => Soundtrack} */
export function soundtrack(codec) {
  if (codec === "opus") return opus();
  const source = new AudioBufferSource({ codec, bitrate: QUALITY_HIGH });
  return { source, add: (sound) => source.add(sound) };
}

/**
 * `AudioBufferSource` decodes a trial sound to learn its encoder's delay, and reading that crashes WebKitGTK.
 * Opus states its delay in its header, so it needs no trial.
 * @returns {Soundtrack}
 */
function opus() {
  const source = new EncodedAudioPacketSource("opus");
  /** @param {AudioBuffer} sound */
  async function add(sound) {
    /** @type {[EncodedAudioChunk, EncodedAudioChunkMetadata?][]} */
    const chunks = [];
    // An error also rejects the flush.
    const encoder = new AudioEncoder({ output: (...chunk) => chunks.push(chunk), error() {} });
    const { sampleRate, numberOfChannels } = sound;
    encoder.configure({
      codec: "opus",
      sampleRate,
      numberOfChannels,
      bitrate: 128_000,
      opus: { frameDuration: PACKET * 1e6 },
    });
    for (const sample of AudioSample.fromAudioBuffer(sound, 0)) {
      const data = sample.toAudioData();
      encoder.encode(data);
      data.close();
      sample.close();
    }
    await encoder.flush();
    encoder.close();
    // WebKitGTK gives every packet the start and the length of the whole sound.
    for (const [i, [chunk, meta]] of chunks.entries())
      await source.add(EncodedPacket.fromEncodedChunk(chunk).clone({ timestamp: i * PACKET, duration: PACKET }), meta);
  }
  return { source, add };
}
