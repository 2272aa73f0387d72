// The heroes on offer, the one that is worn, and keeping both between visits.

import { notify } from "../page.js";
import { Choices, Model } from "../pkg/headwater.js";
import { shelf, storage } from "../storage.js";
import { msg, t, told } from "../words/words.js";
import { asAdditions, buildModel, DAMAGED, joined, readFiles } from "./importer.js";
import { showChart } from "./joints.js";
import { showClips } from "./outfit.js";
import * as panel from "./panel.js";
import { updatedFiles } from "./updates.js";

/** @import { ModelFile } from "../pkg/headwater.js" */
/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} name
 * @property {string} [about] only a built-in hero has one
 * @property {number} [added]
 * @property {boolean} [isDraft] whether it is a refused skeleton, which is stored once it is given its bones
 * @property {ModelFile[]} [files] held here for as long as they are not stored
 */

const UNSAVED = msg("This browser's storage is blocked or full, so this lasts only until the page closes.");

/** The imported heroes, or none if the browser refuses. @returns {Promise<Entry[]>} */
export const listShelved = () => shelf.list().catch(() => []);

/** @type {(entry: Entry) => Promise<ModelFile[]>} */
const filesOf = async (entry) => entry.files ?? shelf.read(entry.id);

export class Wardrobe {
  #screen;
  #deferred;
  #choices = new Choices(storage);
  /** @type {Entry[]} */
  #entries = Model.builtIns().filter((hero) => !hero.isGift);
  #at = 0;
  /** Those that have been worn in this visit, by id. @type {Map<string, Model>} */
  #models = new Map();
  /** The model that Bones and Parts show. @type {Model | undefined} */
  #fitted;
  #isVacant = false;
  /** Those that were removed in this visit, the last on top. @type {{ entry: Entry, at: number, files: ModelFile[] }[]} */
  #removed = [];
  /** Changes are queued, so that a slow import cannot overtake a later choice. */
  #queue = Promise.resolve();
  #hasWarned = false;

  /**
   * @param {import("../pkg/headwater.js").Screen} screen
   * @param {import("../loader.js").DeferredModule} deferred
   */
  constructor(screen, deferred) {
    this.#screen = screen;
    this.#deferred = deferred;
    panel.onActions({
      assign: (slot, node) => this.#refit((model) => model.assign(slot, node)),
      show: (part, isShown) => this.#refit((model) => model.show(part, isShown)),
      pick: (part) => this.#fitted && deferred.hasStarted && screen.pick(this.#fitted, part),
      giveTexture: (part, file) => this.#enqueue(() => this.#giveTexture(part, file)),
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
    this.#admit([wanted, this.#choices.chosen()]);
    this.#entries.push(...shelved.filter(({ id }) => this.#entries.every((entry) => entry.id !== id)));
    const ids = this.#entries.map((entry) => entry.id);
    const chosen = [wanted, this.#choices.chosen()].map((id) => ids.indexOf(id ?? "")).find((at) => at >= 0);
    await this.#enqueue(() => this.#wear(chosen ?? 0));
    if (this.#fitted && !this.#fitted.report().flaw) return;
    notify(t("{name} could not be opened.", { name: this.#entries[this.#at].name }));
    await this.#enqueue(() => this.#wear(0));
  }

  /** Offers the built-in heroes that the valley has given. @param {string[]} ids */
  admit(ids) {
    this.#enqueue(async () => {
      if (this.#admit(ids)) panel.showEntry(this.#entries, this.#at, this.#removed.length > 0);
    });
  }

  /** Returns whether any was new. @param {(string | null | undefined)[]} ids */
  #admit(ids) {
    const isDue = (/** @type {Entry} */ { id }) => ids.includes(id) && this.#entries.every((entry) => entry.id !== id);
    const [due, worn] = [Model.builtIns().filter(isDue), this.#entries[this.#at]];
    this.#entries.splice(this.#entries.filter((entry) => entry.about).length, 0, ...due);
    this.#at = this.#entries.indexOf(worn);
    return due.length > 0;
  }

  /** Writes the panel again, in another language. */
  retell() {
    this.#enqueue(() => this.#wear(this.#at, true));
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
      await panel.showProgress(0.05, t("Reading"));
      const files = await readFiles(await dropped);
      const model = await this.#build(files).catch(async (error) => {
        const additions = this.#entries[this.#at].about ? undefined : await asAdditions(files).catch(() => undefined);
        if (additions) return this.#extend(additions);
        if (files.length === 1 && !error.message.includes(files[0].name))
          error.message = t("{subject}: {problem}", { subject: files[0].name, problem: told(error.message) });
        throw error;
      });
      if (!model || (await this.#update(model, files))) return;
      const { id, name, flaw } = model.report();
      this.#keep(id, model);
      await this.#shelve({ id, name, added: Date.now(), isDraft: Boolean(flaw) }, this.#entries.length, files);
    });
  }

  /** Whether the hero that is shown is the player's own. */
  get isOwn() {
    return !this.#entries[this.#at].about;
  }

  /** @param {string} name for the imported hero that is shown; empty for the one that it came with */
  rename(name) {
    this.#refit((model) => model.rename(name));
  }

  /**
   * Puts on a stored hero whose `model` has been dropped again, with any textures that it lacked. Returns whether it did:
   * as many textures, but others, make another hero.
   * @param {Model} model
   * @param {ModelFile[]} dropped
   */
  async #update(model, dropped) {
    const { id, textures } = model.report();
    const alike = this.#entries.filter((entry) => !entry.about && this.#choices.isSame(entry.id, model));
    const entry = alike.find((entry) => entry.id === id) ?? alike[0];
    if (!entry) return false;
    const [files, had] = [updatedFiles(await filesOf(entry), dropped), (await this.#modelOf(entry)).report().textures];
    const updated = files && (await this.#build(files, entry.id));
    if (updated && updated.report().textures > had) {
      await this.#replace(entry, updated, files);
    } else {
      updated?.free();
      if (files && textures === had) return false;
      await this.#shelve(entry, 0, await filesOf(entry));
    }
    model.free();
    return true;
  }

  /** Adds clips or images to the hero that is shown, and has it dance the last clip. @param {ModelFile[]} additions */
  async #extend(additions) {
    const entry = this.#entries[this.#at];
    const [files, before] = [joined(await filesOf(entry), additions), (await this.#modelOf(entry)).report()];
    const model = await this.#build(files, entry.id);
    const { clips, textures, warnings } = model.report();
    const clip = clips.find((name) => !before.clips.includes(name));
    try {
      const isUsed = textures > before.textures || warnings.length < before.warnings.length;
      if (!isUsed && !additions.some(({ name }) => name.startsWith("*")))
        throw new Error(
          t("{name} asks for no image of that name. To give it to a part, open Parts.", { name: before.name }),
        );
      if (clip) model.chooseClip(!/idle|stand|breath/i.test(clip), clip);
    } catch (error) {
      model.free();
      throw error;
    }
    await this.#replace(entry, model, files);
    if (clip) panel.offerClip(model.report().victory === clip);
  }

  /** @type {(part: number, file: File) => Promise<void>} */
  async #giveTexture(part, file) {
    const additions = await asAdditions(await readFiles([{ path: file.name, file }]), part);
    if (!additions)
      throw new Error(t("{name} is not an image that the game can read. Use a PNG or a JPEG.", { name: file.name }));
    await this.#extend(additions);
  }

  /** Rigs the hero that is shown again. @param {import("./joints.js").Moves} moves */
  #moveJoints(moves) {
    const entry = this.#entries[this.#at];
    this.#enqueue(async () => {
      if (entry !== this.#entries[this.#at]) return;
      const model = await this.#build(await filesOf(entry), entry.id, JSON.stringify(moves));
      const { flaw } = model.report();
      if (flaw) model.free();
      else this.#keep(entry.id, model);
      await this.#wear(this.#at, true);
      this.#remember();
      if (flaw) panel.showProblem(t("A person's joint could not be there, so it has gone back."));
    });
  }

  /** @type {(entry: Entry, model: Model, files: ModelFile[]) => Promise<void>} */
  #replace(entry, model, files) {
    this.#keep(entry.id, model);
    return this.#shelve(entry, 0, files);
  }

  /** Removes the imported model that is shown. Its corrections stay, and its files are held for an undo. */
  remove() {
    this.#enqueue(async () => {
      const [at, entry] = [this.#at, this.#entries[this.#at]];
      if (!entry.about) {
        const files = await filesOf(entry);
        await shelf.remove(entry.id).catch((error) => entry.files ?? Promise.reject(error));
        this.#removed.push({ entry, at, files });
        this.#entries.splice(at, 1);
        // A built-in hero, so that a second press finds nothing to remove.
        await this.#wear(this.#entries.filter((other) => other.about).length - 1);
        this.#remember();
      }
      const last = this.#removed.at(-1);
      if (last)
        panel.showProblem(
          t("{name} is removed. Undo brings it back, until the page closes.", { name: last.entry.name }),
        );
    });
  }

  #undo() {
    this.#enqueue(async () => {
      const last = this.#removed.at(-1);
      if (!last) return;
      const { entry, at, files } = last;
      this.#removed.pop();
      await this.#shelve(entry, at, files);
    });
  }

  /**
   * Lists a hero, stores its files unless it is a draft, and puts it on.
   * @param {Entry} entry
   * @param {number} at its place, if it has none yet
   * @param {ModelFile[]} files
   */
  async #shelve(entry, at, files) {
    const { id, name, added, isDraft } = entry;
    if (this.#entries.every((other) => other.id !== id)) this.#entries.splice(at, 0, entry);
    const place = this.#entries.findIndex((other) => other.id === id);
    this.#entries[place].files = files;
    if (isDraft) return this.#wear(place);
    await panel.showProgress(1, t("Saving"));
    const isKept = await shelf.add(id, name, files, added).then(Boolean, () => false);
    if (isKept) this.#entries[place].files = undefined;
    await this.#wear(place);
    if (isKept) this.#remember();
    else panel.showProblem(t(UNSAVED));
  }

  /** @param {() => Promise<void>} change */
  #enqueue(change) {
    this.#queue = this.#queue
      .then(() => panel.showProblem(""))
      .then(change)
      .catch((error) => panel.showProblem(told(error instanceof WebAssembly.RuntimeError ? DAMAGED : error.message)))
      .finally(panel.hideProgress);
    return this.#queue;
  }

  /**
   * @param {number} at
   * @param {boolean} [isSame] whether it is only a new version of the hero that is on
   */
  async #wear(at, isSame) {
    const entry = this.#entries[at];
    // Even if it will not open, the player can move past it or remove it.
    this.#at = at;
    this.#fitted = undefined;
    panel.showEntry(this.#entries, at, this.#removed.length > 0);
    this.#isVacant = true;
    const model = await this.#modelOf(entry);
    this.#fitted = model;
    const report = model.report();
    this.#isVacant = Boolean(report.flaw);
    entry.name = report.name;
    if (!report.flaw) this.#screen.wear(model, isSame);
    if (!entry.about) panel.showAbout(report);
    panel.showReport(report);
    showClips(report, (isVictory, name) => this.#refit((model) => model.chooseClip(isVictory, name)));
    showChart(report.chart, (moves) => this.#moveJoints(moves));
    if (!isSame) panel.openList(report);
  }

  /** @param {Entry} entry */
  async #modelOf(entry) {
    const model =
      this.#models.get(entry.id) ?? (await this.#build(entry.about ? entry.id : await filesOf(entry), entry.id));
    this.#models.set(entry.id, model);
    return model;
  }

  /**
   * A model with its corrections.
   * @param {string | ModelFile[]} source a built-in hero's id, or files
   * @param {string} [id] if it has one already
   * @param {string} [moves] of its joints, in place of those that are saved
   * @returns {Promise<Model>}
   */
  async #build(source, id, moves) {
    // Only a new player's hero comes with the first part of the wasm.
    if (source !== this.#entries[0].id) await this.#deferred.fetchSoon();
    const model =
      typeof source === "string"
        ? Model.builtIn(source)
        : await buildModel(source, panel.showProgress, id, moves ?? (id && this.#choices.joints(id)));
    this.#choices.fit(model);
    if (moves) model.noteJoints(moves);
    // A hero that was removed and is dropped again still has the joints that were moved for it.
    const { id: own, chart } = model.report();
    if (id || !chart || Object.keys(chart.moves).length === 0) return model;
    model.free();
    return this.#build(source, own);
  }

  /** @type {(id: string, model: Model) => void} */
  #keep(id, model) {
    const old = this.#models.get(id);
    if (old === this.#fitted) this.#fitted = undefined;
    old?.free();
    this.#models.set(id, model);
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
      if (entry.isDraft && !report.flaw) {
        entry.isDraft = false;
        return this.#shelve(entry, this.#at, await filesOf(entry));
      }
      entry.name = report.name;
      if (!entry.about) panel.showAbout(report);
      if (!report.flaw) this.#screen.wear(model, true);
      if (Boolean(report.flaw) === Boolean(before.flaw)) panel.showFitting(report);
      else await this.#wear(this.#at);
      this.#remember();
    });
  }

  #remember() {
    if (!this.#fitted || this.#entries[this.#at].isDraft || this.#choices.choose(this.#fitted) || this.#hasWarned)
      return;
    this.#hasWarned = true;
    panel.showProblem(t(UNSAVED));
  }
}
