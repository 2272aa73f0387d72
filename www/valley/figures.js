// What stands in the valley's picture.

export const [WATER, INK, LAMP, PAPER] = ["#4ff0d8", "#1e1848", "#ffd27a", "#fff6e8"];

/** Shapes as colours and paths, with a foot at the origin and a height of about 10. @typedef {[string, string][]} Figure */

/** What stands in for life that has yet to come back. @type {Figure[]} */
export const BARREN = [[["#5c4448", "M-.5 0v-4l-2-3h.8L0-5l1-3h.8L.6-4V0z"]], [["#00000030", "M-3 0l1-2h3l2 2z"]], []];
/** @type {(dark: string, light: string) => Figure} */
const pine = (dark, light) => [
  [dark, "M0-12l3 6H2l3 6H-5l3-6h-1z"],
  [light, "M0-12V0h-5l3-6h-1z"],
];
/** @type {(dark: string, light: string) => Figure} */
const tree = (dark, light) => [
  ["#5c3c34", "M-.6 0v-4h1.2v4z"],
  [dark, "M-4-5l1-4 3-2 4 2 1 4-4 2z"],
  [light, "M-4-5l1-4 3-2 1 4z"],
];
/** @type {(color: string) => Figure} */
const flowers = (color) => [[color, "M-3-1l1-1 1 1-1 1zM0-2l1-1 1 1-1 1zM2 0l1-1 1 1-1 1z"]];
/** @type {Figure} */
const HERON = [[PAPER, "M0 0v-4l-3-1 3-2h2v-3l3 .8-2 .4v3L.5-4V0z"]];
/** @type {Figure} */
const DEER = [["#8c4c30", "M-3 0v-5h5l1-3V-10l1 2 2 1-2 .6-1 3V0H2v-3h-4v3z"]];
/** @type {Figure} */
const HOUSE = [
  [PAPER, "M-4 0v-5h8v5z"],
  ["#c0504c", "M-5-5l2-4h6l2 4z"],
  ["#f0a030", "M-2-1v-3h2v3z"],
];
/** @type {Figure} */
const LANTERN = [
  ["#ffd27a44", "M0-10l4 4-4 4-4-4z"],
  [INK, "M-.4 0v-5h.8v5z"],
  [LAMP, "M0-8l1.5 2L0-4l-1.5-2z"],
];
/** What comes back to each region. */
export const LIFE = [
  [pine("#1f5a52", "#3a7c58"), tree("#e0802f", "#f2c04c"), pine("#1f5a52", "#3a7c58"), flowers(PAPER), HERON],
  [tree("#3c7c44", "#94c05c"), flowers("#ff9cc0"), flowers("#ffe070"), tree("#e070b0", "#ffb8d8"), DEER],
  [HOUSE, tree("#2c6850", "#58986c"), HOUSE, flowers("#f47a5c"), LANTERN],
  [pine("#143c58", "#286c78"), LANTERN, flowers("#9ab4f0"), pine("#143c58", "#286c78"), flowers(WATER)],
];
/** @type {Figure[]} */
export const LANDMARKS = [
  [
    ["#5d5c80", "M-7 0l2-3h9l3 3z"],
    [PAPER, "M-2-3l.7-9h2.6L2-3z"],
    ["#e5483a", "M-1.8-5l.2-2h3.2l.2 2zM-1.5-9l.1-1.5h2.8l.1 1.5zM-2-13.5l2-2 2 2z"],
    [LAMP, "M-1.2-12v-1.5h2.4v1.5z"],
  ],
  [
    ["#9a4a38", "M-11 0l2-8h6l1 3 2-7h8l3 12z"],
    ["#d88c58", "M-11 0l2-8h3l-1 8zM-2-5l2-7h4L3 0h-6z"],
    [PAPER, "M1.5-12v-4h5v4h-1v-3h-3v3z"],
  ],
  [
    ["#e8b890", "M-10 0v-5h6v-3h4v-6h3v7h7v7z"],
    ["#a84450", "M-11-5l2-3h4l1 3zM-5-8l3-3 2 3zM-.5-14l2-4 2 4zM3-7l2-3h4l2 3z"],
    [LAMP, "M-8-2v-2h1.5v2zM1-10v-2h1v2zM5-3v-2h1.5v2zM-3-4v-2h1.5v2z"],
  ],
  [
    ["#8083c4", "M-4 0l1-15-1-1v-2h2v1h1v-1h2v1h1v-1h2v2l-1 1 1 15z"],
    ["#4b4894", "M1 0v-17h1v-1h2v2l-1 1 1 15z"],
    [LAMP, "M-1.5-11v-2h1.5v2zM-2-5v-2h1.5v2z"],
    [WATER, "M0-23l1.8 3L0-18.5-1.8-20z"],
  ],
];
/** @type {Figure} */
export const SALMON = [["#e5483a", "M-5 2l1-3 4-4 5-1-2 3-5 2z"]];
/** @type {Figure} */
export const BIRD = [[PAPER, "M-4-2l4 1 4-1-4 2.5z"]];
