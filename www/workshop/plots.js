// The graphs under the Workshop's picture.

import { element, make } from "../page.js";

/** @import { Plot } from "../pkg/headwater.js" */

const RULE = "rgb(255 246 232 / 14%)";
const FIGURES = "rgb(255 246 232 / 80%)";

/**
 * Draws some plots, each as large as the strip allows.
 * @param {Plot[]} plots
 * @param {number} [share] how far along to mark, from 0 to 1
 */
export function showPlots(plots, share) {
  const strip = element("plots");
  while (strip.children.length > plots.length) strip.lastChild?.remove();
  while (strip.children.length < plots.length) strip.append(make("canvas", { role: "img" }));
  for (const [i, canvas] of strip.querySelectorAll("canvas").entries()) draw(canvas, plots[i], share);
}

/** How far along its plot a pointer is, from 0 to 1. @param {PointerEvent} event */
export function shareAt({ target, offsetX }) {
  if (!(target instanceof HTMLCanvasElement)) return undefined;
  const [left, right] = [Number(target.dataset.left), Number(target.dataset.right)];
  return (offsetX - left) / (right - left);
}

/** @type {(canvas: HTMLCanvasElement, plot: Plot, share?: number) => void} */
function draw(canvas, plot, share) {
  const [{ clientWidth: width, clientHeight: height }, pen] = [canvas, canvas.getContext("2d")];
  const style = getComputedStyle(canvas);
  const em = Number.parseFloat(style.fontSize);
  if (!pen || width < 5 * em || height < 4 * em) return;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio, ariaLabel: plot.title });
  pen.scale(devicePixelRatio, devicePixelRatio);

  const [[across, up], key] = [plot.units, plot.key ?? []];
  const heading = plot.title.toLowerCase().startsWith(up) ? plot.title : `${plot.title} (${up})`;
  Object.assign(pen, { font: `600 ${em}px ${style.fontFamily}`, textBaseline: "middle", fillStyle: style.color });
  pen.fillText(heading, 0.6 * em, 0.9 * em);
  let taken = pen.measureText(heading).width + 1.4 * em;
  pen.font = `400 ${em}px ${style.fontFamily}`;
  // The key follows the heading, or has a line of its own.
  const widths = key.map(([, meaning]) => pen.measureText(meaning).width + 1.4 * em);
  const isKeyUnder = key.length > 0 && widths.reduce((a, b) => a + b, taken) > width;
  let [keyX, keyY] = isKeyUnder ? [0.6 * em, 2 * em] : [taken, 0.9 * em];
  for (const [i, [ink, meaning]] of key.entries()) {
    rule(pen, [keyX, keyY - 0.3 * em, 0.6 * em, 0.6 * em], meaning, keyX + 0.85 * em, keyY, ink);
    keyX += widths[i];
  }
  if (!isKeyUnder) taken = keyX;
  Object.assign(pen, { textAlign: "right", fillStyle: FIGURES });
  const box = { left: 2.4 * em, right: width - 1.4 * em, top: keyY + 0.9 * em, bottom: height - 1.5 * em };
  if (taken + pen.measureText(`${across} →`).width < box.right) pen.fillText(`${across} →`, box.right, 0.9 * em);

  const spans = [0, 1].map((axis) => spanOf(plot, axis));
  const fits = [(box.right - box.left) / spans[0].size, (box.bottom - box.top) / spans[1].size];
  const scales = plot.isToScale ? fits.map(() => Math.min(...fits)) : fits;
  const x = (/** @type {number} */ across) => (box.left + box.right) / 2 + (across - spans[0].middle) * scales[0];
  const y = (/** @type {number} */ up) => (box.top + box.bottom) / 2 - (up - spans[1].middle) * scales[1];

  for (const up of marks(spans[1].middle, (box.bottom - box.top) / scales[1], (1.5 * em) / scales[1])) {
    rule(pen, [box.left, y(up), box.right - box.left, 1], String(up), box.left - 0.4 * em, y(up));
  }
  pen.textAlign = "center";
  for (const across of marks(spans[0].middle, (box.right - box.left) / scales[0], (4 * em) / scales[0])) {
    rule(pen, [x(across), box.top, 1, box.bottom - box.top], String(across), x(across), box.bottom + 0.8 * em);
  }
  for (const trace of plot.traces) {
    const path = new Path2D();
    for (const [across, up] of trace.points) {
      if (trace.style === "dots") path.roundRect(x(across) - 0.22 * em, y(up) - 0.22 * em, 0.44 * em, 0.44 * em, em);
      else path.lineTo(x(across), y(up));
    }
    Object.assign(pen, { fillStyle: trace.ink, strokeStyle: trace.ink, lineWidth: 0.13 * em, lineJoin: "round" });
    pen[trace.style === "line" ? "stroke" : "fill"](path);
  }

  const [left, right] = [-0.5, 0.5].map((side) => x(spans[0].middle + side * spans[0].size));
  Object.assign(canvas.dataset, { left, right });
  pen.fillStyle = style.color;
  if (share !== undefined) pen.fillRect(left + share * (right - left) - 1, box.top, 2, box.bottom - box.top);
}

/** @type {(pen: CanvasRenderingContext2D, line: [number, number, number, number], text: string, x: number, y: number, ink?: string) => void} */
function rule(pen, line, text, x, y, ink = RULE) {
  pen.fillStyle = ink;
  pen.fillRect(...line);
  pen.fillStyle = FIGURES;
  pen.fillText(text, x, y);
}

/** What a plot's points cover along an axis; a unit at least. @type {(plot: Plot, axis: number) => { middle: number, size: number }} */
function spanOf({ traces }, axis) {
  const values = traces.flatMap((trace) => trace.points.map((point) => point[axis]));
  const [low, high] = [Math.min, Math.max].map((most) => values.reduce((a, b) => most(a, b), values[0] ?? 0));
  return { middle: (low + high) / 2, size: Math.max(high - low, 1) };
}

/** Round numbers within `size` about `middle`, at least `gap` apart. @type {(middle: number, size: number, gap: number) => number[]} */
function marks(middle, size, gap) {
  const power = 10 ** Math.floor(Math.log10(gap));
  const step = power * ([1, 2, 5].find((times) => times * power >= gap) ?? 10);
  const [first, last] = [Math.ceil((middle - size / 2) / step - 1e-6), Math.floor((middle + size / 2) / step + 1e-6)];
  return Array.from({ length: last - first + 1 }, (_, i) => Number(((first + i) * step).toPrecision(6)));
}
