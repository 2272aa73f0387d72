// The Workshop's tools: choosing, saving, undoing, exporting and importing presets.

import { pickFiles, presetBytes } from "../files.js";
import { download, element, make, notify, warnUnsaved, write } from "../page.js";
import { t } from "../words/words.js";

const list = /** @type {HTMLSelectElement} */ (element("preset-list"));
const nameField = /** @type {HTMLInputElement} */ (element("preset-name"));
const tool = (/** @type {string} */ name) => /** @type {HTMLButtonElement} */ (element(`preset-${name}`));

export class Presets {
  #bench;
  #records;
  #change;
  /** The preset whose name is in the field, unless the player has typed over it. */
  #named = "";

  /**
   * @param {import("../pkg/headwater.js").Workbench} bench
   * @param {import("../pkg/headwater.js").Records} records
   * @param {(change: () => void) => void} change makes a change to the bench, and shows it or its refusal
   */
  constructor(bench, records, change) {
    this.#bench = bench;
    this.#records = records;
    this.#change = change;
    const tools = {
      undo: () => this.undo(),
      redo: () => bench.redo(),
      reset: () => bench.reset(),
      remove: () => {
        bench.remove(records, nameField.value);
        notify(t("Removed {name}. Undo brings it back.", { name: nameField.value.trim() }));
      },
      save: () => {
        const replaces = bench.replaces(records, nameField.value);
        if (!bench.save(records, nameField.value)) return warnUnsaved();
        notify(
          replaces ? t("Replaced {name}. Undo brings the old one back.", { name: nameField.value.trim() }) : t("Saved"),
        );
      },
      export: () => download(`${nameField.value.trim()}.json`, bench.export(nameField.value), "application/json"),
      import: () => pickFiles("preset"),
    };
    for (const [name, use] of Object.entries(tools)) tool(name).addEventListener("click", () => change(use));
    nameField.addEventListener("input", () => this.#showNamesake());
    nameField.addEventListener("keydown", ({ key, repeat, isComposing }) => {
      if (key === "Enter" && !repeat && !isComposing) change(tools.save);
    });
    list.addEventListener("change", () => this.#load(Number(list.value)));
  }

  /** @param {import("../pkg/headwater.js").Sheet} sheet */
  show({ name, options, canUndo, canRedo }) {
    const presets = this.#bench.presets(this.#records);
    const group = (/** @type {string} */ label, /** @type {boolean} */ isSaved) => {
      const choices = presets.flatMap((it, i) => (it.isSaved === isSaved ? [new Option(it.name, String(i))] : []));
      return choices.length > 0 ? [make("optgroup", { label }, ...choices)] : [];
    };
    // The list always resets to its heading, so that a preset that was edited can be chosen again.
    const heading = Object.assign(new Option(t("Presets"), ""), { hidden: true });
    list.replaceChildren(heading, ...group(t("Built in"), false), ...group(t("Yours"), true));
    list.value = "";
    if (this.#named !== `${options.stage} ${name}`) nameField.value = name;
    this.#named = `${options.stage} ${name}`;
    [tool("undo").disabled, tool("redo").disabled] = [!canUndo, !canRedo];
    write("preset-title", name);
    this.#showNamesake();
  }

  /** Loads the next preset, or the one before. @param {number} step */
  turn(step) {
    const [presets, { name }] = [this.#bench.presets(this.#records), this.#bench.sheet()];
    this.#load((presets.findLastIndex((it) => it.name === name) + step + presets.length) % presets.length);
  }

  /** Takes the last change back. Call it as a change to the bench. */
  undo() {
    const restored = this.#bench.undo(this.#records);
    if (restored) notify(t("{name} is back among your presets", { name: restored }));
  }

  /** @param {File} file */
  async import(file) {
    const bytes = await presetBytes(file).catch((error) => /** @type {Error} */ (error));
    this.#change(() => {
      if (bytes instanceof Error) throw bytes;
      const kept = this.#bench.import(this.#records, bytes);
      this.#named = "";
      notify(kept ? t("Imported. What was on the bench is saved as {name}.", { name: kept }) : t("Imported"));
    });
  }

  /** Save and Remove both act on the name in the field. */
  #showNamesake() {
    const isTaken = this.#bench.presets(this.#records).some((it) => it.isSaved && it.name === nameField.value.trim());
    write("preset-save", isTaken ? t("Replace") : t("Save"));
    tool("remove").disabled = !isTaken;
  }

  /** @param {number} number */
  #load(number) {
    this.#named = "";
    this.#change(() => this.#bench.load(this.#records, number));
    list.blur();
  }
}
