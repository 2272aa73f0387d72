// The Workshop's tools: choosing, saving, undoing, exporting and importing presets.

import { download, element, make, notify, warnUnsaved, write } from "../page.js";
import { Workbench } from "../pkg/headwater.js";

const list = /** @type {HTMLSelectElement} */ (element("preset-list"));
const nameField = /** @type {HTMLInputElement} */ (element("preset-name"));
const picker = /** @type {HTMLInputElement} */ (element("preset-picker"));
const tool = (/** @type {string} */ name) => /** @type {HTMLButtonElement} */ (element(`preset-${name}`));

export class Presets {
  #bench;
  #records;
  #change;
  /** The preset whose name is in the field, unless the player has typed over it. */
  #named = "";

  /**
   * @param {Workbench} bench
   * @param {import("../pkg/headwater.js").Records} records
   * @param {(change: () => void) => void} change makes a change to the bench, and shows it or its refusal
   */
  constructor(bench, records, change) {
    this.#bench = bench;
    this.#records = records;
    this.#change = change;
    const tools = {
      undo: () => bench.undo(),
      redo: () => bench.redo(),
      reset: () => bench.reset(),
      remove: () => bench.remove(records),
      save: () => (bench.save(records, nameField.value) ? notify("Saved") : warnUnsaved()),
      export: () => download(`${nameField.value.trim()}.json`, bench.export(nameField.value), "application/json"),
      import: () => picker.click(),
    };
    for (const [name, use] of Object.entries(tools)) tool(name).addEventListener("click", () => change(use));
    nameField.addEventListener("input", () => this.#warnOfNamesake());
    list.addEventListener("change", () => this.#load(Number(list.value)));
    picker.addEventListener("change", async () => {
      const [file] = picker.files ?? [];
      if (file) await this.import(file);
      // So that picking the same file again is a change.
      picker.value = "";
    });
  }

  /** @param {import("../pkg/headwater.js").Sheet} sheet */
  show({ name, options, canUndo, canRedo }) {
    const presets = this.#bench.presets(this.#records);
    const group = (/** @type {string} */ label, /** @type {boolean} */ isSaved) => {
      const choices = presets.flatMap((it, i) => (it.isSaved === isSaved ? [new Option(it.name, String(i))] : []));
      return choices.length > 0 ? [make("optgroup", { label }, ...choices)] : [];
    };
    // It always rests on its heading, so that the preset that was changed can be chosen again.
    const heading = Object.assign(new Option("Presets", ""), { hidden: true });
    list.replaceChildren(heading, ...group("Built in", false), ...group("Yours", true));
    list.value = "";
    if (this.#named !== `${options.stage} ${name}`) nameField.value = name;
    this.#named = `${options.stage} ${name}`;
    [tool("undo").disabled, tool("redo").disabled] = [!canUndo, !canRedo];
    tool("remove").hidden = !presets.some((it) => it.isSaved && it.name === name);
    write("preset-title", name);
    this.#warnOfNamesake();
  }

  /** Loads the next preset, or the one before. @param {number} step */
  turn(step) {
    const [presets, { name }] = [this.#bench.presets(this.#records), this.#bench.sheet()];
    this.#load((presets.findLastIndex((it) => it.name === name) + step + presets.length) % presets.length);
  }

  /** @param {File} file */
  async import(file) {
    const read = async () => {
      Workbench.checkSize(file.size);
      return new Uint8Array(await file.arrayBuffer());
    };
    const bytes = await read().catch((error) => /** @type {Error} */ (error));
    this.#change(() => {
      if (bytes instanceof Error) throw bytes;
      this.#bench.import(bytes);
      this.#named = "";
      notify("Imported");
    });
  }

  #warnOfNamesake() {
    const isTaken = this.#bench.presets(this.#records).some((it) => it.isSaved && it.name === nameField.value.trim());
    write("preset-save", isTaken ? "Replace" : "Save");
  }

  /** @param {number} number */
  #load(number) {
    this.#named = "";
    this.#change(() => this.#bench.load(this.#records, number));
    list.blur();
  }
}
