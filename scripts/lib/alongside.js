// A second Node script, which runs beside this one on the time that it leaves over.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { constants, setPriority, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "./run.js";

/**
 * Starts a script. What it prints is shown in one piece when it has ended, and if it fails, so does this one.
 * @param {string[]} args for Node
 */
export function alongside(args) {
  const folder = mkdtempSync(join(tmpdir(), "headwater-"));
  const log = join(folder, "output");
  const output = openSync(log, "w");
  // In a process group of its own, it can be ended together with the programs that it runs.
  const detached = process.platform !== "win32";
  const child = spawn(process.execPath, args, { cwd: ROOT, detached, stdio: ["ignore", output, output] });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(1));
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  process.once("exit", () => {
    if (child.pid && child.exitCode === null) process.kill(detached ? -child.pid : child.pid);
    rmSync(folder, { recursive: true, force: true });
  });
  const ended = once(child, "exit").then(async ([status]) => {
    await new Promise((resolve) => process.stdout.write(readFileSync(log), resolve));
    if (status !== 0) process.exit(1);
  });
  return {
    /** Gives it a turn to report, as this script's own steps block. */
    check: () => sleep(10).then(() => (child.exitCode === null ? undefined : ended)),
    finish: () => ended,
  };
}
