// The zip for itch.io, and that host's rules for one.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { licences } from "./licences.js";
import { DIST } from "./run.js";

const MOST_FILES = 1000;
const LONGEST_PATH = 240;
const [LARGEST_FILE, LARGEST_TOTAL] = [200e6, 500e6];

/** How each kind of file names another. @type {Record<string, RegExp>} */
const REFERENCES = {
  html: /\s(?:src|href)=["']([^"'#]+)/g,
  css: /url\(["']?([^"')#]+)/g,
  js: /(?:\bimport\(|\bfrom|\bimport|\bfetch\(|new URL\()\s*["'`]([^"'`$]+\.\w+)["'`]/g,
};

/** The built site and its licences, zipped. */
export function zipSite() {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(DIST, path).replaceAll(sep, "/"), readFileSync(path)]);
  return zipSync({ ...Object.fromEntries(files), "LICENSE.txt": Buffer.from(licences()) }, { level: 9 });
}

/**
 * Each of the host's rules that a zip breaks.
 * @param {Uint8Array} zip
 * @returns {string[]}
 */
export function faultsOf(zip) {
  /** @type {Map<string, number>} */
  const sizes = new Map();
  const texts = unzipSync(zip, {
    filter({ name, originalSize }) {
      if (!name.endsWith("/")) sizes.set(name, originalSize);
      return extension(name) in REFERENCES && originalSize <= LARGEST_FILE;
    },
  });
  const faults = [];
  if (!sizes.has("index.html")) faults.push("there is no index.html at its root");
  if (sizes.size > MOST_FILES) faults.push(`it has ${sizes.size} files, and may have ${MOST_FILES}`);
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > LARGEST_TOTAL)
    faults.push("it unpacks to over 500 MB");
  for (const [path, size] of sizes) {
    if (path.length > LONGEST_PATH) faults.push(`${path} is over ${LONGEST_PATH} characters`);
    if (size > LARGEST_FILE) faults.push(`${path} is over 200 MB`);
    if (/\.(gz|br)$/.test(path)) faults.push(`${path} is compressed, which the host does itself`);
  }
  for (const [path, bytes] of Object.entries(texts)) {
    const text = strFromU8(bytes);
    if (text.includes("SharedArrayBuffer")) faults.push(`${path} needs SharedArrayBuffer`);
    for (const [, target] of text.matchAll(REFERENCES[extension(path)])) {
      if (target.startsWith("data:")) continue;
      if (/^(\/|\w+:)/.test(target)) faults.push(`${path} names ${target}, which is not a relative path`);
      else if (!sizes.has(posix.join(posix.dirname(path), target.split("?")[0])))
        faults.push(`${path} names ${target}, and no file has just that name`);
    }
  }
  return faults;
}

/** @param {string} path */
function extension(path) {
  return posix.extname(path).slice(1);
}
