// Hands each file that is dropped or picked to what reads it. A game in progress is paused, never ended.

import { presetBytes, sortFiles } from "./files.js";
import { enter } from "./menus/focus.js";
import * as page from "./page.js";
import { Workbench } from "./pkg/headwater.js";
import { t } from "./words/words.js";

/**
 * @typedef {object} Readers
 * @property {import("./pkg/headwater.js").Records} records
 * @property {import("./menus/backup.js").Backup} backup
 * @property {import("./replays/replays.js").Replays} replays
 * @property {import("./wardrobe/wardrobe.js").Wardrobe} wardrobe
 */

/**
 * @param {import("./app.js").App} app
 * @param {Readers} readers
 * @param {Promise<import("./wardrobe/importer.js").Dropped[]>} files
 * @param {import("./pkg/headwater.js").FileKind} expected
 */
export async function takeFiles(app, { records, backup, replays, wardrobe }, files, expected) {
  app.pause();
  const { save, preset, replay, model } = await sortFiles(await files, expected);
  const takePreset = async (/** @type {File} */ file) => {
    if (preset.length > 1 || app.isPaused) {
      const name = Workbench.shelve(records, await presetBytes(file));
      return page.announce(t("{name} is saved among the Workshop's presets", { name }));
    }
    if (app.shown !== "workshop") Workbench.check(await presetBytes(file));
    await (await app.openWorkshop())?.import(file);
  };
  for (const { file } of save) await page.attempt(file.name, () => backup.load(file));
  for (const { file } of preset) await page.attempt(file.name, () => takePreset(file));
  for (const { file } of replay.slice(0, 1)) await page.attempt(file.name, () => replays.take(file));
  if (replay.length > 1)
    page.announce(t("One ghost is raced at a time, so only {name} was opened", { name: replay[0].file.name }));
  app.refresh();
  if (model.length === 0) return;
  app.open("wardrobe");
  enter();
  wardrobe.add(Promise.resolve(model));
}
