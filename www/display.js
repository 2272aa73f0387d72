// The canvas: its WebGL context, its size, and how much work a frame may take.

import { Failure, fromAddress } from "./failure.js";
import { Governor } from "./governor.js";
import { Screen } from "./pkg/headwater.js";
import { msg } from "./words/words.js";

const MAX_PIXEL_RATIO = 2;
/** Frames of the title to each one that compiles a program. The governor judges the median frame, which must not be one. */
const FRAMES_A_PROGRAM = 4;

/** @param {HTMLCanvasElement} canvas */
export function openContext(canvas) {
  const gl = canvas.getContext("webgl2", { alpha: false, powerPreference: "high-performance" });
  if (gl) return gl;
  throw new Failure(
    msg("This browser has no WebGL2, which draws the game."),
    msg("Turn on hardware acceleration in its settings, or try a recent Chrome, Firefox or Safari."),
  );
}

export class Display {
  /** Whether the context is lost, so that nothing can be seen. */
  isLost = false;
  #canvas;
  #governor;
  #asked;
  #isBlank = true;
  #idleFrames = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} gl
   * @param {string | null} quality null for automatic
   * @param {(error: unknown) => void} fail
   */
  constructor(canvas, gl, quality, fail) {
    this.#canvas = canvas;
    this.screen = new Screen(gl);
    this.#asked = quality;
    this.#governor = this.#govern(quality);
    fromAddress(() => this.screen.setQuality(quality ?? this.#governor.quality));

    canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never restores it.
      event.preventDefault();
      this.isLost = true;
      this.screen.detach();
    });
    canvas.addEventListener("webglcontextrestored", () => {
      try {
        this.screen.attach(gl);
        this.isLost = false;
        this.invalidate();
      } catch (error) {
        fail(error);
      }
    });
  }

  /** @param {string | null} quality the player's choice, which gives way to the address's; null for automatic */
  prefer(quality) {
    const chosen = this.#asked ?? quality;
    if (chosen === this.#governor.chosen) return;
    this.#governor = this.#govern(chosen);
    this.screen.setQuality(this.#governor.quality);
    this.invalidate();
  }

  /** @param {string | null} chosen */
  #govern(chosen) {
    return this.screen.isLowOnly ? new Governor(chosen && "low", "low") : new Governor(chosen);
  }

  get quality() {
    return this.#governor.quality;
  }

  /**
   * Notes how long a drawn frame took, and suits the quality to that.
   * @param {number} seconds
   */
  pace(seconds) {
    this.#governor.note(seconds);
    this.screen.setQuality(this.#governor.quality);
  }

  /** Marks the canvas as needing a redraw. */
  invalidate() {
    this.#isBlank = true;
  }

  /** Gets the quality's programs ready a few at a time. Call it in each frame of the title, before drawing. */
  prepareMeanwhile() {
    this.#idleFrames += 1;
    if (this.#idleFrames % FRAMES_A_PROGRAM === 0) this.screen.prepareALittle();
  }

  /**
   * Gives the canvas a size of its own, for a picture that is kept. `fit` gives it back.
   * @param {number} width
   * @param {number} height
   */
  frame(width, height) {
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    this.screen.setQuality(this.#asked ?? "high");
    this.invalidate();
  }

  /** Fits the canvas to the page. Returns whether it has been blank since the last call. */
  fit() {
    const canvas = this.#canvas;
    const { clientWidth, clientHeight } = canvas;
    const [area, density] = [clientWidth * clientHeight, Math.min(devicePixelRatio, MAX_PIXEL_RATIO)];
    this.#governor.room = area * density ** 2;
    const ratio = Math.min(density, Math.sqrt(this.#governor.pixels / area));
    const [width, height] = [clientWidth, clientHeight].map((size) => Math.max(Math.round(size * ratio), 1));
    const wasBlank = this.#isBlank || canvas.width !== width || canvas.height !== height;
    if (wasBlank) Object.assign(canvas, { width, height });
    if (wasBlank) this.screen.setQuality(this.#governor.quality);
    this.#isBlank = false;
    return wasBlank;
  }
}
