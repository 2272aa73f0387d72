// The wardrobe while it is up: its picture, and the presses that are its own.

import { HOME } from "../audio/speaker.js";
import { pickFiles } from "../files.js";
import * as focus from "../menus/focus.js";
import { moveHeld } from "./joints.js";
import { featured } from "./outfit.js";
import { askName } from "./panel.js";

export class WardrobeScreen {
  #studio;
  #wardrobe;
  /** For how long it has been up. */
  #seconds = 0;
  /** The field for a name, while that is up. @type {HTMLInputElement | undefined} */
  #field;

  /**
   * @param {import("../session.js").Studio} studio
   * @param {import("./wardrobe.js").Wardrobe} wardrobe
   */
  constructor(studio, wardrobe) {
    this.#studio = studio;
    this.#wardrobe = wardrobe;
  }

  /** @type {import("../app.js").Actions} */
  actions = {
    previous: () => this.#wardrobe.turn(-1),
    next: () => this.#wardrobe.turn(1),
    pick: () => pickFiles("model"),
    remove: () => this.#wardrobe.remove(),
    rename: () => this.#askName(),
    name: () => this.#takeName(),
  };

  open() {
    this.#seconds = 0;
    this.#wardrobe.admit(
      this.#studio.records.rewards().flatMap((it) => (it.kind === "hero" && it.isWon ? [it.id] : [])),
    );
  }

  shut() {
    this.#takeName();
    this.#studio.display.screen.shutWardrobe();
    this.#studio.display.invalidate();
  }

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    const { display, speaker } = this.#studio;
    // A name is taken as soon as the player moves on from it.
    if (this.#field && !this.#field.classList.contains("chosen")) this.#takeName();
    this.#seconds += seconds;
    display.pace(seconds);
    display.fit();
    display.screen.feature(featured());
    speaker.play({ ...HOME, voices: display.screen.drawWardrobe(this.#seconds, this.#wardrobe.isVacant).voices });
  }

  #askName() {
    if (!this.#wardrobe.isOwn || this.#field) return;
    this.#field = askName(true);
    focus.choose(this.#field);
    this.#field.focus();
    this.#field.select();
  }

  #takeName() {
    if (this.#field?.hidden === false) this.#wardrobe.rename(this.#field.value);
    this.#dropName();
  }

  /** Returns whether it used a press. @param {string} command */
  press(command) {
    if (moveHeld(command)) return true;
    if (command === "back" && this.#field) {
      this.#dropName();
      return true;
    }
    const step = { left: -1, right: 1 }[command];
    if (!step || focus.isOnDial() || this.#field) return false;
    this.#wardrobe.turn(step);
    return true;
  }

  #dropName() {
    const wasChosen = this.#field?.classList.contains("chosen");
    this.#field = undefined;
    askName(false);
    if (wasChosen) focus.enter();
  }
}
