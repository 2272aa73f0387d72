// What players download, and how much that may be.

import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";

/** The targets of docs/performance.md, in KB of 1,000 bytes, gzipped. */
export const MOST = { beforeTitle: 650, inAll: 1500 };
/** The files that the title does not wait for. One that is not named here counts against it. */
const LATER = /^(LICENSE|assets\/(rest|importer_bg|import-worker|save-worker|workshop|poster|text)-)/;

/** Each file of the release zip, with its KB as a host serves it. @param {Uint8Array} zip */
export function downloadsOf(zip) {
  return Object.entries(unzipSync(zip)).map(([path, bytes]) => ({
    path,
    size: gzipSync(bytes).length / 1000,
    isLater: LATER.test(path),
  }));
}

/** @param {{ size: number }[]} files */
export function total(files) {
  return files.reduce((sum, { size }) => sum + size, 0);
}
