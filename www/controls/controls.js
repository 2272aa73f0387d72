// All input devices as one: input words for the game, commands for the menus, and prompts for the device in use.

import { element, make } from "../page.js";
import { STAGES } from "../stages/list.js";
import { msg, parts, t } from "../words/words.js";
import { Bindings } from "./bindings.js";
import { AXES } from "./hands.js";
import { Keyboard } from "./keyboard.js";
import { Latch } from "./latch.js";
import { watchLayout } from "./layout.js";
import { Mouse } from "./mouse.js";
import { Pads } from "./pads.js";
import { fillPrompts } from "./prompts.js";
import { RebindingPanel } from "./rebinding.js";
import { shake } from "./rumble.js";
import { NO_SCHEME } from "./scheme.js";
import { Touch } from "./touch.js";

/** @import { Command, Keys, PadButtons } from "./bindings.js" */
/** @import { Cues, Snapshot } from "../pkg/headwater.js" */
/** @typedef {"keyboard" | "pad" | "touch"} Device */
/** @typedef {{ keys?: Keys[], pad?: PadButtons, sensitivity?: number, invertX?: boolean, invertY?: boolean, rumble?: boolean }} Settings */

/**
 * Seconds for which the results, or a shrine, ignore leftover play input: all of a pad, whose confirm is also its jump, and
 * the move keys, until the screen is in full view.
 */
const RESULTS_GUARD = { pad: 0.8, keys: 1.2 };
/** Seconds without a press after which a button is no longer being mashed. */
const LULL = 0.5;

export class Controls {
  /** @type {Device} */
  #device = "keyboard";
  #bindings = new Bindings();
  #feel = { sensitivity: 1, invertX: false, invertY: false, rumble: true };
  #scheme = NO_SCHEME;
  #players = 1;
  /** One for each player, with its prompt, on a stage that has such a move. @type {{ latch: Latch, prompt: HTMLElement }[]} */
  #latches = [];
  #screen = "";
  /** Seconds for which that screen has been up. */
  #age = 0;
  #hasKeyboard = !matchMedia("(pointer: coarse)").matches;
  #keyboard = new Keyboard(this.#bindings, (command, isPlayKey) => this.#takeKey(command, isPlayKey));
  #pads = new Pads();
  #mouse;
  #touch;
  /** @type {RebindingPanel | undefined} */
  #panel;
  /** @type {(bindings: { keys: Keys[], pad: PadButtons }) => void} */
  #onRebind = () => {};
  #onCommand;
  #onPause;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(command: Command) => void} onCommand
   * @param {(reason?: string) => void} onPause told when play should stop, with any reason that the player should read
   */
  constructor(canvas, onCommand, onPause) {
    this.#onCommand = onCommand;
    this.#onPause = onPause;
    this.#mouse = new Mouse(canvas, this.#keyboard, onPause);
    this.#touch = new Touch(onPause);
    const capture = { capture: true };
    addEventListener("keydown", (event) => this.#noteKey(event), capture);
    addEventListener(
      "pointerdown",
      (event) => this.#use(event.pointerType === "mouse" ? "keyboard" : "touch"),
      capture,
    );
    addEventListener("blur", () => this.release());
    this.#use(this.#hasKeyboard ? "keyboard" : "touch");
    watchLayout(() => this.showPrompts());
  }

  /** The device last used. A mouse counts as the keyboard. */
  get device() {
    return this.#device;
  }

  /** @param {Settings} settings of which one that is absent stays as it is */
  configure({ keys, pad, ...feel }) {
    this.#bindings.load({ keys, pad });
    Object.assign(this.#feel, Object.fromEntries(Object.entries(feel).filter(([, value]) => value !== undefined)));
    this.showPrompts();
  }

  /**
   * Call it at any time, once the stage's HUD is in the page. It lets go of all but the directions that are held.
   * @param {string} stage
   * @param {number} players
   */
  setStage(stage, players = 1) {
    this.#scheme = STAGES[stage].scheme;
    this.#players = players;
    const { latched } = this.#scheme;
    this.#latches = latched
      ? Array.from({ length: players }, (_, player) => ({
          latch: new Latch(latched),
          prompt: holdPrompt(latched, player),
        }))
      : [];
    element("hold-on").replaceChildren(...this.#latches.map(({ prompt }) => prompt));
    this.#touch.lay(this.#scheme);
    const isRoaming = Boolean(this.#scheme.isRoaming);
    const { left, right, up, down } = this.#bindings.pad;
    this.#keyboard.share(players, isRoaming);
    this.#pads.release(isRoaming ? [left, right, up, down].flat() : []);
    this.showPrompts();
  }

  /**
   * @param {string} screen that is up: any but "playing" is a menu
   * @param {boolean} isBesidePanel whether the game shares the page with a panel
   */
  setScreen(screen, isBesidePanel = false) {
    this.#mouse.mayCapture = !isBesidePanel;
    this.#touch.isPlaying = screen === "playing";
    this.#mouse.wanted = screen === "playing" && Boolean(this.#scheme.looks);
    if (screen === this.#screen) return;
    this.#screen = screen;
    this.#age = 0;
    this.#pads.stopRepeating();
    // The second player's pad may have worked the menus.
    if (this.#isShared && this.#device === "pad" && !this.#pads.of(0, this.#players))
      this.#use(this.#hasKeyboard ? "keyboard" : "touch");
  }

  /** Lets go of every key, button and finger. */
  release() {
    this.#keyboard.release();
    this.#pads.release();
    this.#touch.release();
  }

  /** Call it as a pause ends. What was tapped in the menus is forgotten, and what is held acts. */
  resume() {
    this.#keyboard.resume();
    this.#touch.resume();
    for (const { latch } of this.#latches) latch.engage();
  }

  /** Reads the pads. Call it first in each frame. @param {number} seconds since the last */
  poll(seconds) {
    const { latest } = this.#pads;
    const { used, isLost, isFound } = this.#pads.poll(this.#bindings.pad, seconds);
    const isPlaying = this.#screen === "playing";
    this.#age += seconds;
    document.documentElement.classList.toggle("shareable", this.#hasKeyboard || Boolean(this.#pads.of(0, 1)));
    if (isLost && isPlaying) this.#onPause(t("A gamepad was disconnected"));
    if (isLost || isFound || (used && used !== latest)) this.showPrompts();
    if (!used) return;
    // Browsers have no event for pad input, and the speaker needs one to start the audio.
    dispatchEvent(new Event("padinput"));
    if (!this.#isShared || used === this.#pads.of(0, this.#players)) this.#use("pad");
    if (this.#isGuarded("pad", used.presses.includes("confirm"))) return;
    if (used.pressed.length > 0 && this.#panel?.takeButton(used.pressed[0])) return;
    const press = isPlaying ? used.presses.find((press) => press === "pause") : used.presses[0];
    if (!isPlaying && (press === "confirm" || press === "back")) used.spend();
    if (press) this.#command(press === "pause" ? "back" : press);
  }

  /** Each player's word. Call it once a tick. */
  words() {
    return this.#keyboard.words().map((keys, player) => {
      const touch = player === 0 ? this.#touch.word() : 0;
      const pad = this.#pads.of(player, this.#players)?.play() ?? 0;
      const own = (keys & AXES || touch & AXES || pad & AXES) | ((keys | touch | pad) & ~AXES);
      return this.#latches[player]?.latch.word(own) ?? own;
    });
  }

  /** Radians that the camera turns, to the right and down. @param {number} seconds since the last call */
  takeTurn(seconds) {
    const { sensitivity, invertX, invertY } = this.#feel;
    const [mouse, touch] = [this.#mouse.takeTurn(), this.#touch.takeTurn()];
    const pad = this.#pads.of(0, this.#players)?.look ?? [0, 0];
    return [invertX, invertY].map(
      (isInverted, i) => (mouse[i] + touch[i] + pad[i] * seconds) * sensitivity * (isInverted ? -1 : 1),
    );
  }

  /**
   * Rumbles for what has happened since the last frame.
   * @param {Snapshot} snapshot
   * @param {Cues} cues
   */
  feel(snapshot, cues) {
    this.#touch.isWatching = Boolean(snapshot.journey?.scene);
    for (const [player, { latch, prompt }] of this.#latches.entries()) {
      const state = snapshot.players[player];
      // On the ground a held jump would only swallow the next press.
      if ("grounded" in state && state.grounded) latch.release();
      prompt.toggleAttribute("hidden", !latch.isHolding);
    }
    for (const [player, strength] of cues.rumble.slice(0, this.#players).entries()) {
      const { device, pad } = this.#holding(player);
      if (strength > 0 && this.#feel.rumble && device === "pad" && pad) shake(pad, strength);
    }
  }

  /** Fills every `<kbd data-move>`. Call it after adding some to the page. */
  showPrompts() {
    fillPrompts(
      this.#bindings,
      this.#scheme,
      Array.from({ length: this.#players }, (_, player) => this.#holding(player)),
    );
    this.#panel?.show(this.#pads.latest?.device);
  }

  /**
   * The one panel for choosing keys and buttons. A change takes effect at once.
   * @param {(bindings: { keys: Keys[], pad: PadButtons }) => void} onChange told what to store for `configure`
   */
  rebindingPanel(onChange) {
    this.#onRebind = onChange;
    this.#panel ??= new RebindingPanel(this.#bindings, () => {
      this.showPrompts();
      this.#onRebind(structuredClone({ keys: this.#bindings.keys, pad: this.#bindings.pad }));
    });
    this.showPrompts();
    return this.#panel.element;
  }

  /** Whether two are playing now. `device` is then the first player's, so that the second never hides the touch controls. */
  get #isShared() {
    return this.#players > 1 && this.#screen === "playing";
  }

  /**
   * @param {keyof typeof RESULTS_GUARD} against
   * @param {boolean} isConfirm which a shrine, where it would spend drops, ignores until it is no longer mashed
   */
  #isGuarded(against, isConfirm) {
    const isGuarded = ["results", "shrine"].includes(this.#screen) && this.#age < RESULTS_GUARD[against];
    if (isGuarded && isConfirm && this.#screen === "shrine")
      this.#age = Math.min(this.#age, RESULTS_GUARD[against] - LULL);
    return isGuarded;
  }

  /** @param {KeyboardEvent} event */
  #noteKey({ code, target }) {
    // A phone's own keyboard types only into fields.
    this.#hasKeyboard ||= Boolean(code) && !(target instanceof HTMLInputElement);
    if (!(this.#isShared && this.#bindings.find(code)?.player)) this.#use("keyboard");
  }

  /**
   * @param {Command | "pause"} command
   * @param {boolean} isPlayKey
   */
  #takeKey(command, isPlayKey) {
    if (isPlayKey && this.#isGuarded("keys", command === "confirm")) return;
    if (command !== "pause") this.#command(command);
    else if (this.#screen === "paused") this.#command("back");
    else this.#onPause();
  }

  /** @param {number} player @returns {import("./prompts.js").Holding} */
  #holding(player) {
    const pad = this.#pads.of(player, this.#players)?.device;
    if (this.#players === 1) return { device: this.#device, pad };
    return { device: pad ? "pad" : player === 0 && this.#device === "touch" ? "touch" : "keyboard", pad };
  }

  /** @param {Command} command */
  #command(command) {
    if (!this.#panel?.takeCommand(command)) this.#onCommand(command);
  }

  /** @param {Device} device */
  #use(device) {
    if (document.documentElement.dataset.device === device) return;
    document.documentElement.dataset.device = device;
    this.#device = device;
    this.showPrompts();
  }
}

/** @type {(move: string, player: number) => HTMLElement} */
function holdPrompt(move, player) {
  const key = make("kbd", {});
  const prompt = make("p", { hidden: "hidden" }, ...parts(msg("Hold {0} again"), [key]));
  [key.dataset.move, prompt.dataset.player] = [move, String(player)];
  return prompt;
}
