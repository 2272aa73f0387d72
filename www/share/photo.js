// Photo mode: a game that is held still, with a free camera, a depth of field and no HUD.

import { makeDial } from "../menus/dial.js";
import { attempt, canvas, download, element, notify } from "../page.js";
import { msg, t } from "../words/words.js";
import { Orbit } from "./orbit.js";
import { fileName, pngOf } from "./saving.js";

/** Pixels along a photo's longer side. */
const LENGTH = 1920;
/** @type {import("../menus/dial.js").Stops} */
const BLURS = [0, 0.25, 0.5, 0.75, 1].map((blur) => [blur, ""]);

export class PhotoScreen {
  #studio;
  #subject;
  #orbit;
  #blur = 0.25;
  #dial;
  #isStale = true;

  /**
   * @param {import("../session.js").Studio} studio
   * @param {() => import("../pkg/headwater.js").Game} subject gives the game that the screen shows
   */
  constructor(studio, subject) {
    this.#studio = studio;
    this.#subject = subject;
    this.#orbit = new Orbit(studio, element("photo"), () => {
      this.#isStale = true;
    });
    for (const [axis, dial] of element("photo").querySelectorAll(".dial").entries()) {
      const turn = (/** @type {number} */ step) =>
        this.#orbit.nudge(axis === 0 ? step : 0, axis === 1 ? step : 0, axis === 2 ? -step : 0);
      dial.addEventListener("turn", (event) => turn(/** @type {CustomEvent<number>} */ (event).detail));
      for (const [i, button] of [...dial.children].entries())
        button.addEventListener("click", () => turn(i === 1 ? -1 : 1));
    }
    this.#dial = makeDial(
      msg("Blur"),
      BLURS,
      () => this.#blur,
      (blur) => {
        [this.#blur, this.#isStale] = [Number(blur), true];
      },
    );
    element("lens").append(this.#dial.dial);
  }

  /** @type {import("../app.js").Actions} */
  actions = {
    shoot: () =>
      attempt(t("No picture was saved"), async () => {
        const { display, speaker } = this.#studio;
        const scale = LENGTH / Math.max(canvas.clientWidth, canvas.clientHeight);
        display.frame(Math.round(scale * canvas.clientWidth), Math.round(scale * canvas.clientHeight));
        this.#draw();
        speaker.chime("shutter");
        const { stage, tick } = this.#subject().snapshot();
        download(fileName("png", stage, `${tick}`), await pngOf(canvas), "image/png");
        notify(t("Picture saved"));
      }),
  };

  open() {
    this.#isStale = true;
    this.#dial.display();
    // A scene of the journey keeps its own camera.
    for (const id of ["lens", "photo-hint"]) element(id).hidden = Boolean(this.#subject().snapshot().journey?.scene);
    this.#studio.display.screen.setFreeCamera(true);
  }

  shut() {
    const { display } = this.#studio;
    display.screen.setBlur(0);
    display.screen.setFreeCamera(false);
    display.invalidate();
  }

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    const { display, speaker } = this.#studio;
    speaker.play(null);
    if (![this.#orbit.frame(seconds), display.fit(), this.#isStale].some(Boolean)) return;
    // Low quality has no depth to blur by, and a still picture can afford more.
    if (display.quality === "low") display.screen.setQuality("medium");
    this.#draw();
    this.#isStale = false;
  }

  #draw() {
    const [{ screen }, game] = [this.#studio.display, this.#subject()];
    screen.setBlur(this.#blur);
    screen.hold(game);
    screen.draw(game, "play");
  }
}
