// Paints a result card: the player's hero, the result and its code, on a cliff like the menus'.

import { canvas, element } from "../page.js";

export const SIZE = { width: 1200, height: 630 };
/** Where the hero's part of it starts, and the margin of the words. */
const [PORTRAIT, MARGIN] = [560, 60];
const EDGE = "M0 0H650L618 120l50 110-44 150 36 130-30 120H0z";
const FACETS = "M0 0h300L0 260zM618 120l50 110-260 90zM624 380l36 130-30 120H330z";
const [INK, PAPER, ACCENT, DIM] = ["#1e1848", "#fff6e8", "#4ff0d8", "#cfc8ee"];
/** Seconds into the wardrobe's show at which the hero stands and faces the front. */
const POSE = 0.9;
/** How much larger than its part of the card the wardrobe is drawn, so that the hero fills that. */
const CLOSE = 1.4;

/** @typedef {{ title: string, result: string, remark: string, codeLabel: string, code: string }} Words */

/**
 * @param {HTMLCanvasElement} card
 * @param {import("../display.js").Display} display
 * @param {Words} words
 */
export function paintCard(card, display, { title, result, remark, codeLabel, code }) {
  const brush = Object.assign(card, SIZE).getContext("2d");
  if (!brush) return;
  const [width, height] = [SIZE.width - PORTRAIT, SIZE.height];
  display.frame(Math.round(CLOSE * width), Math.round(CLOSE * height));
  display.screen.drawWardrobe(POSE, false);
  display.screen.shutWardrobe();
  brush.drawImage(canvas, PORTRAIT + 30 - ((CLOSE - 1) * width) / 2, -0.42 * (CLOSE - 1) * height);

  /** @type {(color: string, path: string, shift?: number) => void} */
  const fill = (color, path, shift = 0) => {
    const shape = new Path2D();
    shape.addPath(new Path2D(path), { e: shift });
    brush.fillStyle = color;
    brush.fill(shape);
  };
  fill(ACCENT, EDGE, 12);
  fill(INK, EDGE);
  fill("#ffffff0a", FACETS);
  brush.drawImage(/** @type {HTMLImageElement} */ (element("logo")), MARGIN, 44, 264, 136);

  const { fontFamily } = getComputedStyle(card);
  /** @type {(text: string, y: number, size: number, color: string, family?: string) => void} */
  const write = (text, y, size, color, family = fontFamily) => {
    const room = PORTRAIT + 30 - MARGIN;
    brush.font = `800 ${size}px ${family}`;
    Object.assign(brush, {
      font: `800 ${Math.min(size, (size * room) / brush.measureText(text).width)}px ${family}`,
      fillStyle: color,
    });
    brush.fillText(text, MARGIN, y);
  };
  write(title, 280, 54, ACCENT);
  write(result, 400, 128, PAPER);
  write(remark, 455, 32, DIM);
  write(code && codeLabel, 536, 26, DIM);
  write(code, 580, 38, PAPER, "ui-monospace, monospace");
}
