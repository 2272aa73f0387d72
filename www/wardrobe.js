// The heroes on offer, the one that is worn, and keeping both between visits.

import { buildModel, DAMAGED, readFiles } from "./importer.js";
import { notify } from "./page.js";
import { Choices, Model } from "./pkg/headwater.js";
import { shelf, storage } from "./storage.js";
import * as panel from "./wardrobe-panel.js";

/** @import { ModelFile } from "./pkg/headwater.js" */
/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} name
 * @property {string} [about] only a built-in hero has one
 * @property {number} [added]
 * @property {ModelFile[]} [draft] the files of a refused skeleton, which are stored once it is given its bones
 */

const UNSAVED = "This browser's storage is blocked or full, so this lasts only until the page closes.";

/** The imported heroes, or none if the browser refuses. @returns {Promise<Entry[]>} */
export const listShelved = () => shelf.list().catch(() => []);

export class Wardrobe {
  #screen;
  #deferred;
  #choices = new Choices(storage);
  /** @type {Entry[]} */
  #entries = Model.builtIns();
  #at = 0;
  /** Those that have been worn in this visit, by id. @type {Map<string, Model>} */
  #models = new Map();
  /** The model that Bones and Parts show. @type {Model | undefined} */
  #fitted;
  #isVacant = false;
  /** Those that were removed in this visit, the last on top. @type {{ entry: Entry, at: number, files?: ModelFile[] }[]} */
  #removed = [];
  /** Changes are queued, so that a slow import cannot overtake a later choice. */
  #queue = Promise.resolve();
  #hasWarned = false;

  /**
   * @param {import("./pkg/headwater.js").Screen} screen
   * @param {import("./loader.js").DeferredModule} deferred
   */
  constructor(screen, deferred) {
    this.#screen = screen;
    this.#deferred = deferred;
    panel.onActions({
      assign: (slot, node) => this.#refit((model) => model.assign(slot, node)),
      show: (part, isShown) => this.#refit((model) => model.show(part, isShown)),
      swapSides: () => this.#refit((model) => model.swapSides()),
      resetBones: () => this.#refit((model) => model.resetBones()),
      undo: () => this.#undo(),
    });
  }

  /**
   * Lists what is stored, and puts on the hero that was chosen, or the first if that cannot be.
   * @param {Entry[]} shelved
   * @param {string | null} wanted an id to wear instead, without saving it
   */
  async open(shelved, wanted) {
    this.#entries.push(...shelved.filter(({ id }) => this.#entries.every((entry) => entry.id !== id)));
    const ids = this.#entries.map((entry) => entry.id);
    const chosen = [wanted, this.#choices.chosen()].map((id) => ids.indexOf(id ?? "")).find((at) => at >= 0);
    await this.#enqueue(() => this.#wear(chosen ?? 0));
    if (this.#fitted && !this.#fitted.report().flaw) return;
    notify(`${this.#entries[this.#at].name} could not be opened.`);
    await this.#enqueue(() => this.#wear(0));
  }

  /** Resolves once every change so far is made. */
  get settled() {
    return this.#queue;
  }

  /** Whether the hero that is named cannot be worn, so that the turntable is empty. */
  get isVacant() {
    return this.#isVacant;
  }

  /** @param {number} step through the heroes */
  turn(step) {
    this.#enqueue(async () => {
      await this.#wear((this.#at + step + this.#entries.length) % this.#entries.length);
      this.#remember();
    });
  }

  /** @param {Promise<import("./importer.js").Dropped[]>} dropped */
  add(dropped) {
    this.#enqueue(async () => {
      await panel.showProgress(0.05, "Reading");
      const files = await readFiles(await dropped);
      const model = await this.#build(files).catch((error) => {
        if (files.length === 1 && !error.message.includes(files[0].name))
          error.message = `${files[0].name}: ${error.message}`;
        throw error;
      });
      const { id, name, flaw } = model.report();
      this.#keep(id, model);
      await this.#shelve({ id, name, added: Date.now(), draft: flaw ? files : undefined }, this.#entries.length, files);
    });
  }

  /** Removes the imported model that is shown. Its corrections stay, and its files are held for an undo. */
  remove() {
    this.#enqueue(async () => {
      const [at, entry] = [this.#at, this.#entries[this.#at]];
      if (!entry.about) {
        const files = await shelf.read(entry.id).catch(() => undefined);
        if (files) await shelf.remove(entry.id);
        // With no files to build it from again, the model itself is held.
        if (files) this.#keep(entry.id, undefined);
        this.#removed.push({ entry, at, files });
        this.#entries.splice(at, 1);
        // A built-in hero, so that a second press finds nothing to remove.
        await this.#wear(Model.builtIns().length - 1);
        this.#remember();
      }
      const last = this.#removed.at(-1);
      if (last) panel.showProblem(`${last.entry.name} is removed. Undo brings it back, until the page closes.`);
    });
  }

  #undo() {
    this.#enqueue(async () => {
      const last = this.#removed.at(-1);
      if (!last) return;
      const { entry, at, files } = last;
      if (files && !this.#models.has(entry.id)) this.#keep(entry.id, await this.#build(files).catch(() => undefined));
      this.#removed.pop();
      await this.#shelve(entry, at, files);
    });
  }

  /**
   * Lists a hero, stores its files unless it is a draft, and puts it on.
   * @param {Entry} entry
   * @param {number} at its place, if it has none yet
   * @param {ModelFile[]} [files]
   */
  async #shelve(entry, at, files) {
    const { id, name, added, draft } = entry;
    if (this.#entries.every((other) => other.id !== id)) this.#entries.splice(at, 0, entry);
    const place = this.#entries.findIndex((other) => other.id === id);
    if (draft) return this.#wear(place);
    await panel.showProgress(1, "Saving");
    const isKept = files && (await shelf.add(id, name, files, added).then(Boolean, () => false));
    await this.#wear(place);
    if (isKept) this.#remember();
    else panel.showProblem(UNSAVED);
  }

  /** @param {() => Promise<void>} change */
  #enqueue(change) {
    this.#queue = this.#queue
      .then(() => panel.showProblem(""))
      .then(change)
      .catch((error) => panel.showProblem(error instanceof WebAssembly.RuntimeError ? DAMAGED : error.message))
      .finally(panel.hideProgress);
    return this.#queue;
  }

  /** @param {number} at */
  async #wear(at) {
    const entry = this.#entries[at];
    // Even if it will not open, the player can move past it or remove it.
    this.#at = at;
    this.#fitted = undefined;
    panel.showEntry(this.#entries, at, this.#removed.length > 0);
    this.#isVacant = true;
    const model =
      this.#models.get(entry.id) ?? (await this.#build(entry.about ? entry.id : await shelf.read(entry.id)));
    this.#models.set(entry.id, model);
    this.#fitted = model;
    const report = model.report();
    this.#isVacant = Boolean(report.flaw);
    if (!report.flaw) this.#screen.wear(model);
    if (!entry.about) panel.showAbout(report);
    panel.showReport(report);
  }

  /** A model with its corrections. @param {string | ModelFile[]} source a built-in hero's id, or files */
  async #build(source) {
    // Only a new player's hero comes with the first part of the wasm.
    if (source !== this.#entries[0].id) await this.#deferred.fetchSoon();
    const model = typeof source === "string" ? Model.builtIn(source) : await buildModel(source, panel.showProgress);
    this.#choices.fit(model);
    return model;
  }

  /** @type {(id: string, model: Model | undefined) => void} */
  #keep(id, model) {
    const old = this.#models.get(id);
    if (old === this.#fitted) this.#fitted = undefined;
    old?.free();
    if (model) this.#models.set(id, model);
    else this.#models.delete(id);
  }

  /** @param {(model: Model) => void} change */
  #refit(change) {
    this.#enqueue(async () => {
      const [model, entry] = [this.#fitted, this.#entries[this.#at]];
      if (!model) return;
      const before = model.report();
      try {
        change(model);
      } catch (error) {
        panel.showFitting(before);
        throw error;
      }
      const report = model.report();
      const { draft } = entry;
      if (draft && !report.flaw) {
        entry.draft = undefined;
        return this.#shelve(entry, this.#at, draft);
      }
      if (!report.flaw) this.#screen.wear(model);
      if (Boolean(report.flaw) === Boolean(before.flaw)) panel.showFitting(report);
      else await this.#wear(this.#at);
      this.#remember();
    });
  }

  #remember() {
    if (!this.#fitted || this.#entries[this.#at].draft || this.#choices.choose(this.#fitted) || this.#hasWarned) return;
    this.#hasWarned = true;
    panel.showProblem(UNSAVED);
  }
}
