// `npm start`

import { stop } from "./lib/run.js";
import { build, serve } from "./lib/site.js";

const wanted = process.env.PORT?.trim() || "8080";
if (!/^\d+$/.test(wanted) || Number(wanted) > 65535) stop(`PORT must be a number from 0 to 65535, not "${wanted}".`);

await build();
const { address } = await serve(Number(wanted)).catch((error) => stop(`${error.message}. Set PORT to choose another.`));
console.log(`Headwater is at ${address}`);
