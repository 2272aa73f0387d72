// Chooses the quality and the size of the picture from how long frames take.
//
// A long frame may mean a slow GPU, a busy processor, or a browser that allows only 30 a second. A page cannot
// ask which, so each step down is a trial, and is undone unless frames get quicker.

/** Each step's quality and most pixels, most expensive first. A quality that the player chooses uses its first step. */
const STEPS = [
  { quality: "high", pixels: 2560 * 1440 },
  { quality: "medium", pixels: 1920 * 1080 },
  { quality: "medium", pixels: 1280 * 720 },
  { quality: "low", pixels: 1280 * 720 },
  { quality: "low", pixels: 854 * 480 },
  { quality: "low", pixels: 640 * 360 },
];
const FLOOR = STEPS.length - 1;
/** Roughly what a pixel of each quality costs. @type {Record<string, number>} */
const COSTS = { high: 1, medium: 0.75, low: 0.35 };
/** The measuring window in seconds, and the most that one frame counts toward it, so that stalls cannot fill it. */
const [WINDOW, LONGEST] = [0.8, 0.12];
/** The median frame time, in seconds, above which a window is slow, and the one that a step down aims for. */
const [SLOW, AIM] = [0.024, 0.015];
/** Seconds of a frame in Safari's Low Power Mode, or in a cross-origin iframe that has not been touched. */
const CAPPED = 1 / 30;
/** A frame within this share of another's time is plainly quicker. */
const QUICKER = 0.85;
/** The tolerance, as a multiple, on a frame time that was accepted because no step improved it. */
const LEEWAY = 1.25;
/** Seconds to wait before a try, what each failure multiplies that by, and the longest wait. */
const [WAIT, BACK_OFF, LONGEST_WAIT] = [3, 4, 600];

const backOff = (/** @type {number} */ wait) => Math.min(wait * BACK_OFF, LONGEST_WAIT);

export class Governor {
  /** The pixels that the canvas would have with no limit. A step that allows more saves none. */
  room = Number.POSITIVE_INFINITY;
  #step;
  /** The most expensive step that may be taken. */
  #top;
  /** @type {number[]} */
  #frames = [];
  /** The step that a step down is judged against, and its frames' time. @type {{ step: number, pace: number } | undefined} */
  #trial;
  /** Whether the last window ended in a step up. */
  #hasRisen = false;
  /** The frame time that was accepted because stepping down did not shorten it, in seconds. */
  #accepted = 0;
  /** Seconds for which frames have been quick, and how many of them earn a try of each step. */
  #calm = 0;
  #waits = STEPS.map(() => WAIT);
  /** Seconds until the next trial is allowed, and how many will follow one that fails. */
  #rest = 0;
  #nextRest = WAIT;

  /**
   * @param {string | null} chosen a quality to keep whatever happens
   * @param {string} best the best quality that the device can draw
   */
  constructor(chosen, best = "high") {
    this.chosen = chosen;
    this.#top = this.#step = STEPS.findIndex(({ quality }) => quality === best);
  }

  get quality() {
    return this.chosen ?? STEPS[this.#step].quality;
  }

  get pixels() {
    return (STEPS.find(({ quality }) => quality === this.chosen) ?? STEPS[this.#step]).pixels;
  }

  /** @param {number} seconds that a frame took */
  note(seconds) {
    if (this.chosen !== null || !(seconds > 0)) return;
    const frames = this.#frames;
    frames.push(seconds);
    const span = frames.reduce((sum, frame) => sum + Math.min(frame, LONGEST), 0);
    if (span < WINDOW) return;
    this.#frames = [];
    const pace = frames.sort((a, b) => a - b)[frames.length >> 1];
    if (this.#trial) this.#endTrial(this.#trial, pace);
    if (!this.#trial) this.#judge(pace, span);
  }

  /**
   * @param {{ step: number, pace: number }} before
   * @param {number} pace
   */
  #endTrial(before, pace) {
    const isCapped = Math.abs(pace / CAPPED - 1) < 0.1;
    if (pace < QUICKER * before.pace) {
      this.#waits[before.step] = backOff(this.#waits[before.step]);
      [this.#trial, this.#nextRest] = [undefined, WAIT];
    } else if (this.#step < FLOOR && !isCapped) {
      this.#stepDown(pace);
    } else {
      [this.#step, this.#accepted, this.#trial] = [before.step, before.pace, undefined];
      [this.#rest, this.#nextRest] = [this.#nextRest, backOff(this.#nextRest)];
    }
  }

  /**
   * @param {number} pace the middle frame's seconds
   * @param {number} span the window's
   */
  #judge(pace, span) {
    if (pace < this.#accepted / LEEWAY) this.#accepted = 0;
    const [limit, hasRisen] = [Math.max(SLOW, LEEWAY * this.#accepted), this.#hasRisen];
    this.#calm = pace < QUICKER * limit ? this.#calm + span : 0;
    this.#rest -= span;
    this.#hasRisen = this.#step > this.#top && this.#calm >= this.#waits[this.#step - 1];
    if (this.#hasRisen) {
      [this.#step, this.#calm] = [this.#step - 1, 0];
    } else if (pace > limit && hasRisen) {
      this.#waits[this.#step] = backOff(this.#waits[this.#step]);
      this.#step += 1;
    } else if (pace > limit && this.#step === FLOOR) {
      this.#accepted = pace;
    } else if (pace > limit && this.#rest <= 0) {
      this.#trial = { step: this.#step, pace };
      this.#stepDown(pace);
    }
  }

  /** Steps down far enough to make a slow GPU's frames quick, as vsync may hide a smaller gain. @param {number} pace */
  #stepDown(pace) {
    const costs = STEPS.map(({ quality, pixels }) => COSTS[quality] * Math.min(pixels, this.room));
    const step = costs.findIndex((cost, i) => i > this.#step && cost <= (costs[this.#step] * AIM) / pace);
    this.#step = step < 0 ? FLOOR : step;
  }
}
