// Finds a program that is not from npm or cargo, and installs it only where that needs no asking.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, stop, succeeds } from "./run.js";

/**
 * @typedef {object} Wanted
 * @property {string} what
 * @property {string} variable which may name the program
 * @property {string[]} places
 * @property {string[]} packages Debian's, which root installs if it is in none of the places
 */

/** Where a program of this name would be on PATH. @param {string} name */
export function onPath(name) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
}

/** A program's path, or undefined if it is missing and cannot be installed. @param {Wanted} wanted */
export function find({ variable, places, packages }) {
  const named = process.env[variable];
  if (named) return existsSync(named) ? named : stop(`${variable} is ${named}, and there is no such file.`);
  if (!places.some(existsSync) && process.getuid?.() === 0 && ask("apt-get", ["--version"])) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    if (succeeds("apt-get", ["update", "-qq"]))
      succeeds("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env });
  }
  return places.find(existsSync);
}

/** What to say of one that is missing. @param {Wanted} wanted */
export function advice({ what, variable }) {
  return `This needs ${what}. Install it, or set ${variable} to its path.`;
}

/** A program's path. It ends the script if there is none. @param {Wanted} wanted */
export function need(wanted) {
  return find(wanted) ?? stop(advice(wanted));
}
