// Makes a video of stretches of replays. Each frame is drawn in its own time, so it is smooth on any device.

import {
  BufferTarget,
  CanvasSource,
  canEncodeAudio,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  WebMOutputFormat,
} from "mediabunny";
import { TICK } from "../clock.js";
import { canvas, element } from "../page.js";
import { usualSettings } from "../pkg/headwater.js";
import { t } from "../words/words.js";
import { cuesOf, renderSound } from "./rushes.js";
import { soundtrack } from "./soundtrack.js";

/** @import { Clip } from "./rushes.js" */
/**
 * @typedef {object} Terms
 * @property {number} width
 * @property {number} height
 * @property {number} rate frames a second, which divides 60
 * @property {(brush: CanvasRenderingContext2D, share: number) => void} [onFrame] may paint on each, knowing how far through it is
 * @property {boolean} [isSigned] whether it has the logo in a corner, as it does by default
 * @property {AbortSignal} [signal]
 */

/** In the order in which other programs open them best. */
const FORMATS = /** @type {const} */ ([
  [Mp4OutputFormat, "avc", "aac"],
  [WebMOutputFormat, "vp8", "opus"],
  [WebMOutputFormat, "vp9", "opus"],
]);

/**
 * @param {import("../display.js").Display} display
 * @param {Clip[]} clips
 * @param {Terms} terms
 */
export async function film(display, clips, { width, height, rate, onFrame, isSigned = true, signal }) {
  const [Format, videoCodec, audioCodec] = await formatFor(width, height);
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  const brush = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  const output = new Output({ format: new Format(), target: new BufferTarget() });
  const video = new CanvasSource(picture, { codec: videoCodec, bitrate: QUALITY_HIGH });
  const audio = soundtrack(audioCodec);
  output.addVideoTrack(video, { frameRate: rate });
  output.addAudioTrack(audio.source);
  await output.start();
  try {
    /** @type {import("../pkg/headwater.js").Cues[]} */
    const heard = [];
    const seconds = clips.reduce((sum, { from, to }) => sum + (to - from) * TICK, 0);
    display.frame(width, height);
    for await (const { game, cues } of cuesOf(display.screen, clips, rate, signal)) {
      if (display.isLost) throw new Error(t("Waiting for the graphics to come back"));
      display.screen.draw(game, "play");
      paint(brush, cues.screenFade);
      if (isSigned) sign(brush);
      onFrame?.(brush, heard.length / rate / seconds);
      await video.add(heard.length / rate, 1 / rate);
      heard.push(cues);
    }
    video.close();
    // A player who keeps the game quiet still wants a video with sound.
    await audio.add(await renderSound(heard, rate, usualSettings()));
    signal?.throwIfAborted();
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  const { mimeType: type, fileExtension } = output.format;
  return { video: new Blob([output.target.buffer ?? ""], { type }), extension: fileExtension.slice(1) };
}

/** @type {(width: number, height: number) => Promise<(typeof FORMATS)[number]>} */
async function formatFor(width, height) {
  // Sound is asked about first: WebKitGTK crashes if a video encoder is the first of its media that a page uses.
  for (const format of FORMATS)
    if ((await canEncodeAudio(format[2])) && (await canEncodeVideo(format[1], { width, height }))) return format;
  throw new Error(t("This browser cannot make videos. Try a recent Chrome, Firefox or Safari."));
}

/**
 * Copies the game's picture, with its fade.
 * @param {CanvasRenderingContext2D} brush
 * @param {number} fade
 */
function paint(brush, fade) {
  const { width, height } = brush.canvas;
  brush.drawImage(canvas, 0, 0);
  brush.fillStyle = `rgb(21 17 58 / ${fade})`;
  brush.fillRect(0, 0, width, height);
}

/** @param {CanvasRenderingContext2D} brush */
function sign(brush) {
  const { width, height } = brush.canvas;
  const mark = 0.2 * Math.min(width, height);
  brush.drawImage(
    /** @type {HTMLImageElement} */ (element("logo")),
    0.15 * mark,
    height - 0.66 * mark,
    mark,
    0.51 * mark,
  );
}
