// The touch controls: their DOM, and which finger does what.

import { make } from "../page.js";
import { inputWord } from "../pkg/headwater.js";
import { adopt } from "../words/markup.js";
import { msg } from "../words/words.js";
import { looking, pressing, steering, swiping } from "./fingers.js";
import { Hands } from "./hands.js";
import { icon } from "./icons.js";
import { NO_SCHEME } from "./scheme.js";

/** @import { Move } from "./bindings.js" */

/** Pixels outside a button that still press it. */
const SLACK = 14;

/** @param {{ icon: string, name: string, place: string }} look */
function button(look) {
  return make(
    "div",
    { className: `touch-button ${look.place}`, role: "button", ariaLabel: look.name },
    icon(look.icon),
  );
}

export class Touch {
  isPlaying = false;
  /** Whether a scene is playing, which a tap anywhere skips. */
  isWatching = false;
  #scheme = NO_SCHEME;
  #hands = new Hands(false);
  /** @type {Map<number, import("./fingers.js").Finger>} */
  #fingers = new Map();
  /** @type {Map<Move, HTMLElement>} */
  #buttons = new Map();
  /** @type {number[] | undefined} */
  #lean;
  #turn = [0, 0];
  #stick = make("div", { className: "stick" }, make("i", {}));
  #pause = button({ icon: "pause", name: msg("Pause"), place: "corner" });
  #layer = make("section", { id: "touch", ariaLabel: msg("Touch controls") });

  /** @param {() => void} onPause */
  constructor(onPause) {
    document.body.append(this.#layer);
    this.#layer.append(this.#pause);
    adopt(this.#layer);
    // Listen on the window, as the touch that brings the layer up lands on the canvas.
    addEventListener("pointerdown", (event) => {
      if (!this.isPlaying || event.pointerType === "mouse") return;
      if (event.target === this.#pause) return onPause();
      const finger = this.#land(event);
      if (finger) this.#fingers.set(event.pointerId, finger);
    });
    addEventListener("pointermove", (event) => this.#fingers.get(event.pointerId)?.move(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, ({ pointerId }) => {
        this.#fingers.get(pointerId)?.lift();
        this.#fingers.delete(pointerId);
      });
    }
    // No magnifier or long-press menu, and no click on a menu that has come up under the finger.
    for (const type of ["touchstart", "contextmenu"])
      this.#layer.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
    // Block Safari's pinch zoom.
    addEventListener("gesturestart", (event) => event.preventDefault());
  }

  /** @param {import("./scheme.js").Scheme} scheme */
  lay(scheme) {
    this.release();
    this.#scheme = scheme;
    this.#buttons = new Map(scheme.buttons.map((look) => [look.move, button(look)]));
    this.#stick.hidden = Boolean(scheme.swipes);
    this.#layer.replaceChildren(this.#stick, this.#pause, ...this.#buttons.values());
    for (const made of this.#buttons.values()) adopt(made);
  }

  release() {
    for (const finger of this.#fingers.values()) finger.lift();
    this.#fingers.clear();
    this.#hands = new Hands(false);
  }

  /** Forgets the swipes and drags of a pause, and goes on with what is held. */
  resume() {
    this.#hands.resume();
    this.takeTurn();
  }

  /** The word for one tick. */
  word() {
    const [x, y] = this.#lean ?? [0, 0];
    return this.#hands.word() | inputWord(x, y, 0);
  }

  /** Radians to the right and down since the last call. */
  takeTurn() {
    return this.#turn.splice(0, 2, 0, 0);
  }

  /** @param {PointerEvent} event */
  #land(event) {
    if (this.isWatching) return pressing("jump", () => "jump", this.#set);
    if (this.#scheme.swipes) return swiping(event, this.#hands);
    const move = this.#moveAt(event);
    if (move) return pressing(move, this.#moveAt, this.#set);
    if (event.x < innerWidth / 2 && !this.#lean) {
      return steering(event, this.#stick, (lean) => {
        this.#lean = lean;
      });
    }
    if (!this.#scheme.looks) return;
    return looking(event, (right, down) => {
      this.#turn = [this.#turn[0] + right, this.#turn[1] + down];
    });
  }

  /** The move of the button whose rim is nearest. @param {PointerEvent} event */
  #moveAt = ({ x, y }) => {
    const gaps = [...this.#buttons].map(([move, button]) => {
      const { left, top, width } = button.getBoundingClientRect();
      return { move, gap: Math.hypot(x - left - width / 2, y - top - width / 2) - width / 2 };
    });
    return gaps.sort((a, b) => a.gap - b.gap).find(({ gap }) => gap < SLACK)?.move;
  };

  /**
   * @param {Move} move
   * @param {boolean} isDown
   */
  #set = (move, isDown) => {
    this.#hands[isDown ? "press" : "lift"](move);
    this.#buttons.get(move)?.classList.toggle("held", isDown);
  };
}
