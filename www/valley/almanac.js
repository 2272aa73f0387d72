// The almanac: what has been met, on a turntable, and the outlines of what has not.

import { HOME } from "../audio/speaker.js";
import { element, make, write } from "../page.js";
import { t, told } from "../words/words.js";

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
    [this.#pages, this.#built] = [this.#studio.records.almanac(), -1];
    this.#chosen = Math.max(
      this.#pages.findLastIndex((page) => page.isMet),
      0,
    );
    write(
      "pages-met",
      t("{count} of {all}", { count: this.#pages.filter((page) => page.isMet).length, all: this.#pages.length }),
    );
    const marks = this.#pages.map(({ name, stage, isMet }) =>
      make("button", {
        type: "button",
        className: `${stage} ${isMet ? "met" : ""}`,
        ariaLabel: isMet ? told(name) : t("Not met"),
      }),
    );
    marks[this.#chosen].dataset.first = "";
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
      write("page-name", isMet ? told(name) : t("Not yet met"));
      write("page-lore", isMet ? told(lore) : t("Look for it in the {stage}.", { stage }));
      [this.#built, this.#seconds] = [this.#chosen, 0];
    }
    this.#seconds += seconds;
    display.pace(seconds);
    display.fit();
    display.screen.drawGallery(this.#seconds);
    speaker.play(HOME);
  }
}
