// What players download, and how much that may be.

import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";

/** The targets of docs/performance.md, in KB of 1,000 bytes, gzipped. */
export const MOST = { beforeTitle: 650, toPlay: 2500, importer: 550 };
/** The files that only a player who brings a model fetches. */
const IMPORTER = /^assets\/(importer_bg|import-worker|ktx2-worker|basis_transcoder)-/;
/** Of each of these kinds a player fetches one: a language's two catalogues, and the two fonts of its script. */
const BY_LANGUAGE = [
  /^assets\/page-/,
  /^assets\/module-/,
  /^assets\/heavy-(latin|cyrillic)-/,
  /^assets\/text-(latin|cyrillic)-/,
];
/** The others that the title does not wait for. One that is not named here counts against it. */
const LATER = /^(LICENSE|assets\/(rest|save-worker|workshop|film|map|module|poster|text)-)/;

/** Each file of the release zip that one player may fetch, in the largest language, with its KB as a host serves it. @param {Uint8Array} zip */
export function downloadsOf(zip) {
  const files = Object.entries(unzipSync(zip)).map(([path, bytes]) => ({
    path,
    size: gzipSync(bytes).length / 1000,
    isLater: LATER.test(path) || IMPORTER.test(path),
    isImporter: IMPORTER.test(path),
  }));
  const isOutdone = (/** @type {(typeof files)[number]} */ { path, size }) =>
    BY_LANGUAGE.some((kind) => kind.test(path) && files.some((other) => kind.test(other.path) && other.size > size));
  return files.filter((file) => !isOutdone(file));
}

/** @param {{ size: number }[]} files */
export function total(files) {
  return files.reduce((sum, { size }) => sum + size, 0);
}
