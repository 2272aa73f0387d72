// Gamepads of the standard layout become input words and menu commands.

import { Button, inputWord } from "./pkg/headwater.js";

/** @import { Command } from "./keyboard.js" */

/** How far a stick must lean to count at all, and to count as a press in a menu. */
const DEAD_ZONE = 0.2;
const PRESSED = 0.6;
/** Radians a second at which the right stick turns the camera: round, and up or down. */
const LOOK = [3, 1.6];

/** @param {Gamepad} pad */
function read({ axes, buttons }) {
  /** @param {number} index */
  const on = (index) => Number(buttons[index]?.pressed ?? false);
  /** @param {number} lean */
  const live = (lean = 0) => (Math.abs(lean) > DEAD_ZONE ? lean : 0);
  const [x, y] = [on(15) - on(14) || live(axes[0]), on(12) - on(13) || -live(axes[1])];
  const commands = { left: -x, right: x, up: y, down: -y, confirm: on(0), back: on(9) };
  return {
    // The shoulders dive too, as the thumb is on jump all through a glide.
    word: inputWord(
      x,
      y,
      on(0) * Button.Jump +
        (on(1) | on(5) | on(7)) * Button.Duck +
        on(2) * Button.Strike +
        on(3) * Button.Cast +
        on(8) * Button.Retry,
    ),
    look: LOOK.map((rate, i) => rate * live(axes[2 + i])),
    held: /** @type {Command[]} */ (Object.keys(commands)).filter((_, i) => Object.values(commands)[i] > PRESSED),
  };
}

export class Pads {
  /** @type {ReturnType<typeof read>[]} */
  #pads = [];

  /**
   * Reads every pad. Call it once a frame.
   * @param {(command: Command) => void} onPress
   */
  poll(onPress) {
    const before = this.#pads;
    try {
      this.#pads = navigator.getGamepads().flatMap((pad) => (pad?.mapping === "standard" ? [read(pad)] : []));
    } catch {
      // A frame may not be allowed to ask.
      this.#pads = [];
    }
    for (const [i, { held }] of this.#pads.entries())
      held.filter((command) => !before[i]?.held.includes(command)).forEach(onPress);
  }

  /** Radians a second at which the first pad turns the camera, to the right and down. */
  get look() {
    return this.#pads[0]?.look ?? [0, 0];
  }

  /**
   * A player's word. With fewer pads than players, the first player is left the keyboard.
   * @param {number} player
   * @param {number} players
   */
  word(player, players) {
    return this.#pads[player - Math.max(players - this.#pads.length, 0)]?.word ?? 0;
  }
}
