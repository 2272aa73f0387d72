// Everything that is saved, out to one file and in again.

import { download, element, notify } from "../page.js";
import { shelf } from "../storage.js";
import { listShelved } from "../wardrobe.js";

/** Bytes beyond which a file is not read at all. */
const LARGEST = 256 * 2 ** 20;

export class Backup {
  #records;
  #preferences;
  #wardrobe;
  #picker = /** @type {HTMLInputElement} */ (element("backup-picker"));

  /**
   * @param {import("../pkg/headwater.js").Records} records
   * @param {import("../preferences.js").Preferences} preferences
   * @param {import("../wardrobe.js").Wardrobe} wardrobe
   */
  constructor(records, preferences, wardrobe) {
    this.#records = records;
    this.#preferences = preferences;
    this.#wardrobe = wardrobe;
  }

  /** Offers the file as a download. */
  async save() {
    await attempt("Nothing was exported", async () => {
      const labels = await shelf.list().catch(() => []);
      const models = await Promise.all(
        labels.map(async ({ id, name, added }) => ({ id, name, added, files: await shelf.read(id) })),
      );
      const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (this.#records.exportAll(models));
      download(`headwater-${new Date().toISOString().slice(0, 10)}.save`, bytes, "application/octet-stream");
      notify("Exported");
    });
  }

  /** Asks for a file, and merges it with what is here. @param {() => void} onDone */
  pick(onDone) {
    this.#picker.onchange = async () => {
      const [file] = this.#picker.files ?? [];
      if (file) await attempt(file.name, () => this.#load(file));
      this.#picker.value = "";
      onDone();
    };
    this.#picker.click();
  }

  /** @param {File} file */
  async #load(file) {
    if (file.size > LARGEST) throw new Error("It is over 256 MB, which is more than any save.");
    const models = this.#records.importAll(new Uint8Array(await file.arrayBuffer()));
    this.#preferences.reload();
    const kept = await Promise.allSettled(
      models.map(({ id, name, files, added }) => shelf.add(id, name, files, added)),
    );
    await this.#wardrobe.open(await listShelved(), null);
    const lost = kept.some(({ status }) => status === "rejected");
    notify(lost || !this.#records.isSaved() ? "Imported, but this browser has no room to keep it all" : "Imported");
  }
}

/** @type {(subject: string, work: () => Promise<void>) => Promise<void>} */
const attempt = (subject, work) => work().catch((error) => notify(`${subject}: ${error.message}`));
