// A moment of video, for the browsers that have only a smoke test.

import assert from "node:assert/strict";
import { ALL_FORMATS, BufferSource, Input } from "mediabunny";

/** Runs in the page, over the title. It gives the bytes of a video of six frames, or why there is none. */
export function shootMoment() {
  const { game, film } = window.headwater;
  for (let i = 0; i < 40; i++) game.tick(Uint32Array.of(game.botInput(0)));
  return film([{ replay: game.replay(), from: 0, to: 12 }], { width: 160, height: 96, rate: 30 }).then(
    async (video) => [...new Uint8Array(await video.arrayBuffer())],
    ({ message }) => message,
  );
}

/** Asserts that what `shootMoment` gave has all its frames, and sound for as long. */
export async function checkMoment(bytes) {
  assert.ok(Array.isArray(bytes), bytes);
  const film = new Input({ source: new BufferSource(Uint8Array.from(bytes)), formats: ALL_FORMATS });
  const [video, audio] = [await film.getPrimaryVideoTrack(), await film.getPrimaryAudioTrack()];
  assert.equal((await video.computePacketStats()).packetCount, 6);
  const seconds = await audio.computeDuration();
  assert.ok(Math.abs(seconds - 0.2) < 0.05, `its sound lasts ${seconds} s`);
}
