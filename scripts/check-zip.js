// `npm run check-zip -- [FILE]`: holds a zip to itch.io's rules.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT, stop } from "./lib/run.js";
import { needPackages } from "./lib/tools.js";

needPackages();
const { faultsOf } = await import("./lib/itch.js");
const given = process.argv[2];
const path = given ? resolve(process.env.INIT_CWD ?? "", given) : join(ROOT, "release", "headwater-itch.zip");
try {
  const faults = faultsOf(readFileSync(path));
  if (faults.length > 0) stop(`itch.io would not run this zip:\n- ${faults.join("\n- ")}`);
  console.log("The zip meets itch.io's rules.");
} catch (error) {
  stop(`Could not read ${path}: ${error instanceof Error ? error.message : error}`);
}
