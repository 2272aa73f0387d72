// Keys become input words and menu commands. They are bound by position, so WASD works on any layout.

import { Hands } from "./hands.js";

/** @import { Bindings, Command, Move } from "./bindings.js" */

/** These work the menus however the moves are bound. @type {Record<string, Command | undefined>} */
const COMMANDS = {
  ...{ Enter: "confirm", NumpadEnter: "confirm", Space: "confirm", Escape: "back", KeyM: "mute" },
  ...{ ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" },
};
/** @type {Command[]} */
const DIRECTIONS = ["left", "right", "up", "down"];
/** The keys that a control needs while it has the focus. The first row that fits it counts. @type {[string, RegExp][]} */
const KEPT = [
  ["input[type=checkbox]", /^Space$/],
  ["summary", /^Space$|Enter$/],
  ["input, textarea, select", /^(?!Escape$)/],
];

export class Keyboard {
  #players = [new Hands(false)];
  /** The codes of the keys that are down, oldest first. @type {Set<string>} */
  #down = new Set();
  /** The key that last pressed a menu's button, until it plays again. */
  #spent = "";
  #bindings;

  /**
   * @param {Bindings} bindings
   * @param {(command: Command | "pause", isPlayKey: boolean) => void} onPress told of each press but not of repeats,
   *   and whether its key is also played with
   */
  constructor(bindings, onPress) {
    this.#bindings = bindings;
    addEventListener("keydown", (event) => {
      const { code, repeat } = event;
      const { move, command, hands } = this.#look(event);
      // Ignore key repeats, unless the key went down while the page did not have the focus.
      if (!(move || command) || !claim(event) || (repeat && this.#down.has(code))) return;
      this.#down.delete(code);
      this.#down.add(code);
      if (code === "Space") this.#spent = command === "confirm" ? code : "";
      if (move) hands.press(move, code);
      if (command && !repeat) onPress(command, Boolean(move));
    });
    addEventListener("keyup", (event) => {
      const { move, command } = this.#look(event);
      if (move || command) claim(event);
      this.#down.delete(event.code);
      for (const hands of this.#players) hands.lift(event.code);
      // A Mac does not tell of keys that were lifted while its Command key was down.
      if (event.key === "Meta") this.release();
    });
    // In an iframe, a click on the canvas does not always restore keyboard focus by itself.
    addEventListener("pointerdown", () => window.focus());
  }

  /**
   * Shares the keys among this many players from now on. Keys that are down stay held only if they are roaming
   * directions.
   * @param {number} players
   * @param {boolean} isRoaming
   */
  share(players, isRoaming) {
    this.#players = Array.from({ length: players }, () => new Hands(isRoaming));
    for (const code of isRoaming ? this.#down : []) {
      const { move, hands } = this.#look({ code, target: null });
      if (move && DIRECTIONS.some((way) => way === move)) hands.press(move, code);
    }
    // Drop the queued presses: a key that is lifted before the first tick was meant for the menu.
    this.resume();
  }

  /** Lets go of every key. */
  release() {
    this.#down.clear();
    for (const hands of this.#players) hands.release();
  }

  /** Forgets the taps of a pause, and goes on with what is held. */
  resume() {
    for (const hands of this.#players) hands.resume(this.#spent);
  }

  /**
   * Presses or lifts a key of the first player's that is a button of the mouse.
   * @param {Move | undefined} move
   * @param {boolean} isDown
   */
  set(move, isDown) {
    if (move) this.#players[0][isDown ? "press" : "lift"](move);
  }

  /** Each player's word for one tick. */
  words() {
    return this.#players.map((hands) => hands.word());
  }

  /**
   * @param {Pick<KeyboardEvent, "code" | "target">} event
   * @returns {{ move?: Move, command?: Command | "pause", hands: Hands }}
   */
  #look({ code, target }) {
    const { player = 0, move } = this.#bindings.find(code) ?? {};
    const hands = this.#players[player] ?? this.#players[0];
    const isOnButton = target instanceof HTMLButtonElement || document.querySelector(".menu.up");
    const fixed = code === "Space" && !isOnButton ? undefined : COMMANDS[code];
    if (move === "pause") return { command: fixed ?? move, hands };
    return { move, command: fixed ?? DIRECTIONS.find((direction) => direction === move), hands };
  }
}

/**
 * Prevents a key's default action, or a host page would scroll, unless the key is meant for something else.
 * @param {KeyboardEvent} event
 */
function claim(event) {
  const [, kept] = KEPT.find(([control]) => event.target instanceof Element && event.target.matches(control)) ?? [];
  const isOurs = !kept?.test(event.code) && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (isOurs) event.preventDefault();
  return isOurs;
}
