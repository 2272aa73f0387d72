// The one list of the stages in the page, in the order of their posters.

import { highlands } from "./highlands/stage.js";
import { river } from "./river/stage.js";
import { rooftops } from "./rooftops/stage.js";
import { tower } from "./tower/stage.js";

/** By the names that snapshots give. @type {Record<string, import("./mount.js").Stage>} */
export const STAGES = { river, highlands, rooftops, tower };

/** What is behind the menus. */
export const BACKDROP = { stage: "rooftops" };
/** Where the wardrobe's hero is tried out. */
export const PLAYGROUND = { stage: "highlands", params: { yard: true } };
/** What "Continue" starts if nothing is saved after all. */
export const JOURNEY = { stage: "journey" };
/** The Workshop's subject where the address names none. */
export const FIRST_SUBJECT = "river";
