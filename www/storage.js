// What the browser keeps between visits. Any of it may be blocked or full.

import { PREFIX } from "./identity.js";
import { makeLabel, readLabel } from "./label.js";
import { t } from "./words/words.js";

/** @import { Label } from "./label.js" */
/** @import { ModelFile } from "./pkg/headwater.js" */

/** The module's keys are those of a save file, which no fork changes. @param {string} key */
const own = (key) => key.replace(/^headwater/, PREFIX);

/** Even reaching for `localStorage` may throw, so that is left to each call. */
export const storage = {
  /** @param {string} key */
  getItem: (key) => localStorage.getItem(own(key)),
  /** @type {(key: string, text: string) => void} */
  setItem: (key, text) => localStorage.setItem(own(key), text),
};

/** Whether the browser refuses the page any storage at all. */
export function isBlocked() {
  try {
    storage.getItem("headwater.settings");
    return false;
  } catch {
    return true;
  }
}

/**
 * WebKit takes what a frame of another origin stores, and forgets it when the browser quits.
 * No call tells that from storage that lasts, so this goes by the engine.
 */
export const isForgetful =
  navigator.vendor.startsWith("Apple") && [...location.ancestorOrigins].some((origin) => origin !== location.origin);

/** Labels are apart from files, so that listing the models does not load them. */
const STORES = ["labels", "files"];
/** Milliseconds after which a database that never opens counts as blocked. */
const PATIENCE = 4000;

/** The imported models, as their original bytes. Each method rejects if the browser refuses. */
export const shelf = {
  /** @returns {Promise<Label[]>} oldest first */
  async list() {
    const labels = await transact("readonly", (labels) => labels.getAll());
    return labels.flatMap((label) => readLabel(label) ?? []).sort((a, b) => a.added - b.added);
  },
  /** @type {(id: string) => Promise<ModelFile[]>} */
  read: (id) => transact("readonly", (_, files) => files.get(id)),
  /** @type {(id: string, name: string, modelFiles: ModelFile[], added?: number) => Promise<unknown>} */
  add: (id, name, modelFiles, added = Date.now()) =>
    transact("readwrite", (labels, files) => {
      files.put(modelFiles, id);
      return labels.put(makeLabel(id, name, added), id);
    }),
  /** @param {string} id */
  remove: (id) =>
    transact("readwrite", (labels, files) => {
      files.delete(id);
      return labels.delete(id);
    }),
};

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(labels: IDBObjectStore, files: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T>}
 */
async function transact(mode, act) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${PREFIX}.models`, 1);
    opening.onupgradeneeded = () => STORES.map((name) => opening.result.createObjectStore(name));
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
    setTimeout(() => reject(new Error(t("The browser's storage does not answer."))), PATIENCE);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORES, mode);
    const request = act(transaction.objectStore(STORES[0]), transaction.objectStore(STORES[1]));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}
