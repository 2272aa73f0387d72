// How a stage is controlled.

/** @typedef {{ move: import("./bindings.js").Move, icon: string, name: string, place: string }} TouchButton */
/**
 * @typedef {object} Scheme
 * @property {TouchButton[]} buttons
 * @property {boolean} [isRoaming] whether a direction is a thing to hold, and not a step to take
 * @property {boolean} [looks] whether the player turns the camera
 * @property {"jump" | "down"} [latched] the move that is held for the player after a pause, off the ground
 * @property {boolean} [swipes] whether swipes stand in for the stick
 */

/** Before any stage has begun. @type {Scheme} */
export const NO_SCHEME = { buttons: [] };
