// npm runs this before it packs the game or installs it from git, which need it built. It also runs it
// after an install in the checkout, which does not.

import { relative } from "node:path";
import { ROOT } from "./lib/run.js";
import { build } from "./lib/site.js";

const isPacking = ["pack", "publish"].includes(process.env.npm_command ?? "");
const isInCheckout = !relative(ROOT, process.env.INIT_CWD ?? ROOT).match(/^(\.\.|\w:)/);
if (isPacking || !isInCheckout) await build();
