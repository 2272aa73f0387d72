// The heroes on offer, the one that is worn, and keeping both between visits.

import { buildModel, DAMAGED, readFiles } from "./importer.js";
import { notify } from "./page.js";
import { Choices, Model } from "./pkg/headwater.js";
import { shelf, storage } from "./storage.js";
import * as panel from "./wardrobe-panel.js";

/** @typedef {{ id: string, name: string, about?: string }} Entry only a built-in hero has an `about` */

const UNSAVED = "This browser's storage is blocked or full, so this lasts only until the page closes.";

/** The imported heroes, or none if the browser refuses. @returns {Promise<Entry[]>} */
export const listShelved = () => shelf.list().catch(() => []);

export class Wardrobe {
  #screen;
  #choices = new Choices(storage);
  /** @type {Entry[]} */
  #entries = Model.builtIns();
  #at = 0;
  /** Those that have been worn in this visit, by id. @type {Map<string, Model>} */
  #models = new Map();
  /** Changes take their turn, so that a slow import cannot overtake a later choice. */
  #queue = Promise.resolve();
  #hasWarned = false;

  /** @param {import("./pkg/headwater.js").Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    panel.onFitting({
      assign: (slot, node) => this.#refit((model) => model.assign(slot, node)),
      show: (part, isShown) => this.#refit((model) => model.show(part, isShown)),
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
    if (this.#models.size > 0) return;
    notify(`${this.#entries[this.#at].name} could not be opened.`);
    await this.#wear(0);
  }

  /** Resolves once every change so far is made. */
  get settled() {
    return this.#queue;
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
      const model = await buildModel(files, panel.showProgress).catch((error) => {
        if (files.length === 1 && !error.message.includes(files[0].name))
          error.message = `${files[0].name}: ${error.message}`;
        throw error;
      });
      const { id, name } = model.report();
      this.#keep(id, model);
      if (this.#entries.every((entry) => entry.id !== id)) this.#entries.push({ id, name });
      await panel.showProgress(1, "Saving");
      const isKept = await shelf.add(id, name, files).then(Boolean, () => false);
      await this.#wear(this.#entries.findIndex((entry) => entry.id === id));
      if (isKept) this.#remember();
      else panel.showProblem(UNSAVED);
    });
  }

  /** Removes the imported model that is shown. */
  remove() {
    this.#enqueue(async () => {
      const { id, about } = this.#entries[this.#at];
      if (about) return;
      await shelf.remove(id).catch(() => {});
      this.#choices.forget(id);
      this.#models.get(id)?.free();
      this.#models.delete(id);
      this.#entries.splice(this.#at, 1);
      await this.#wear(this.#at - 1);
      this.#remember();
    });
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
    panel.showEntry(this.#entries, at);
    const load = async () =>
      entry.about ? Model.builtIn(entry.id) : buildModel(await shelf.read(entry.id), panel.showProgress);
    const model = this.#models.get(entry.id) ?? this.#keep(entry.id, await load());
    this.#screen.wear(model);
    panel.showReport(model.report());
  }

  /** @type {(id: string, model: Model) => Model} */
  #keep(id, model) {
    this.#choices.fit(model);
    this.#models.get(id)?.free();
    this.#models.set(id, model);
    return model;
  }

  /** @param {(model: Model) => void} change */
  #refit(change) {
    this.#enqueue(async () => {
      const model = this.#models.get(this.#entries[this.#at].id);
      if (!model) return;
      try {
        change(model);
      } finally {
        panel.showFitting(model.report());
      }
      this.#screen.wear(model);
      this.#remember();
    });
  }

  #remember() {
    const model = this.#models.get(this.#entries[this.#at].id);
    if (!model || this.#choices.choose(model) || this.#hasWarned) return;
    this.#hasWarned = true;
    panel.showProblem(UNSAVED);
  }
}
