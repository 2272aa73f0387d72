// What becomes of a stored hero when its model is dropped again.

import { namedKind } from "../pkg/headwater.js";
import { joined } from "./importer.js";

/** @import { ModelFile } from "../pkg/headwater.js" */

/**
 * The files of a hero whose model has been `dropped` again: those, and the textures and clips that it had.
 * Nothing, if the drop has nothing new.
 * @param {ModelFile[]} stored
 * @param {ModelFile[]} dropped
 */
export function updatedFiles(stored, dropped) {
  const isStored = (/** @type {ModelFile} */ { bytes }) =>
    stored.some((own) => own.bytes.length === bytes.length && own.bytes.every((byte, i) => byte === bytes[i]));
  // The name of a clip that was added begins with an asterisk. The model itself may have come under another name.
  const kept = stored.filter(({ name }) => name.startsWith("*") || namedKind(name) !== "model");
  return dropped.every(isStored) ? undefined : joined(kept, dropped);
}
