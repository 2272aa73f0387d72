// Everything that is saved, out to one file and in again.

import { PREFIX } from "../identity.js";
import { attempt, download, notify } from "../page.js";
import { checkSaveSize } from "../pkg/headwater.js";
import { shelf } from "../storage.js";
import { joined } from "../wardrobe/importer.js";
import { listShelved } from "../wardrobe/wardrobe.js";
import { t } from "../words/words.js";

/** @typedef {{ entries: Record<string, string>, models: import("../pkg/headwater.js").SavedModel[] }} Contents */

export class Backup {
  #records;
  #preferences;
  #wardrobe;

  /**
   * @param {import("../pkg/headwater.js").Records} records
   * @param {import("../preferences.js").Preferences} preferences
   * @param {import("../wardrobe/wardrobe.js").Wardrobe} wardrobe
   */
  constructor(records, preferences, wardrobe) {
    this.#records = records;
    this.#preferences = preferences;
    this.#wardrobe = wardrobe;
  }

  /** Offers the file as a download. */
  save() {
    return attempt(t("Nothing was exported"), async () => {
      const file = await convert(await this.gather());
      download(`${PREFIX}-${new Date().toISOString().slice(0, 10)}.save`, file, "application/octet-stream");
      notify(t("Exported"));
    });
  }

  /** Merges a file with what is here. An error is written for the player. @param {File} file */
  async load(file) {
    checkSaveSize(file.size);
    const isKept = await this.merge(await convert(file));
    notify(isKept ? t("Imported") : t("Imported, but this browser has no room to keep it all"));
  }

  /** @returns {Promise<Contents>} */
  async gather() {
    const labels = await shelf.list().catch(() => []);
    const models = await Promise.all(
      labels.map(async ({ id, name, added }) => ({ id, name, added, files: await shelf.read(id) })),
    );
    return { entries: this.#records.export(), models };
  }

  /** Takes in what was gathered, and says whether all of it was stored. @param {Contents} contents */
  async merge({ entries, models }) {
    this.#records.import(entries);
    this.#preferences.reload();
    // A hero that is here may have been given textures or clips since.
    const store = async (/** @type {Contents["models"][number]} */ { id, name, files, added }) =>
      shelf.add(id, name, joined(files, (await shelf.read(id)) ?? []), added);
    const kept = await Promise.allSettled(models.map(store));
    await this.#wardrobe.open(await listShelved(), null);
    return this.#records.isSaved() && kept.every(({ status }) => status === "fulfilled");
  }
}

/**
 * From a file to its contents, or back.
 * @template {Blob | Contents} Given
 * @param {Given} given
 * @returns {Promise<Given extends Blob ? Contents : Blob>}
 */
function convert(given) {
  const worker = new Worker(new URL("../save-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    const fail = (/** @type {string} */ cause) => reject(new Error(cause));
    worker.onmessage = ({ data }) => (data.made ? resolve(data.made) : fail(data.problem || t("Memory ran out.")));
    worker.onerror = () => fail(t("Part of the game did not load. Check your connection, and try again."));
    worker.postMessage(given);
  }).finally(() => worker.terminate());
}
