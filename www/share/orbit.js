// Steers the free camera: by a drag or the wheel over a screen, by the right stick, and by presses.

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
    // A finger's events have no `movementX` in WebKit.
    let last = [0, 0];
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"]))
      surface.addEventListener(type, ({ buttons, target, clientX, clientY }) => {
        if (buttons && target === surface && type === "pointermove") {
          onDrag();
          studio.display.screen.orbit(DRAG * (clientX - last[0]), DRAG * (clientY - last[1]), 1);
        }
        last = [clientX, clientY];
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
