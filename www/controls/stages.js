// How each stage is controlled.

/** @typedef {{ move: import("./bindings.js").Move, icon: string, name: string, place: string }} TouchButton */
/**
 * @typedef {object} Scheme
 * @property {TouchButton[]} buttons
 * @property {boolean} [isRoaming] whether a direction is a thing to hold, and not a step to take
 * @property {boolean} [looks] whether the player turns the camera
 * @property {boolean} [swipes] whether swipes stand in for the stick
 */

/** @type {Record<string, Scheme>} */
export const SCHEMES = {
  river: {
    isRoaming: true,
    buttons: [
      { move: "jump", icon: "burst", name: "Burst", place: "main" },
      { move: "duck", icon: "brake", name: "Hold back", place: "beside" },
    ],
  },
  highlands: {
    isRoaming: true,
    looks: true,
    buttons: [
      { move: "jump", icon: "jump", name: "Jump", place: "main" },
      { move: "duck", icon: "roll", name: "Roll", place: "beside" },
      { move: "strike", icon: "strike", name: "Strike", place: "above" },
      { move: "cast", icon: "cast", name: "Cast", place: "between" },
      { move: "retry", icon: "retry", name: "Checkpoint", place: "aside" },
    ],
  },
  rooftops: { swipes: true, buttons: [] },
  tower: {
    isRoaming: true,
    buttons: [
      { move: "strike", icon: "strike", name: "Strike", place: "main" },
      { move: "duck", icon: "roll", name: "Roll", place: "beside" },
      { move: "jump", icon: "door", name: "Door", place: "above" },
      { move: "cast", icon: "cast", name: "Cast", place: "between" },
    ],
  },
};
