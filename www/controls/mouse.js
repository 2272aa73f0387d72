// The mouse turns the camera, strikes and casts, once a click on the picture has captured it.

/** @import { Move } from "./bindings.js" */

/** Radians for each pixel. */
const SENSITIVITY = 0.0028;
/** What each button does. @type {(Move | undefined)[]} */
const BUTTONS = ["strike", undefined, "cast"];

export class Mouse {
  /** Whether a click captures it, which it must not where a panel needs it too. */
  mayCapture = true;
  #canvas;
  #isWanted = false;
  #turn = [0, 0];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./keyboard.js").Keyboard} keyboard which takes the buttons as keys
   * @param {() => void} onEscape told when the player frees the pointer, as the page never hears that key
   */
  constructor(canvas, keyboard, onEscape) {
    this.#canvas = canvas;
    canvas.addEventListener("mousedown", (event) => {
      if (!this.#isWanted) return;
      // An iframe may not be allowed pointer lock. Dragging still turns the camera.
      if (this.mayCapture && !this.#isCaptured) canvas.requestPointerLock()?.catch(() => {});
      keyboard.set(BUTTONS[event.button], true);
    });
    addEventListener("mouseup", (event) => keyboard.set(BUTTONS[event.button], false));
    canvas.addEventListener("contextmenu", (event) => this.#isWanted && event.preventDefault());
    canvas.addEventListener("mousemove", ({ movementX, movementY, buttons }) => {
      if (this.#isWanted && (this.#isCaptured || buttons))
        this.#turn = [this.#turn[0] + movementX * SENSITIVITY, this.#turn[1] + movementY * SENSITIVITY];
    });
    document.addEventListener("pointerlockchange", () => this.#isWanted && !this.#isCaptured && onEscape());
  }

  /** @param {boolean} isWanted whether the game has a use for it now */
  set wanted(isWanted) {
    this.#isWanted = isWanted;
    if (!isWanted && this.#isCaptured) document.exitPointerLock();
  }

  /** Radians to the right and down since the last call. */
  takeTurn() {
    return this.#turn.splice(0, 2, 0, 0);
  }

  get #isCaptured() {
    return document.pointerLockElement === this.#canvas;
  }
}
