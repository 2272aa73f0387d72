// The longest that any of the tests' spoiled model files takes to be read or refused, natively and as the tests are built.

import { ask, stop } from "../lib/run.js";
import { report } from "./figures.js";

const output = ask("cargo", ["test", "--test", "import", "mutation::spoiled", "--", "--nocapture", "--test-threads=1"]);
const times = [...(output ?? "").matchAll(/the slowest took ([\d.]+) s/g)].map(([, seconds]) => Number(seconds));
if (times.length === 0) stop("The mutation tests did not pass. See `cargo test --test import`.");
report("the slowest spoiled file", Math.max(...times), "s", 10);
