// Detects large resizes. An iframe gets no event when its host leaves fullscreen, nor the Escape; it only changes size.

/** The ratio of sizes that is a jolt. A phone's address bar makes a smaller one. */
const LARGE = 1.3;
/** Seconds between the steps of one animated change. */
const SETTLED = 0.5;

function measure() {
  const size = [innerWidth, innerHeight];
  return { size, isFull: size.every((pixels, i) => Math.abs(pixels - [screen.width, screen.height][i]) < 2) };
}

export class Resizes {
  #last = measure();
  /** The size before the change that is under way. */
  #from = this.#last;
  #quiet = 0;

  /**
   * Whether the page has just left fullscreen, been turned round or changed much in size. Call it once a frame.
   * @param {number} seconds since the last call
   */
  isJolted(seconds) {
    const now = measure();
    this.#quiet = now.size.every((pixels, i) => pixels === this.#last.size[i]) ? this.#quiet + seconds : 0;
    this.#last = now;
    // A frame with no size is being laid out.
    if (this.#quiet > SETTLED || [...this.#from.size, ...now.size].includes(0)) this.#from = now;
    const ratios = now.size.map((pixels, i) => pixels / this.#from.size[i]);
    const isJolt = ratios.some((ratio) => Math.max(ratio, 1 / ratio) > LARGE) || (this.#from.isFull && !now.isFull);
    if (isJolt) this.#from = now;
    return isJolt;
  }
}
