// Where things are, and running other programs.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The top of the checkout. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The built site. */
export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/**
 * Ends the script with a message.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in the checkout, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (error) stop(`Could not run ${program}: ${error.message}`);
  if (status !== 0) stop(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * Runs a program in the checkout, and says whether it worked.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function succeeds(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function ask(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 26 });
  return status === 0 ? stdout.trim() : undefined;
}

/** The port that `PORT` asks for. It ends the script if that is none. */
export function wantedPort() {
  const wanted = process.env.PORT?.trim() || "8080";
  if (!/^\d+$/.test(wanted) || Number(wanted) > 65535) stop(`PORT must be a number from 0 to 65535, not "${wanted}".`);
  return Number(wanted);
}
