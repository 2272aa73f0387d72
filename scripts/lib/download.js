// What players download, and how much that may be.

import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";

/** The targets of docs/performance.md, in KB of 1,000 bytes, gzipped. */
export const MOST = { beforeTitle: 650, toPlay: 2500, importer: 550 };
/** The files that only a player who brings a model fetches. */
const IMPORTER = /^assets\/(importer_bg|import-worker|ktx2-worker|basis_transcoder)-/;
/** Of these a player fetches one language's. */
const LANGUAGE = /^assets\/(?:[\w-]+-[\w-]{8}\.json|\w+-(latin|cyrillic)-)/;
/** The others that the title does not wait for. One that is not named here counts against it. */
const LATER = /^(LICENSE|assets\/(rest|save-worker|workshop|film|poster|text)-)/;

/** Each file of the release zip that one player may fetch, with its KB as a host serves it. @param {Uint8Array} zip */
export function downloadsOf(zip) {
  const files = Object.entries(unzipSync(zip)).map(([path, bytes]) => ({
    path,
    size: gzipSync(bytes).length / 1000,
    isLater: LATER.test(path) || IMPORTER.test(path),
    isImporter: IMPORTER.test(path),
  }));
  // The largest catalogue stands for them all, with one script's fonts.
  const [largest] = files.filter(({ path }) => path.endsWith(".json")).sort((a, b) => b.size - a.size);
  return files.filter((file) => file === largest || !LANGUAGE.test(file.path) || file.path.includes("-latin-"));
}

/** @param {{ size: number }[]} files */
export function total(files) {
  return files.reduce((sum, { size }) => sum + size, 0);
}
