// The panel of settings. Every row is made from the description that the game gives of its setting.

import GUI from "lil-gui";
import { element, make, write } from "../page.js";
import { CurveController } from "./curve.js";
import { typedList, typedNames, typedNumber } from "./typing.js";

/** @import { Controller } from "lil-gui" */
/** @import { Param, Setting, Sheet } from "../pkg/headwater.js" */

/** About how many steps a slider has, at least. */
const STEPS = 100;

export class Panel {
  #container;
  #onChange;
  #onTypo;
  #stage = "";
  /** The names of the top folders that are shown. */
  #folders = "";
  /** @type {GUI | undefined} */
  #gui;
  /** What the controllers are bound to, by path. @type {Record<string, Param>} */
  #values = {};
  /** @type {Map<string, { row: GUI | Controller, title: string }>} */
  #rows = new Map();

  /**
   * @param {HTMLElement} container
   * @param {(path: string, value: Param, isFinal: boolean) => void} onChange
   * @param {(problem: string) => void} onTypo told of text that was left in its field to be corrected
   */
  constructor(container, onChange, onTypo) {
    this.#container = container;
    this.#onChange = onChange;
    this.#onTypo = onTypo;
    // The wheel scrolls the panel, and never turns a slider that passes under it.
    container.addEventListener("wheel", (event) => event.stopPropagation(), { capture: true, passive: true });
  }

  /** @param {Sheet} sheet */
  show({ options, settings, corrections }) {
    if (this.#stage !== options.stage) {
      this.#stage = options.stage;
      this.#gui?.destroy();
      this.#rows.clear();
      this.#folders = "";
      this.#gui = new GUI({ container: this.#container, title: "Settings" });
      this.#add(this.#gui, settings, "", "");
      write("workshop-help", "");
    }
    this.#fill(settings, "");
    this.#unfold(settings);
    for (const [path, { row }] of this.#rows) {
      const isCorrected = corrections.some(({ setting }) => `${setting}.`.startsWith(`${path}.`));
      row.domElement.classList.toggle("corrected", isCorrected);
    }
  }

  /** What the panel calls the setting at a path. @param {string} path */
  title(path) {
    return `${this.#rows.get(path)?.title ?? path}.`;
  }

  /**
   * @param {GUI} folder
   * @param {Setting[]} settings
   * @param {string} prefix of their paths
   * @param {string} heading of their titles
   */
  #add(folder, settings, prefix, heading) {
    for (const setting of settings) {
      const [path, title] = [prefix + setting.name, heading + setting.label];
      const row = setting.settings ? folder.addFolder(setting.label) : this.#controller(folder, setting, path);
      if (row instanceof GUI) this.#add(row, setting.settings ?? [], `${path}.`, `${title} › `);
      this.#rows.set(path, { row, title });
      const label = row instanceof GUI ? row.$title : row.domElement;
      const range = setting.range && setting.kind !== "curve" ? ` ${setting.range.join(" to ")} ${setting.unit}` : "";
      const allowed = setting.kind === "names" ? ` ${setting.choices?.join(", ")}` : range;
      const explain = () => element("workshop-help").replaceChildren(setting.help, make("small", {}, allowed));
      label.dataset.path = path;
      label.addEventListener("pointerenter", explain);
      label.addEventListener("focusin", explain);
    }
  }

  /** @type {(folder: GUI, setting: Setting, path: string) => Controller} */
  #controller(folder, setting, path) {
    const [values, [low, high]] = [this.#values, setting.range ?? [0, 1]];
    values[path] = shown(setting);
    const step = setting.kind === "whole" ? 1 : 10 ** Math.floor(Math.log10((high - low) / STEPS));
    const spaced = (/** @type {unknown} */ name) => String(name).replace(/[A-Z]/g, (it) => ` ${it.toLowerCase()}`);
    const named = Object.fromEntries((setting.choices ?? []).map((choice) => [spaced(choice), choice]));
    const controller =
      setting.kind === "curve"
        ? new CurveController(folder, values, path, [low, high])
        : setting.kind === "choice"
          ? folder.add(values, path, named)
          : setting.kind === "number" || setting.kind === "whole"
            ? folder.add(values, path, low, high, step)
            : folder.add(values, path);
    controller.name(setting.label).$name.append(" ", make("small", {}, setting.unit));
    if (setting.kind === "number" || setting.kind === "whole") readTyping(controller, setting);
    // A list is not valid until it is fully typed, so read it only when editing ends.
    if (setting.kind === "numbers")
      return controller.onFinishChange(() =>
        this.#onChange(path, /** @type {Param} */ (typedList(String(values[path]))), true),
      );
    if (setting.kind === "names") return controller.onFinishChange(() => this.#takeNames(path, setting));
    return controller
      .onChange(() => this.#onChange(path, values[path], false))
      .onFinishChange(() => this.#onChange(path, values[path], true));
  }

  /** @type {(path: string, setting: Setting) => void} */
  #takeNames(path, { choices = [] }) {
    const known = choices.map(String);
    const names = typedNames(String(this.#values[path]), known);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown === undefined) this.#onChange(path, names, true);
    else this.#onTypo(`There is no "${unknown.slice(0, 40)}". Choose from ${known.join(", ")}.`);
  }

  /** When other top folders come into use, all are shut but the last of a few, or the first of many. @param {Setting[]} settings */
  #unfold(settings) {
    const names = settings.filter((it) => it.settings && !it.isIdle).map((it) => it.name);
    if (this.#folders === String(names)) return;
    this.#folders = String(names);
    for (const name of names) {
      const row = this.#rows.get(name)?.row;
      if (row instanceof GUI) row.open(name === names.at(names.length > 2 ? 0 : -1));
    }
  }

  /** @type {(settings: Setting[], prefix: string) => void} */
  #fill(settings, prefix) {
    for (const setting of settings) {
      const path = prefix + setting.name;
      const row = this.#rows.get(path)?.row;
      row?.show(!setting.isIdle);
      if (row instanceof GUI) this.#fill(setting.settings ?? [], `${path}.`);
      else if (String(this.#values[path]) !== String(shown(setting))) {
        this.#values[path] = shown(setting);
        row?.updateDisplay();
      }
    }
  }
}

/** A setting's value as its controller holds it. @param {Setting} setting */
function shown({ kind, value }) {
  return (kind === "numbers" || kind === "names") && Array.isArray(value) ? value.join(", ") : value;
}

/**
 * Reads a slider's field in place of the library, which stops at a comma.
 * @param {Controller} controller
 * @param {Setting} setting
 */
function readTyping(controller, { kind, range }) {
  const [low, high] = range ?? [0, 1];
  const read = (/** @type {Event} */ event) => {
    event.stopPropagation();
    const typed = typedNumber(/** @type {HTMLInputElement} */ (event.target).value, high);
    const held = Math.min(Math.max(typed, low), high);
    if (!Number.isNaN(typed)) controller.setValue(kind === "whole" ? Math.round(held) : held);
  };
  controller.domElement.addEventListener("input", read, { capture: true });
}
