// Steers the free camera: by a drag, a pinch or the wheel over a screen, by the right stick, and by presses.

/** Radians that it turns for a press, and for each pixel of a drag. */
const [TURN, DRAG] = [0.22, 0.008];
/** What one step of the zoom multiplies the distance by. */
const ZOOM = 1.25;

export class Orbit {
  #studio;
  /** What has been asked for, and is yet to be done: radians to the right and down, and steps of the zoom. */
  #owed = [0, 0, 0];

  /**
   * @param {import("../session.js").Studio} studio
   * @param {HTMLElement} surface whose bare parts can be dragged
   * @param {() => void} onDrag
   */
  constructor(studio, surface, onDrag) {
    this.#studio = studio;
    /** Where each pointer that is down was last. A finger's events have no `movementX` in WebKit. @type {Map<number, number[]>} */
    const down = new Map();
    surface.addEventListener(
      "pointerdown",
      ({ target, pointerId, x, y }) => target === surface && down.set(pointerId, [x, y]),
    );
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
      addEventListener(type, ({ pointerId }) => down.delete(pointerId));
    surface.addEventListener("pointermove", ({ pointerId, x, y }) => {
      const [last, other] = [down.get(pointerId), [...down].find(([id]) => id !== pointerId)?.[1]];
      if (!last) return;
      down.set(pointerId, [x, y]);
      onDrag();
      if (!other) return studio.display.screen.orbit(DRAG * (x - last[0]), DRAG * (y - last[1]), 1);
      const spread = (/** @type {number[]} */ at) => Math.hypot(at[0] - other[0], at[1] - other[1]) + 1;
      studio.display.screen.orbit(0, 0, spread(last) / spread([x, y]));
    });
    surface.addEventListener("wheel", ({ deltaY }) => this.nudge(0, 0, Math.sign(deltaY)), { passive: true });
  }

  /** Asks for so many presses' worth. @type {(right: number, down: number, out: number) => void} */
  nudge(right, down, out) {
    this.#owed = [TURN * right, TURN * down, out].map((more, i) => this.#owed[i] + more);
  }

  /** Moves it on, and says whether it moved. @param {number} seconds since the last frame */
  frame(seconds) {
    const [look, share] = [this.#studio.controls.takeTurn(seconds), Math.min(10 * seconds, 1)];
    const eased = this.#owed.map((owed) => (Math.abs(owed) < 0.002 ? owed : owed * share));
    this.#owed = this.#owed.map((owed, i) => owed - eased[i]);
    this.#studio.display.screen.orbit(look[0] + eased[0], look[1] + eased[1], ZOOM ** eased[2]);
    return [...look, ...eased].some(Boolean);
  }
}
