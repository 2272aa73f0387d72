// The Workshop: a stage's settings on one side, and what they make on the other. It is loaded when it is first opened.

import { element, make, readSeed, write } from "../page.js";
import { freshSeed, Workbench } from "../pkg/headwater.js";
import { STAGES } from "../stages/list.js";
import { told } from "../words/words.js";
import { DioramaView } from "./diorama-view.js";
import { Panel } from "./panel.js";
import { Playtest } from "./playtest.js";
import { Presets } from "./presets.js";

/** @import { Param, Sheet } from "../pkg/headwater.js" */

/** Pixels across from which the overlays' switches start unfolded. */
const ROOMY = 1100;

const seedField = /** @type {HTMLInputElement} */ (element("workshop-seed"));
const watch = /** @type {HTMLInputElement} */ (element("workshop-watch"));
const tabs = [...element("subjects").querySelectorAll("button")];

export class Workshop {
  #studio;
  #bench;
  #panel;
  #presets;
  #onPlay;
  /** @type {Sheet} */
  #sheet;
  /** What is on the canvas; none while the Workshop is shut. @type {DioramaView | Playtest | undefined} */
  #shown;
  /** A key for what is on the canvas, so that it is reused while only the settings change. */
  #shownAs = "";
  #isStale = true;
  /** Whether a typed value has been refused since Play was last pressed down, as leaving its field does. */
  #isRefused = false;

  /**
   * @param {import("../session.js").Studio} studio
   * @param {(sheet: Sheet) => void} onPlay
   */
  constructor(studio, onPlay) {
    this.#studio = studio;
    this.#onPlay = onPlay;
    this.#bench = new Workbench(studio.records);
    this.#sheet = this.#bench.sheet();
    this.#presets = new Presets(this.#bench, studio.records, (change) => this.#change(change));
    this.#panel = new Panel(
      element("settings"),
      (path, value, isFinal) => this.#set(path, value, isFinal),
      (problem) => this.#refuse(problem),
    );

    element("workshop-play").addEventListener("pointerdown", () => {
      this.#isRefused = false;
    });
    element("workshop-play").addEventListener("click", ({ detail }) => {
      if (detail === 0 || !this.#isRefused) onPlay(this.#sheet);
    });
    for (const tab of tabs) tab.addEventListener("click", () => this.choose(tab.value));
    seedField.addEventListener("change", () => this.#change(() => this.#bench.setSeed(readSeed(seedField))));
    element("reseed").addEventListener("click", () => this.#change(() => this.#bench.setSeed(freshSeed())));
    watch.addEventListener("change", () => this.#refresh());
    addEventListener("keydown", (event) => this.#shown && this.#shortcut(event), { capture: true });
    // Blur a control after a click, so that the keys go to the game.
    element("workshop").addEventListener("click", ({ target, detail }) => {
      if (detail > 0 && target instanceof Element && !target.matches("select, option, input:not([type=checkbox])"))
        setTimeout(letGoOfKeys);
    });
    element("switches").toggleAttribute("open", innerWidth >= ROOMY);
    this.#refresh();
  }

  /** The game that runs on the canvas, if one does. */
  get session() {
    return this.#shown instanceof Playtest ? this.#shown.session : undefined;
  }

  /** @param {string} stage whose settings to show */
  choose(stage) {
    this.#change(() => this.#bench.choose(stage));
  }

  /** @param {File} file a preset */
  import(file) {
    // A seed that is still being typed goes on the bench first, to be kept with the rest.
    letGoOfKeys();
    return this.#presets.import(file);
  }

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    // However many changes a drag has made, the world is built once a frame.
    if (this.#isStale) this.#rebuild();
    this.#shown?.frame(seconds);
  }

  /** Frees the canvas. The settings and what can be undone stay. */
  shut() {
    this.#shown?.free();
    [this.#shown, this.#shownAs, this.#isStale] = [undefined, "", true];
    letGoOfKeys();
  }

  /** @param {import("../controls/bindings.js").Command} command */
  press(command) {
    const focused = document.activeElement;
    const step = command === "left" || command === "up" ? -1 : 1;
    const isAcross = command === "left" || command === "right";
    if (command === "confirm") {
      if (focused instanceof HTMLButtonElement && element("workshop").contains(focused)) focused.click();
      else this.#onPlay(this.#sheet);
    } else if (this.#studio.controls.device === "pad") {
      const at = tabs.findIndex((tab) => tab.value === this.#sheet.options.stage);
      if (isAcross) this.#presets.turn(step);
      else this.choose(tabs[(at + step + tabs.length) % tabs.length].value);
    } else if (this.#shown instanceof DioramaView) this.#shown.nudge(isAcross, step);
  }

  /** @type {(path: string, value: Param, isFinal: boolean) => void} */
  #set(path, value, isFinal) {
    this.#change(() => this.#bench.set(path, value), isFinal);
  }

  /**
   * Makes a change, or says why it was refused.
   * @param {() => void} change
   * @param {boolean} isFinal whether it is not in the middle of a drag
   */
  #change(change, isFinal = true) {
    const before = JSON.stringify(this.#sheet.options);
    try {
      write("workshop-problem", "");
      change();
      if (isFinal) this.#bench.settle(this.#studio.records);
    } catch (error) {
      if (!(error instanceof Error) || error instanceof WebAssembly.RuntimeError) throw error;
      this.#refuse(error.message);
    }
    this.#sheet = this.#bench.sheet();
    this.#refresh(JSON.stringify(this.#sheet.options) !== before, isFinal);
  }

  /** @param {string} problem */
  #refuse(problem) {
    this.#isRefused = true;
    write("workshop-problem", told(problem));
  }

  #refresh(isChanged = true, isFinal = true) {
    const { options, corrections } = this.#sheet;
    this.#isStale ||= isChanged;
    for (const tab of tabs) tab.ariaPressed = String(tab.value === options.stage);
    seedField.value = options.seed;
    if (isFinal) this.#presets.show(this.#sheet);
    this.#panel.show(this.#sheet);
    const note = (/** @type {Sheet["corrections"][number]} */ { setting, why }) =>
      make("li", {}, make("b", {}, this.#panel.title(setting)), ` ${why}`);
    element("corrections").replaceChildren(...corrections.map(note));
  }

  #rebuild() {
    const { options } = this.#sheet;
    // Touch controls need the whole screen, so there the bot runs until Play is pressed.
    const runner = this.#studio.controls.device === "touch" ? "bot" : "person";
    const player = watch.checked ? "bot" : STAGES[options.stage].isTunedLive ? runner : undefined;
    const as = `${options.stage} ${player}`;
    if (as === this.#shownAs) this.#shown?.rebuild(options);
    else {
      this.#shown?.free();
      this.#shown = player ? new Playtest(this.#studio, options, player) : new DioramaView(this.#studio, this.#bench);
    }
    [this.#shownAs, this.#isStale] = [as, false];
    element("workshop").dataset.player = player ?? "";
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
    const letter = (event.ctrlKey || event.metaKey) && !isTyping ? event.key.toLowerCase() : "";
    if (letter === "y" || (letter === "z" && event.shiftKey)) this.#change(() => this.#bench.redo());
    else if (letter === "z") this.#change(() => this.#presets.undo());
    // The first Escape leaves a field, and the second the Workshop.
    else if (event.key === "Escape" && element("bench").contains(document.activeElement)) letGoOfKeys();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

function letGoOfKeys() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
