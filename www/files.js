// Files that are dropped on the page or picked, sorted by what they are and not by where they were given.

import { checkPresetSize, headSize, markedKind, namedKind } from "./pkg/headwater.js";
import { droppedFiles } from "./wardrobe/importer.js";

/** @import { Dropped } from "./wardrobe/importer.js" */
/** @import { FileKind } from "./pkg/headwater.js" */

/** The file inputs that say in `data-expects` what kind of file they ask for. */
const pickers = [...document.querySelectorAll("input")].filter((input) => input.dataset.expects);

/** @param {(files: Promise<Dropped[]>, expected: FileKind) => void} take told of each drop or pick */
export function onFiles(take) {
  const { dataset } = document.documentElement;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dataset.dragging = "";
  });
  addEventListener("dragleave", () => delete dataset.dragging);
  addEventListener("drop", (event) => {
    // Otherwise the browser leaves the game to open the file.
    event.preventDefault();
    delete dataset.dragging;
    if (event.dataTransfer?.files.length) take(droppedFiles(event.dataTransfer), "model");
  });
  for (const picker of pickers) {
    picker.addEventListener("change", () => {
      const files = [...(picker.files ?? [])].map((file) => ({ path: file.name, file }));
      // So that picking the same file again is a change.
      picker.value = "";
      if (files.length > 0) take(Promise.resolve(files), /** @type {FileKind} */ (picker.dataset.expects));
    });
  }
}

/** @param {FileKind} kind to ask the player for */
export function pickFiles(kind) {
  pickers.find((picker) => picker.dataset.expects === kind)?.click();
}

/**
 * Sorts files by kind. An unrecognised file goes with any model that it came with, as a texture or a buffer does.
 * @param {Dropped[]} files
 * @param {FileKind} expected what to take a file for when nothing else tells
 * @returns {Promise<Record<FileKind, Dropped[]>>}
 */
export async function sortFiles(files, expected) {
  const marks = await Promise.all(files.map(async ({ file }) => markedKind(await bytesOf(file.slice(0, headSize())))));
  const alone = files.map(({ path }, i) => marks[i] ?? namedKind(path) ?? expected);
  const kinds = alone.includes("model") ? marks.map((mark) => mark ?? "model") : alone;
  const of = (/** @type {FileKind} */ kind) => files.filter((_, i) => kinds[i] === kind);
  return { save: of("save"), preset: of("preset"), replay: of("replay"), model: of("model") };
}

/** @param {Blob} file */
export async function bytesOf(file) {
  return new Uint8Array(await file.arrayBuffer());
}

/** The bytes of a file that is not too large for a preset. @param {File} file */
export async function presetBytes(file) {
  checkPresetSize(file.size);
  return bytesOf(file);
}
