// The names of the files that are saved to be shown.

import { PREFIX } from "../identity.js";
import { t } from "../words/words.js";

/**
 * @param {string} extension
 * @param {(string | null)[]} words that say what it is of
 */
export function fileName(extension, ...words) {
  const plain = [PREFIX, ...words]
    .join(" ")
    .toLowerCase()
    .replace(/[:.]/g, "-")
    .match(/[\w-]+/g);
  return `${plain?.join("-")}.${extension}`;
}

/** What a canvas holds now, as a PNG. @param {HTMLCanvasElement} canvas @returns {Promise<Blob>} */
export function pngOf(canvas) {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(t("Memory ran out."))))),
  );
}
