// The moving pictures of the game's page, which the game's own film maker shoots from the expert bot's replays.

import gifenc from "gifenc";
import { loadPackage } from "./site.js";
import { atTick, keeperAt, SUMMIT, take } from "./takes.js";

/** Each shot's game, its start and its seconds. They come to 30. */
const SHOTS = [
  [{ stage: "journey", seed: "alder" }, atTick(30), 4],
  [{ trial: "first-falls" }, atTick(560), 4],
  [{ trial: "first-flight" }, atTick(420), 4],
  [{ stage: "highlands", seed: "cedar" }, ({ players }) => Boolean(players[0].ordeal), 3],
  [{ trial: "wallflower" }, atTick(400), 4],
  [{ stage: "tower", seed: "e" }, atTick(1500), 3],
  [SUMMIT, keeperAt(0.55), 4],
  [SUMMIT, ({ journey }) => journey.scene === "spring", 4],
];
const COVER = { width: 630, height: 500, rate: 12, shots: [1, 2, 4], seconds: 1 };

/** Runs in the page. It ends on the logo, and returns the file in base64 with its type. */
async function shootTrailer({ stretches, terms }) {
  const onFrame = (brush, share) => {
    const { width, height } = brush.canvas;
    brush.globalAlpha = Math.min(Math.max((share - 0.925) / 0.02, 0), 1);
    brush.fillStyle = "#1e1848";
    brush.fillRect(0, 0, width, height);
    brush.drawImage(
      document.getElementById("logo"),
      0.28 * width,
      height / 2 - 0.113 * width,
      0.44 * width,
      0.226 * width,
    );
    brush.globalAlpha = 1;
  };
  const video = await window.headwater.film(stretches, { ...terms, onFrame });
  return { type: video.type, bytes: new Uint8Array(await video.arrayBuffer()).toBase64() };
}

/** Runs in the page. It returns each frame's pixels in base64. */
async function shootCover({ stretches, terms }) {
  const frames = [];
  const onFrame = (brush) => {
    Object.assign(brush, { fillStyle: "#1e1848" }).fill(new Path2D("M0 0h400l-40 70 14 60-70 66H0z"));
    brush.drawImage(document.getElementById("logo"), 24, 18, 308, 158);
    frames.push(new Uint8Array(brush.getImageData(0, 0, terms.width, terms.height).data).toBase64());
  };
  await window.headwater.film(stretches, { ...terms, onFrame, isSigned: false });
  return frames;
}

/**
 * @param {import("@playwright/test").Page} page with the game in it
 * @param {{ width: number, height: number, rate: number }} terms
 */
export async function trailer(page, terms) {
  const wasm = await loadPackage();
  const stretches = SHOTS.map(([options, isDue, seconds]) => take(wasm, options, "expert", isDue, seconds));
  const { type, bytes } = await page.evaluate(shootTrailer, { stretches, terms });
  return { extension: type.split("/")[1], bytes: Buffer.from(bytes, "base64") };
}

/** A GIF, which is the only cover that the host lets move. @param {import("@playwright/test").Page} page */
export async function animatedCover(page) {
  const [wasm, { width, height, rate, shots, seconds }] = [await loadPackage(), COVER];
  const stretches = shots.map((i) => take(wasm, SHOTS[i][0], "expert", SHOTS[i][1], seconds));
  const gif = gifenc.GIFEncoder();
  for (const frame of await page.evaluate(shootCover, { stretches, terms: { width, height, rate } })) {
    const pixels = Uint8Array.from(Buffer.from(frame, "base64"));
    const palette = gifenc.quantize(pixels, 96);
    gif.writeFrame(gifenc.applyPalette(pixels, palette), width, height, { palette, delay: 1000 / rate });
  }
  gif.finish();
  return gif.bytes();
}
