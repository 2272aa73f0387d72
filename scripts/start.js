// `npm start`

import { wantedPort } from "./lib/run.js";
import { build } from "./lib/site.js";

// A bad PORT is refused before the build, and not after it.
wantedPort();
await build();
await import("../bin/headwater.js");
