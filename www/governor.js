/** Each step's quality and most pixels, dearest first. */
const STEPS = [
  { quality: "high", pixels: 2560 * 1440 },
  { quality: "medium", pixels: 1920 * 1080 },
  { quality: "medium", pixels: 1280 * 720 },
  { quality: "low", pixels: 1280 * 720 },
  { quality: "low", pixels: 854 * 480 },
  { quality: "low", pixels: 640 * 360 },
];
/** Seconds that frames are judged over, and the fewest frames that can be judged. */
const WINDOW = 0.8;
const FEWEST_FRAMES = 3;
/** Seconds that the middle frame of a window may take: 42 a second. */
const SLOW = 0.024;

/** Lowers the quality while frames are slow. It never raises it, so it cannot oscillate. */
export class Governor {
  #step = 0;
  /** @type {number[]} */
  #frames = [];

  /** @param {string | null} chosen a quality to keep whatever happens */
  constructor(chosen) {
    this.chosen = chosen;
  }

  get quality() {
    return this.chosen ?? STEPS[this.#step].quality;
  }

  get pixels() {
    return STEPS[this.#step].pixels;
  }

  /** @param {number} seconds that a frame took */
  note(seconds) {
    if (this.chosen !== null) return;
    const frames = this.#frames;
    frames.push(seconds);
    if (frames.length < FEWEST_FRAMES || frames.reduce((sum, frame) => sum + frame) < WINDOW) return;
    // The middle frame, so that one stall is forgiven. A step down saves about half the work.
    const middle = frames.sort((a, b) => a - b)[frames.length >> 1];
    if (middle > SLOW) this.#step = Math.min(this.#step + Math.ceil(2 * Math.log2(middle / SLOW)), STEPS.length - 1);
    this.#frames = [];
  }
}
