// The label of a stored model, and its earlier formats.

/** @typedef {{ format: number, id: string, name: string, added: number }} Label */
/** @typedef {(label: any) => object} Migration gives the fields of the next format, or throws if it cannot */

/** The first is from format 1 to 2, so adding one raises the format. @type {Migration[]} */
const MIGRATIONS = [];

/** @type {(id: string, name: string, added: number) => Label} */
export const makeLabel = (id, name, added) => ({ format: MIGRATIONS.length + 1, id, name, added });

/**
 * What was stored, in today's format. Nothing, if it is damaged or newer.
 * @param {any} stored
 * @param {Migration[]} migrations
 * @returns {Label | undefined}
 */
export function readLabel(stored, migrations = MIGRATIONS) {
  const format = migrations.length + 1;
  if (!Number.isInteger(stored?.format) || stored.format < 1 || stored.format > format) return;
  try {
    return { ...migrations.slice(stored.format - 1).reduce((label, migrate) => migrate(label), stored), format };
  } catch {
    return;
  }
}
