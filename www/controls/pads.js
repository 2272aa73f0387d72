// Gamepads become input words and menu commands, and rumble.

import { inputWord } from "../pkg/headwater.js";
import { PAD } from "./bindings.js";
import { AXES, buttonsOf, live } from "./hands.js";

/** @import { Bindings, Command } from "./bindings.js" */
/** @typedef {Command | "pause"} Press */

/** How far a stick must lean to count at all, to count as a press in a menu, and to stay one. */
const DEAD_ZONE = 0.18;
const PRESSED = 0.6;
const STILL_PRESSED = 0.4;
/** Radians a second at which the right stick turns the camera: round, and up or down. */
const LOOK = [3, 1.6];
/** Seconds before a held direction repeats in a menu, and between repeats. */
const REPEAT_AFTER = 0.4;
const REPEAT_EVERY = 0.13;

class Pad {
  word = 0;
  look = [0, 0];
  /** Buttons that went down this frame. @type {number[]} */
  pressed = [];
  /** @type {Press[]} */
  presses = [];
  /** @type {number[]} */
  #down = [];
  /** Buttons that count for nothing in the game until they are lifted. @type {number[]} */
  #stale = [];
  /** The buttons of the last word that was played. */
  #played = 0;
  /** @type {Press[]} */
  #held = [];
  /** @type {{ press: Press, wait: number } | undefined} */
  #repeat;
  /** On an unknown device the first axes may be pedals, which rest at one end. */
  #hasStick = false;

  /** @param {Gamepad} device */
  constructor(device) {
    this.device = device;
  }

  get isStandard() {
    return this.device.mapping === "standard";
  }

  /**
   * @param {Bindings["pad"]} bound
   * @param {number} seconds since the last frame
   */
  read(bound, seconds) {
    const { axes, buttons } = this.device;
    const down = buttons.flatMap((button, i) => (button?.pressed ? [i] : []));
    this.pressed = down.filter((i) => !this.#down.includes(i));
    this.#down = down;
    this.#stale = this.#stale.filter((i) => down.includes(i));
    const on = (/** @type {string} */ move) =>
      Number(bound[move].some((i) => down.includes(i) && !this.#stale.includes(i)));

    const lean = live(axes.slice(0, 2), DEAD_ZONE);
    this.#hasStick ||= this.isStandard || Math.hypot(...lean) === 0;
    const [x, y] = this.#hasStick ? lean : [0, 0];
    this.word = inputWord(on("right") - on("left") || x, on("up") - on("down") || -y, buttonsOf(on));
    this.look = this.isStandard ? live(axes.slice(2), DEAD_ZONE).map((turn, i) => turn * LOOK[i]) : [0, 0];
    this.#readMenu(bound, Math.abs(x) > Math.abs(y) ? [x, 0] : [0, y], seconds);
  }

  /** The word for one tick. */
  play() {
    this.#played = this.word;
    return this.word;
  }

  /** Forgets what is down. @param {number[]} kept buttons that go on */
  release(kept = []) {
    this.#stale = this.#down.filter((i) => !kept.includes(i));
    this.word &= AXES;
  }

  /** Buttons that have just worked a menu may go on with a move that a pause cut short, but not begin one. */
  spend() {
    const begun = this.word & ~this.#played & ~AXES;
    if (!begun) return;
    this.#stale.push(...this.pressed);
    this.word &= ~begun;
  }

  /** A direction that is held does not repeat into a new screen. */
  stopRepeating() {
    this.#repeat = undefined;
  }

  /**
   * A standard pad works the menus the same way however its moves are bound.
   * @param {Bindings["pad"]} bound
   * @param {number[]} lean
   * @param {number} seconds
   */
  #readMenu(bound, [x, y], seconds) {
    const menu = this.isStandard ? PAD : bound;
    const on = (/** @type {string} */ move) => Number(this.#down.includes(menu[move][0]));
    const leans = { left: on("left") || -x, right: on("right") || x, up: on("up") || -y, down: on("down") || y };
    const pause = Number(bound.pause.some((i) => this.#down.includes(i)));
    const all = /** @type {[Press, number][]} */ (
      Object.entries({ ...leans, confirm: on("jump"), back: on("duck"), pause })
    );
    const before = this.#held;
    this.#held = all.flatMap(([press, amount]) =>
      amount > (before.includes(press) ? STILL_PRESSED : PRESSED) ? [press] : [],
    );
    this.presses = this.#held.filter((press) => !before.includes(press));

    const press = this.presses.find((press) => press in leans);
    if (press) this.#repeat = { press, wait: REPEAT_AFTER };
    else if (this.#repeat && this.#held.includes(this.#repeat.press)) this.#repeat.wait -= seconds;
    else this.#repeat = undefined;
    if (this.#repeat && this.#repeat.wait <= 0) {
      this.#repeat.wait = REPEAT_EVERY;
      this.presses.push(this.#repeat.press);
    }
  }
}

function devices() {
  try {
    return [...navigator.getGamepads()];
  } catch {
    // An iframe may not be allowed to use the Gamepad API.
    return [];
  }
}

export class Pads {
  /** By the browser's slots. @type {(Pad | undefined)[]} */
  #slots = [];
  /** The pad last used. @type {Pad | undefined} */
  latest;

  /**
   * Reads every pad. Call it once a frame.
   * @param {Bindings["pad"]} bound
   * @param {number} seconds since the last frame
   */
  poll(bound, seconds) {
    const before = this.#all;
    this.#slots = devices().map((device, i) =>
      device && device.connected !== false ? Object.assign(this.#slots[i] ?? new Pad(device), { device }) : undefined,
    );
    const all = this.#all;
    for (const pad of all) pad.read(bound, seconds);
    const used = all.find((pad) => pad.pressed.length || pad.presses.length || Math.hypot(...pad.look) > 1);
    this.latest = used ?? this.latest;
    return {
      used,
      isLost: before.some((pad) => !all.includes(pad)),
      isFound: all.some((pad) => !before.includes(pad)),
    };
  }

  /** @param {number[]} [kept] buttons that go on */
  release(kept) {
    for (const pad of this.#all) pad.release(kept);
  }

  stopRepeating() {
    for (const pad of this.#all) pad.stopRepeating();
  }

  /**
   * A player's pad. With fewer pads than players, the first player is left the keyboard.
   * @param {number} player
   * @param {number} players
   * @returns {Pad | undefined}
   */
  of(player, players) {
    const all = this.#all;
    if (players === 1) return all.find((pad) => pad === this.latest) ?? all[0];
    return all[player - Math.max(players - all.length, 0)];
  }

  get #all() {
    return this.#slots.flatMap((pad) => pad ?? []).sort((a, b) => Number(b.isStandard) - Number(a.isStandard));
  }
}
