// The almanac: what has been met, on a turntable, and the outlines of what has not.

import { element, make, write } from "../page.js";

export class AlmanacScreen {
  #studio;
  /** @type {import("../pkg/headwater.js").Page[]} */
  #pages = [];
  /** The page that is chosen, and the one whose model is on the turntable. */
  #chosen = 0;
  #built = -1;
  #seconds = 0;

  /** @param {import("../session.js").Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    for (const type of ["choose", "click"])
      element("pages").addEventListener(type, ({ target }) => {
        const place = [...element("pages").children].indexOf(/** @type {Element} */ (target));
        if (place >= 0) this.#chosen = place;
      });
  }

  open() {
    [this.#pages, this.#chosen, this.#built] = [this.#studio.records.almanac(), 0, -1];
    write("pages-met", `${this.#pages.filter((page) => page.isMet).length} of ${this.#pages.length}`);
    const marks = this.#pages.map(({ name, stage, isMet }) =>
      make("button", {
        type: "button",
        className: `${stage} ${isMet ? "met" : ""}`,
        ariaLabel: isMet ? name : "Not met",
      }),
    );
    element("pages").replaceChildren(...marks);
  }

  shut() {
    this.#studio.display.invalidate();
  }

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    const { display, speaker } = this.#studio;
    if (this.#built !== this.#chosen) {
      const { model, name, lore, stage, isMet } = this.#pages[this.#chosen];
      display.screen.loadGallery(model, !isMet);
      write("page-name", isMet ? name : "Not yet met");
      write("page-lore", isMet ? lore : `Look for it in the ${stage}.`);
      [this.#built, this.#seconds] = [this.#chosen, 0];
    }
    this.#seconds += seconds;
    display.pace(seconds);
    display.fit();
    display.screen.drawGallery(this.#seconds);
    speaker.play(null);
  }
}
