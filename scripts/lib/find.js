// Finds a program that is not from npm or cargo, and installs it only where that needs no asking.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, run, stop } from "./run.js";

/** Where a program of this name would be on PATH. @param {string} name */
export function onPath(name) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
}

/**
 * @param {string} what
 * @param {string} variable which may name the program
 * @param {string[]} places
 * @param {string[]} packages Debian's, which root installs if it is in none of them
 */
export function need(what, variable, places, packages) {
  const named = process.env[variable];
  if (named) return existsSync(named) ? named : stop(`${variable} is ${named}, and there is no such file.`);
  if (!places.some(existsSync) && process.getuid?.() === 0 && ask("apt-get", ["--version"])) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], {
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  }
  return places.find(existsSync) ?? stop(`This needs ${what}. Install it, or set ${variable} to its path.`);
}
