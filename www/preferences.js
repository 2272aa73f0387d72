// Puts the saved settings into effect.

import { forget } from "./address.js";
import { warnUnsaved } from "./page.js";
import { speak } from "./words/choice.js";

/** @import { Records, Settings } from "./pkg/headwater.js" */

export class Preferences {
  #records;
  #parts;
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");

  /**
   * @param {Records} records
   * @param {Pick<import("./session.js").Studio, "display" | "controls" | "speaker">} parts
   */
  constructor(records, parts) {
    this.#records = records;
    this.#parts = parts;
    this.settings = records.settings();
    this.#apply();
    this.#stillness.addEventListener("change", () => this.#apply());
  }

  /** @param {Partial<Settings>} change */
  change(change) {
    if (!this.#records.changeSettings(change)) warnUnsaved();
    this.reload();
  }

  /** Reads the settings again, and applies them all. */
  reload() {
    const { language } = this.settings;
    this.settings = this.#records.settings();
    if (this.settings.language !== language) {
      forget("lang");
      speak(this.settings.language);
    }
    this.#apply();
  }

  #apply() {
    const { display, controls, speaker } = this.#parts;
    const { master, music, effects, ambience, keys, pad, sensitivity, invertX, invertY, rumble, motion } =
      this.settings;
    const isReduced = motion === "system" ? this.#stillness.matches : motion === "reduced";
    speaker.volumes = { master, music, effects, ambience };
    controls.configure({ keys, pad, sensitivity, invertX, invertY, rumble });
    display.prefer(this.settings.quality === "auto" ? null : this.settings.quality);
    display.screen.setComfort(this.settings.fov, isReduced);
    const { cape, marking, wing, blade, thirdPerson } = this.settings;
    display.screen.dress(cape, marking, wing, blade);
    display.screen.setThirdPerson(thirdPerson);
    display.screen.setTrail(this.settings.trail);
    display.invalidate();
    document.documentElement.classList.toggle("third-person", thirdPerson);
    document.documentElement.classList.toggle("still", isReduced);
  }
}
