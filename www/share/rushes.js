// Plays stretches of replays a frame at a time, off the clock, and renders their sound.

import { Mixer } from "../audio/mixer.js";
import { TICK } from "../clock.js";

/** @import { Cues, Playback, Screen } from "../pkg/headwater.js" */
/** @typedef {{ playback: Playback, from: number, to: number }} Clip the ticks of a replay between those two */

/** Ticks that a view follows before a clip, so that its camera has settled, and that are played between two breaths of the page. */
const [RUN_UP, SLICE] = [90, 2000];
const SAMPLE_RATE = 48000;
/** Seconds in which the sound fades at the end. */
const FADE = 0.3;

/**
 * Updates `screen` to each frame in turn, and gives its game and its cues.
 * @param {Screen} screen
 * @param {Clip[]} clips
 * @param {number} rate frames a second
 * @param {AbortSignal} [signal]
 */
export async function* cuesOf(screen, clips, rate, signal) {
  const stride = Math.round(1 / TICK / rate);
  const breathe = () => new Promise((resolve) => setTimeout(resolve)).then(() => signal?.throwIfAborted());
  for (const { playback, from, to } of clips) {
    const game = playback.start();
    try {
      const start = Math.max(from - RUN_UP, 0);
      while (!playback.seek(game, start, SLICE)) await breathe();
      screen.watch(game);
      for (let tick = start; tick < to; tick += stride) {
        playback.seek(game, tick, SLICE);
        const cues = screen.update(game, 1, stride * TICK);
        if (tick < from) continue;
        yield { game, cues };
        await breathe();
      }
    } finally {
      game.free();
    }
  }
}

/**
 * @param {Cues[]} frames
 * @param {number} rate of those a second
 * @param {import("../audio/mixer.js").Volumes} volumes
 */
export async function renderSound(frames, rate, volumes) {
  const context = new OfflineAudioContext(
    2,
    Math.max(Math.round((frames.length / rate) * SAMPLE_RATE), 1),
    SAMPLE_RATE,
  );
  const mixer = new Mixer(context, volumes);
  for (const [i, cues] of frames.entries()) mixer.play(cues, i / rate);
  const sound = await context.startRendering();
  for (const channel of [0, 1]) {
    const tail = sound.getChannelData(channel).subarray(-FADE * SAMPLE_RATE);
    tail.set(tail.map((sample, i) => sample * (1 - i / tail.length)));
  }
  return sound;
}
