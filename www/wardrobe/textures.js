// Decodes a model's textures: by the browser, or for KTX2 by a transcoder that is fetched only then.

import { t } from "../words/words.js";

/** The most pixels along a texture, and in all of a model's together. Larger ones are scaled down. */
const LONGEST_SIDE = 2048;
const MOST_PIXELS = 16 * 1024 * 1024;
const MOST_STEPS = 16;
/** The first byte of a KTX2 file, and of no other image. */
const KTX2 = 0xab;

/**
 * Gives a model the pixels of all its textures.
 * @param {import("../pkg/headwater.js").Model} model
 * @param {import("./importer.js").Progress} progress
 */
export async function decodeTextures(model, progress) {
  const { textures } = model.report();
  // The smallest files go first, so that what they leave of their share of the pixels goes to the large ones.
  const sizes = Array.from({ length: textures }, (_, i) => model.encodedTexture(i)?.length ?? 0);
  const order = [...sizes.keys()].sort((a, b) => sizes[a] - sizes[b]);
  let pixelsLeft = MOST_PIXELS;
  for (const [done, texture] of order.entries()) {
    // Report progress only now and then, as showing a step takes a frame.
    if (done % Math.ceil(textures / MOST_STEPS) === 0)
      await progress(0.5 + (0.5 * done) / textures, t("Texture {count} of {all}", { count: done + 1, all: textures }));
    const [bytes, share] = [model.encodedTexture(texture), pixelsLeft / (textures - done)];
    if (!bytes) {
      // The importer has decoded it, within an even share.
      pixelsLeft -= MOST_PIXELS / textures;
      continue;
    }
    const side = Math.floor(Math.min(LONGEST_SIDE, Math.sqrt(share)));
    const { width, pixels } = await decode(bytes, side).catch(() => ({ width: 0, pixels: new Uint8Array() }));
    model.setTexture(texture, width, pixels);
    pixelsLeft -= pixels.length / 4;
  }
}

/** @type {WebGL2RenderingContext | null} */
let gl = null;

/**
 * Decodes an image by way of WebGL, as a 2D canvas loses the colour wherever alpha is low, even if the material ignores
 * alpha.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} side the most pixels along either edge
 */
async function decode(bytes, side) {
  /** @type {ImageBitmapOptions} */
  const raw = { premultiplyAlpha: "none", colorSpaceConversion: "none" };
  const whole = await createImageBitmap(bytes[0] === KTX2 ? await transcode(bytes, side) : new Blob([bytes]), raw);
  const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((size) => Math.min(size, side));
  const fits = resizeWidth === whole.width && resizeHeight === whole.height;
  const bitmap = fits
    ? whole
    : await createImageBitmap(whole, { ...raw, resizeWidth, resizeHeight, resizeQuality: "medium" });
  const { width, height } = bitmap;

  if (!gl || gl.isContextLost()) gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) throw new Error("no context");
  const [texture, target, pixels] = [gl.createTexture(), gl.createFramebuffer(), new Uint8Array(4 * width * height)];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.deleteFramebuffer(target);
  gl.deleteTexture(texture);
  for (const done of [whole, bitmap]) done.close();
  return { width, pixels };
}

/**
 * @param {Uint8Array} bytes of a KTX2 file
 * @param {number} side the most pixels along either edge that are wanted
 * @returns {Promise<ImageData>}
 */
function transcode(bytes, side) {
  const worker = new Worker(new URL("./ktx2-worker.js", import.meta.url));
  const [script, wasm] = [
    new URL("../../node_modules/three/examples/jsm/libs/basis/basis_transcoder.js", import.meta.url).href,
    new URL("../../node_modules/three/examples/jsm/libs/basis/basis_transcoder.wasm", import.meta.url).href,
  ];
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data ? resolve(data) : reject(new Error("not transcoded")));
    worker.onerror = reject;
    worker.postMessage({ bytes, side, script, wasm });
  }).finally(() => worker.terminate());
}
