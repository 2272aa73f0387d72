// A row of the panel that edits a curve: drag a point, click to add one, double-click to take one away.

import { Controller } from "lil-gui";
import { Workbench } from "../pkg/headwater.js";
import { shape } from "./svg.js";

/** The picture's size in its own units, and its margin. */
const [WIDTH, HEIGHT, MARGIN] = [200, 72, 7];
/** Points snap to this, and keep this far apart. */
const GRID = 0.01;
const SAMPLES = 100;
/** The picture's units within which a press takes a point, and does not add one. */
const GRAB = 11;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class CurveController extends Controller {
  #range;
  #picture = shape("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "group" });
  #line = shape("polyline", { class: "line" });
  #fill = shape("polygon", { class: "fill" });
  #handles = shape("g", {});
  /** The point that is being dragged. @type {number | undefined} */
  #held;

  /**
   * @param {import("lil-gui").GUI} parent
   * @param {object} object
   * @param {string} property a list of [x, y], with x from 0 to 1
   * @param {number[]} range of y
   */
  constructor(parent, object, property, range) {
    super(parent, object, property, "curve");
    this.#range = range;
    const [[left, zero], [right]] = [this.#placed([0, 0]), this.#placed([1, 0])];
    this.#picture.append(
      shape("line", { x1: left, x2: right, y1: zero, y2: zero }),
      this.#fill,
      this.#line,
      this.#handles,
    );
    this.#picture.setAttribute("aria-labelledby", this.$name.id);
    this.$widget.append(this.#picture);

    this.#picture.addEventListener("pointerdown", (event) => this.#grab(event));
    this.#picture.addEventListener("pointermove", (event) => {
      if (this.#held !== undefined) this.#move(this.#held, this.#pointedAt(event));
    });
    this.#picture.addEventListener("lostpointercapture", () => {
      this.#held = undefined;
      this.load(this.#points);
    });
    this.#picture.addEventListener("dblclick", (event) => this.#remove(this.#nearest(this.#pointedAt(event))));
    this.#picture.addEventListener("keydown", (event) => this.#type(event));
    this.updateDisplay();
  }

  /** @override */
  updateDisplay() {
    const points = this.#points;
    const traced = Array.from(Workbench.trace(points, SAMPLES), (y, i) => this.#placed([i / SAMPLES, y]));
    this.#line.setAttribute("points", traced.join(" "));
    this.#fill.setAttribute("points", [this.#placed([0, 0]), ...traced, this.#placed([1, 0])].join(" "));
    // The handles that are there are kept, and so is the focus on one.
    const handles = this.#handles.children;
    while (handles.length > points.length) handles[points.length].remove();
    while (handles.length < points.length)
      this.#handles.append(shape("circle", { r: 3.6, tabindex: 0, role: "slider" }));
    for (const [i, [x, y]] of points.entries()) {
      const [cx, cy] = this.#placed([x, y]);
      const words = { "aria-label": `Point at ${Math.round(100 * x)}%`, "aria-valuenow": y };
      for (const [name, value] of Object.entries({ cx, cy, ...words })) handles[i].setAttribute(name, String(value));
    }
    return this;
  }

  /** @returns {number[][]} */
  get #points() {
    return this.getValue();
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    if (event.button !== 0) return;
    const at = this.#pointedAt(event);
    this.#held = this.#nearest(at) ?? this.#add(at);
    this.#picture.setPointerCapture(event.pointerId);
    // Otherwise the point would take the focus, and Enter would not start the game.
    event.preventDefault();
  }

  /** Arrows move the point that has the focus, Delete removes it, and + adds one beside it. @param {KeyboardEvent} event */
  #type(event) {
    const index = [...this.#handles.children].indexOf(/** @type {Element} */ (event.target));
    const [points, way] = [this.#points, ARROWS[event.key]];
    const [[x, y], [otherX, otherY]] = [points[index], points[index + 1] ?? points[index - 1]];
    if (way) this.#move(index, [x + way[0] * 2 * GRID, y + way[1] * 5 * GRID]);
    else if (event.key === "Delete" || event.key === "Backspace") this.#remove(index);
    else if (event.key === "+" || event.key === "=") this.#add([(x + otherX) / 2, (y + otherY) / 2]);
    else return;
    event.preventDefault();
    this.load(this.#points);
  }

  /** Adds a point, and returns its number if there was room for it. @param {number[]} at */
  #add([x, y]) {
    const [points, index] = [this.#points, this.#points.findIndex(([other]) => other > x)];
    if (index < 1 || Math.min(x - points[index - 1][0], points[index][0] - x) < 1.5 * GRID) return undefined;
    const added = points.toSpliced(index, 0, [snapped(x, 0, 1), snapped(y, this.#range[0], this.#range[1])]);
    // The game may refuse one more point, and then puts the curve back.
    this.setValue(added);
    return this.#points.length > points.length ? index : undefined;
  }

  /** The ends move only up and down, and the others stay between their neighbours. @type {(index: number, to: number[]) => void} */
  #move(index, [x, y]) {
    const [points, [low, high]] = [this.#points, this.#range];
    const [before, own, after] = [points[index - 1], points[index], points[index + 1]];
    const moved = [before && after ? snapped(x, before[0] + GRID, after[0] - GRID) : own[0], snapped(y, low, high)];
    if (String(moved) !== String(own)) this.setValue(points.with(index, moved));
  }

  /** @param {number | undefined} index */
  #remove(index) {
    if (index && index < this.#points.length - 1) this.load(this.#points.toSpliced(index, 1));
  }

  /** @param {number[]} at */
  #nearest(at) {
    const [x, y] = this.#placed(at);
    const gaps = this.#points.map((point) => this.#placed(point)).map((it) => Math.hypot(it[0] - x, it[1] - y));
    return Math.min(...gaps) < GRAB ? gaps.indexOf(Math.min(...gaps)) : undefined;
  }

  /** A point of the curve, in the picture's units. @param {number[]} point */
  #placed([x, y]) {
    const [low, high] = this.#range;
    return [MARGIN + x * (WIDTH - 2 * MARGIN), MARGIN + ((high - y) / (high - low)) * (HEIGHT - 2 * MARGIN)];
  }

  /** @param {MouseEvent} event */
  #pointedAt({ clientX, clientY }) {
    const [box, [low, high]] = [this.#picture.getBoundingClientRect(), this.#range];
    const [x, y] = [((clientX - box.x) / box.width) * WIDTH, ((clientY - box.y) / box.height) * HEIGHT];
    return [(x - MARGIN) / (WIDTH - 2 * MARGIN), high - ((y - MARGIN) / (HEIGHT - 2 * MARGIN)) * (high - low)];
  }
}

/** @type {(value: number, low: number, high: number) => number} */
function snapped(value, low, high) {
  return Number(Math.min(Math.max(value, low), high).toFixed(2));
}
