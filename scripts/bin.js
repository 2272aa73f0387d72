// Runs one of the crate's programs from the folder that npm was called in, so that relative paths work.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./lib/run.js";
import { needRust } from "./lib/tools.js";

needRust();
const [name, ...args] = process.argv.slice(2);
const cargo = [
  "run",
  "--quiet",
  "--release",
  "--manifest-path",
  join(ROOT, "Cargo.toml"),
  "--bin",
  name,
  "--",
  ...args,
];
process.exitCode = spawnSync("cargo", cargo, { cwd: process.env.INIT_CWD, stdio: "inherit" }).status ?? 1;
