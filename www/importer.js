// From the files that a player drops to a model. They are read here and go nowhere else.

import { Model } from "./pkg/headwater.js";

/** @import { ModelFile } from "./pkg/headwater.js" */
/** @typedef {(share: number, step: string) => Promise<void>} Progress resolves once the step shows */
/** @typedef {{ path: string, file: File }} Dropped */

export const DAMAGED = "This file is damaged. Export it again, or try it as a .glb.";
const NOT_LOADED = "The model importer did not load. Check your connection, and try again.";

/** The most files in one drop, and how many times the limit of one they may add up to. */
const MOST_FILES = 1000;
const MOST_LIMITS = 3;
/** The most pixels along a texture, and in all of a model's together. Larger ones are scaled down. */
const LONGEST_SIDE = 2048;
const MOST_PIXELS = 16 * 1024 * 1024;
const MOST_STEPS = 16;

/**
 * The files of a drop, with those inside its folders. Call it within the event.
 * @param {DataTransfer} transfer
 * @returns {Promise<Dropped[]>}
 */
export async function droppedFiles(transfer) {
  const waiting = [...transfer.items].map((item) => item.webkitGetAsEntry?.()).filter((entry) => entry != null);
  if (!waiting.some((entry) => entry.isDirectory))
    return [...transfer.files].map((file) => ({ path: file.name, file }));
  const found = [];
  for (let entry = waiting.pop(); entry && found.length <= MOST_FILES; entry = waiting.pop()) {
    if (entry.isFile) {
      const file = await new Promise(/** @type {FileSystemFileEntry} */ (entry).file.bind(entry));
      found.push({ path: entry.fullPath.slice(1), file });
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const more = () => new Promise(reader.readEntries.bind(reader));
    for (let batch = await more(); batch.length > 0; batch = await more()) waiting.push(...batch);
  }
  return found;
}

/**
 * @param {Dropped[]} dropped
 * @returns {Promise<ModelFile[]>}
 */
export async function readFiles(dropped) {
  const limit = Model.maxBytes();
  const megabytes = Math.floor(limit / 2 ** 20);
  const large = dropped.find(({ file }) => file.size > limit);
  if (large) throw new Error(`${large.path} is over the limit of ${megabytes} MB. Export it with smaller textures.`);
  if (dropped.length > MOST_FILES || dropped.reduce((sum, { file }) => sum + file.size, 0) > MOST_LIMITS * limit) {
    throw new Error(
      `That is over ${MOST_FILES} files or ${MOST_LIMITS * megabytes} MB. Drop one model and its textures.`,
    );
  }
  return Promise.all(
    dropped.map(async ({ path, file }) => ({ name: path, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
}

/**
 * @param {ModelFile[]} files
 * @param {Progress} progress
 */
export async function buildModel(files, progress) {
  await progress(0.2, "Finding the skeleton");
  const model = await findOrRig(files, progress);
  const { textures } = model.report();
  const side = Math.min(LONGEST_SIDE, Math.sqrt(MOST_PIXELS / textures));
  for (let i = 0; i < textures; i++) {
    // Report progress only now and then, as showing a step takes a frame.
    if (i % Math.ceil(textures / MOST_STEPS) === 0)
      await progress(0.5 + (0.5 * i) / textures, `Texture ${i + 1} of ${textures}`);
    const bytes = model.encodedTexture(i);
    if (!bytes) continue;
    const { width, pixels } = await decode(bytes, side).catch(() => ({
      width: 0,
      pixels: new Uint8Array(),
    }));
    model.setTexture(i, width, pixels);
  }
  return model;
}

/**
 * @param {ModelFile[]} files
 * @param {Progress} progress
 */
async function findOrRig(files, progress) {
  const figure = await readModel(files, false);
  try {
    return new Model(figure);
  } catch (error) {
    // Apart from a trap, it throws only for want of a skeleton.
    if (error instanceof WebAssembly.RuntimeError) throw error;
  }
  await progress(0.35, "Fitting a skeleton");
  return new Model(await readModel(files, true));
}

/**
 * @param {ModelFile[]} files
 * @param {boolean} isUnrigged whether it is to be given a skeleton
 * @returns {Promise<Uint8Array>}
 */
function readModel(files, isUnrigged) {
  const worker = new Worker(new URL("./import-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.figure ? resolve(data.figure) : reject(new Error(data.problem || DAMAGED)));
    worker.onerror = () => reject(new Error(NOT_LOADED));
    worker.postMessage({ files, isUnrigged });
  }).finally(() => worker.terminate());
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
  const whole = await createImageBitmap(new Blob([bytes]), raw);
  const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((size) => Math.min(size, Math.floor(side)));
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
