// From the files that a player drops to a model. They are read here and go nowhere else.

import { Model } from "../pkg/headwater.js";
import { msg, t } from "../words/words.js";
import { decodeTextures } from "./textures.js";

/** @import { ModelFile } from "../pkg/headwater.js" */
/** @typedef {(share: number, step: string) => Promise<void>} Progress resolves once the step shows */
/** @typedef {{ path: string, file: File }} Dropped */

export const DAMAGED = msg("This file is damaged. Export it again, or try it as a .glb.");
const NOT_LOADED = msg("The model importer did not load. Check your connection, and try again.");

/** The most files in one drop, and how many times the limit of one they may add up to. */
const MOST_FILES = 1000;
const MOST_LIMITS = 3;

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
  if (large)
    throw new Error(
      t("{name} is over the limit of {megabytes} MB. Export it with smaller textures.", {
        name: large.path,
        megabytes,
      }),
    );
  if (dropped.length > MOST_FILES || dropped.reduce((sum, { file }) => sum + file.size, 0) > MOST_LIMITS * limit) {
    throw new Error(
      t("That is over {files} files or {megabytes} MB. Drop one model and its textures.", {
        files: MOST_FILES,
        megabytes: MOST_LIMITS * megabytes,
      }),
    );
  }
  return Promise.all(
    dropped.map(async ({ path, file }) => ({ name: path, bytes: new Uint8Array(await file.arrayBuffer()) })),
  );
}

/**
 * A model's files with `more`, which replace those of the same names.
 * @param {ModelFile[]} files
 * @param {ModelFile[]} more
 */
export function joined(files, more) {
  const all = [...files.filter(({ name }) => more.every((other) => other.name !== name)), ...more];
  const limit = MOST_LIMITS * Model.maxBytes();
  if (all.length > MOST_FILES || all.reduce((sum, { bytes }) => sum + bytes.length, 0) > limit)
    throw new Error(
      t("A hero may have {files} files, and {megabytes} MB in all.", { files: MOST_FILES, megabytes: limit / 2 ** 20 }),
    );
  return all;
}

/**
 * @param {ModelFile[]} files
 * @param {Progress} progress
 * @param {string} [id] under which it is stored
 * @param {string} [moves] of its joints, as JSON, if it is to be rigged
 */
export async function buildModel(files, progress, id, moves) {
  await progress(0.2, t("Finding the skeleton"));
  const figure = await ask("readModel", files);
  /** @type {Model} */
  let model;
  try {
    model = new Model(figure, id);
  } catch (error) {
    // Apart from a trap, it throws only for want of a skeleton.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    await progress(0.35, t("Fitting a skeleton"));
    model = new Model(await ask("rigModel", files, moves), id);
  }
  await decodeTextures(model, progress);
  return model;
}

/**
 * Some files as additions to a model, if each is a clip or an image.
 * @param {ModelFile[]} files
 * @param {number} [part] that an image is for
 * @returns {Promise<ModelFile[] | undefined>}
 */
export async function asAdditions(files, part) {
  /** @type {(string | undefined)[]} */
  const names = await ask("additionNames", files, part);
  return names.every(Boolean) ? files.map(({ bytes }, i) => ({ name: names[i] ?? "", bytes })) : undefined;
}

/**
 * Has the importer do one task, in a worker of its own.
 * @param {"readModel" | "rigModel" | "additionNames"} task
 * @param {ModelFile[]} files
 * @param {unknown} [option]
 * @returns {Promise<any>}
 */
function ask(task, files, option) {
  const worker = new Worker(new URL("./import-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.answer ? resolve(data.answer) : reject(new Error(data.problem || DAMAGED)));
    worker.onerror = () => reject(new Error(NOT_LOADED));
    worker.postMessage({ task, files, option });
  }).finally(() => worker.terminate());
}
