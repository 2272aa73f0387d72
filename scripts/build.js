// `npm run build`

import { build } from "./lib/site.js";

await build();
console.log("Built the wasm package in www/pkg and the site in dist.");
