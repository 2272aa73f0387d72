// Paints the valley: faceted land from the sea to the tower, a river through its places, and the life that has come back.

import { BARREN, BIRD, LANDMARKS, LIFE, PAPER, SALMON, WATER } from "./figures.js";

/** @import { Figure } from "./figures.js" */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {CanvasRenderingContext2D} Brush */
/**
 * @typedef {object} Region one stage's part of the valley
 * @property {Point} landmark where its landmark stands
 * @property {Point[]} trials the places that the river runs through, going upstream
 * @property {number} green how far it has grown, from 0 to 1
 */

/** The sky, from dawn over the sea to night over the tower. */
const SKY = ["#ffd9b8", "#a8d4f0", "#e8909c", "#35357f"];
/** Each region's ground, parched and grown. */
const GROUND = [
  ["#a08c78", "#4e9a5c"],
  ["#c47c50", "#7cb050"],
  ["#8c6470", "#5c8c68"],
  ["#4c4470", "#30607c"],
];
const [SEA, BED, SUN, SHADE] = ["#1b8088", "#6c5450", "#ffe2a8", "#3c2c70"];
const BANDS = 13;
/** The share of the picture that is sky, and the things that stand in each region. */
const [HORIZON, THINGS] = [0.27, 72];

/** A number from 0 to 1 that only seems random. @type {(a: number, b: number) => number} */
const luck = (a, b) => Math.abs(Math.sin(a * 127.1 + b * 311.7) * 43758.5) % 1;

/** How high the hills are at a place of the grid. @type {(i: number, j: number) => number} */
const hill = (i, j) => Math.sin(0.62 * i + 1.3 * Math.sin(0.5 * j)) * Math.cos(0.8 * j + 0.23 * i);

/** @type {(from: string, to: string, share: number) => string} */
const mix = (from, to, share) => {
  const channel = (/** @type {number} */ i) => {
    const [a, b] = [from, to].map((hex) => Number.parseInt(hex.slice(i, i + 2), 16));
    return Math.round(a + (b - a) * Math.min(Math.max(share, 0), 1));
  };
  return `#${[1, 3, 5].map((i) => channel(i).toString(16).padStart(2, "0")).join("")}`;
};

/** @type {(brush: Brush, figure: Figure, at: Point, size: number) => void} */
function stamp(brush, figure, [x, y], size) {
  brush.save();
  brush.transform(size, 0, 0, size, x, y);
  for (const [color, path] of figure) {
    brush.fillStyle = color;
    brush.fill(new Path2D(path));
  }
  brush.restore();
}

/** @type {(brush: Brush, color: string, corners: Point[]) => void} */
function facet(brush, color, corners) {
  const path = new Path2D(`M${corners.join("L")}z`);
  // The stroke closes the cracks between neighbours.
  Object.assign(brush, { fillStyle: color, strokeStyle: color, lineWidth: 1 });
  brush.fill(path);
  brush.stroke(path);
}

class Painting {
  #brush;
  #regions;
  #width;
  #height;
  #horizon;
  /** A tenth of a tree's height, in pixels. */
  #unit;
  /** The river, from the sea to the spring. @type {Point[]} */
  #course;

  /**
   * @param {Brush} brush
   * @param {Point} size
   * @param {Region[]} regions
   */
  constructor(brush, [width, height], regions) {
    this.#brush = brush;
    this.#regions = regions;
    this.#width = width;
    this.#height = height;
    this.#horizon = Math.min(HORIZON * height, ...regions[3].trials.map(([, y]) => y - 32));
    this.#unit = Math.sqrt(width * height) / 260;
    const places = regions.flatMap((region) => region.trials);
    this.#course = [[-10, places[0][1] + 12], ...places, regions[3].landmark];
  }

  /** The number of the region that a point is in. @param {Point} point */
  #regionAt([x, y]) {
    const gaps = this.#regions.map(({ trials }) => Math.min(...trials.map((at) => Math.hypot(at[0] - x, at[1] - y))));
    return gaps.indexOf(Math.min(...gaps));
  }

  /** Whether a point is in the sea, which has the corner at the river's mouth. @param {Point} point */
  #isSea([x, y]) {
    return x < 0.55 * (y - this.#course[0][1]) + 7 * this.#unit;
  }

  sky() {
    const [brush, base] = [this.#brush, this.#horizon + 14 * this.#unit];
    // Slanted bands, or in portrait level ones, which end in the night over the tower.
    for (let i = 0; i < BANDS; i++) {
      const [hour, isWide] = [(3 * i) / (BANDS - 1), this.#width > this.#height];
      const color = mix(SKY[Math.floor(hour)], SKY[Math.ceil(hour)], hour % 1);
      const [x, y, lean] = [(i / BANDS) * this.#width, base * (1 - i / BANDS), base * (0.3 + 0.5 * luck(i, 7))];
      /** @type {Point[]} */
      const edge = isWide
        ? [
            [x + lean * Number(i > 0), 0],
            [x - 0.4 * lean, base],
            [this.#width, base],
          ]
        : [
            [0, 0],
            [0, y],
            [this.#width, y + 0.1 * lean],
          ];
      facet(brush, color, [...edge, [this.#width, 0]]);
    }
    for (let i = -1; i < 17; i++) {
      const [share, half] = [(i + luck(i, 1)) / 16, (22 + 14 * luck(i, 2)) * this.#unit];
      const [x, y] = [share * this.#width, this.#horizon - (4 + 20 * share * luck(i, 3) + 6 * share) * this.#unit];
      const haze = mix(SKY[Math.round(Math.min(Math.max(share, 0), 1) * 3)], "#5d5c98", 0.6);
      facet(brush, haze, [
        [x - half, base],
        [x, y],
        [x + half, base],
      ]);
      facet(brush, mix(haze, PAPER, 0.2), [
        [x - half, base],
        [x, y],
        [x - 0.2 * half, base],
      ]);
    }
  }

  land() {
    const cell = 15 * this.#unit;
    /** @type {(i: number, j: number) => Point} */
    const corner = (i, j) => [
      (i + 0.7 * luck(i, j) - 1) * cell,
      // Rows are closer in the distance, and rise over the hills.
      this.#horizon + ((j + 0.5 * luck(j, i + 9)) * (0.3 + 0.022 * j) - 0.3 * hill(i, j) * Math.min(j / 2, 1)) * cell,
    ];
    for (let j = 0; corner(0, j)[1] < this.#height + 2 * cell; j++) {
      for (let i = 0; (i - 2) * cell < this.#width; i++) {
        for (const half of [0, 1]) {
          const corners = [corner(i + 1, j), corner(i, j + 1), corner(i + half, j + half)];
          const middle = /** @type {Point} */ (
            [0, 1].map((axis) => corners.reduce((sum, at) => sum + at[axis] / 3, 0))
          );
          const [region, chance] = [this.#regionAt(middle), luck(i + 0.5 * half, j + 3)];
          // The green spreads out from the river.
          const bank = Math.min(...this.#course.map((at) => Math.hypot(at[0] - middle[0], at[1] - middle[1]))) / cell;
          const [parched, grown] = GROUND[region];
          const ground = mix(parched, grown, 9 * Math.sqrt(this.#regions[region].green) - bank - chance);
          // The sun is at the left, and haze lies over what is far.
          const slope = hill(i + 1, j + half) - hill(i, j + half) + 0.2 * (chance - 0.5);
          const lit = this.#isSea(middle)
            ? mix(SEA, PAPER, 0.15 * chance)
            : mix(ground, slope > 0 ? SUN : SHADE, 0.42 * Math.abs(slope));
          facet(this.#brush, mix(lit, mix(SKY[region], "#5d5c98", 0.35), 0.7 - j / 7), corners);
        }
      }
    }
  }

  /** A dry bed with a thread of water in it, which fills as each region grows. */
  river() {
    const [brush, course] = [this.#brush, this.#course];
    /** @type {(i: number) => number[]} */
    const between = (i) => course[i].map((place, axis) => (place + (course[i + 1] ?? course[i])[axis]) / 2);
    brush.lineCap = "round";
    for (const color of [BED, SEA, WATER]) {
      for (const [i, at] of course.entries()) {
        const { green } = this.#regions[this.#regionAt(at)];
        const share = color === BED ? 1.25 : (0.5 + 0.5 * Math.sqrt(green)) * (color === SEA ? 1 : 0.6);
        Object.assign(brush, { strokeStyle: color, lineWidth: (20 - (13 * i) / course.length) * this.#unit * share });
        brush.stroke(new Path2D(`M${i > 0 ? between(i - 1) : at}Q${at} ${between(i)}`));
      }
    }
  }

  life() {
    /** @type {[Figure, Point, number][]} */
    const things = this.#regions.map(({ landmark }, i) => [LANDMARKS[i], landmark, 2.1]);
    for (let i = 0; i < THINGS * this.#regions.length; i++) {
      // Things stand in clumps of eight.
      const [clump, near] = [i >> 3, 0.04 + luck(i >> 3, 6) + 0.1 * luck(i, 2)];
      /** @type {Point} */
      const at = [
        luck(clump, 5) * this.#width + (luck(i, 3) - 0.5) * 34 * this.#unit,
        this.#horizon + near * (this.#height - this.#horizon),
      ];
      const isNear = (/** @type {Point} */ [x, y]) =>
        Math.hypot(x - at[0], y - at[1] + 3 * this.#unit) < 13 * this.#unit;
      if (this.#isSea(at) || this.#course.some(isNear) || things.slice(0, 4).some(([, foot]) => isNear(foot))) continue;
      const region = this.#regionAt(at);
      const kinds = luck(i, 7) < Math.sqrt(this.#regions[region].green) ? LIFE[region] : BARREN;
      things.push([
        kinds[(luck(i, 1) < 0.7 ? clump : i) % kinds.length],
        at,
        (0.5 + 1.2 * near) * (0.7 + 0.6 * luck(i, 8)),
      ]);
    }
    things.sort((a, b) => a[1][1] - b[1][1]);
    for (const [figure, at, size] of things) stamp(this.#brush, figure, at, size * this.#unit);

    const green = this.#regions.reduce((sum, region) => sum + region.green / 4, 0);
    for (let i = 0; i < 14 * green; i++) {
      const [from, to] = this.#course.slice(2 * i);
      if (to) stamp(this.#brush, SALMON, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], this.#unit);
      stamp(
        this.#brush,
        BIRD,
        [(0.35 + 0.6 * luck(i, 9)) * this.#width, (0.3 + 0.5 * luck(i, 4)) * this.#horizon],
        this.#unit,
      );
    }
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Region[]} regions with their points in the canvas's CSS pixels
 */
export function paintValley(canvas, regions) {
  const [{ clientWidth, clientHeight }, density] = [canvas, Math.min(devicePixelRatio, 2)];
  Object.assign(canvas, { width: clientWidth * density, height: clientHeight * density });
  const brush = canvas.getContext("2d");
  if (!brush || clientWidth === 0) return;
  brush.scale(density, density);
  const painting = new Painting(brush, [clientWidth, clientHeight], regions);
  painting.sky();
  painting.land();
  painting.river();
  painting.life();
}
