// The wardrobe's part of the page. Names from a player's file are set as text, never as markup.

import { droppedFiles } from "./importer.js";
import { move } from "./menus/focus.js";
import { element, make, write } from "./page.js";

/** @import { Report } from "./pkg/headwater.js" */

const picker = /** @type {HTMLInputElement} */ (element("picker"));

/**
 * @param {(files: Promise<import("./importer.js").Dropped[]>) => void} take told of each drop or pick
 * @param {(file: File) => void} takePreset told instead of a JSON file that is dropped alone
 */
export function onFiles(take, takePreset) {
  const { dataset } = document.documentElement;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dataset.dragging = "";
  });
  addEventListener("dragleave", () => delete dataset.dragging);
  addEventListener("drop", (event) => {
    // Otherwise the browser leaves the game to open the file.
    event.preventDefault();
    delete dataset.dragging;
    const [first, second] = event.dataTransfer?.files ?? [];
    if (first && !second && /\.json$/i.test(first.name)) takePreset(first);
    else if (first && event.dataTransfer) take(droppedFiles(event.dataTransfer));
  });
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])].map((file) => ({ path: file.name, file }));
    // So that picking the same file again is a change.
    picker.value = "";
    if (files.length > 0) take(Promise.resolve(files));
  });
}

export function pickFiles() {
  picker.click();
}

/** @param {{ assign(slot: string, node?: number): void, show(part: number, isShown: boolean): void }} fit */
export function onFitting(fit) {
  element("fitting").addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) fit.assign(target.name, target.value ? Number(target.value) : undefined);
    if (target instanceof HTMLInputElement) fit.show(Number(target.name), target.checked);
  });
}

/**
 * @param {import("./wardrobe.js").Entry[]} entries
 * @param {number} at
 */
export function showEntry(entries, at) {
  const { name, about } = entries[at];
  write("hero-name", name);
  write("hero-about", about ?? "");
  element("hero-dots").replaceChildren(...entries.map((_, i) => make("i", { className: i === at ? "at" : "" })));
  if (about && element("remove").classList.contains("chosen")) move("down");
  element("remove").hidden = Boolean(about);
  for (const id of ["bones", "parts"]) element(id).replaceChildren();
  element("amiss").hidden = true;
}

/** @param {Report} report */
export function showReport(report) {
  if (!element("remove").hidden) write("hero-about", `Yours, in ${report.triangles.toLocaleString("en")} triangles.`);
  element("warnings").replaceChildren(...report.warnings.map((warning) => make("li", {}, warning)));
  Object.assign(element("amiss"), { hidden: report.warnings.length === 0, open: report.warnings.length > 0 });
  const slot = (/** @type {Report["bones"][number]} */ { slot, label, isNeeded }) => {
    const options = report.nodes.map(({ node, name }) => new Option(name, String(node)));
    return make(
      "label",
      {},
      label,
      make("select", { name: slot }, ...(isNeeded ? [] : [new Option("none", "")]), ...options),
    );
  };
  element("bones").replaceChildren(...report.bones.map(slot));
  element("parts").replaceChildren(
    ...report.parts.map(({ part, name }) =>
      make("label", {}, make("input", { type: "checkbox", name: String(part) }), name),
    ),
  );
  showFitting(report);
}

/** @param {Report} report */
export function showFitting({ bones, parts }) {
  for (const [i, select] of element("bones").querySelectorAll("select").entries())
    select.value = String(bones[i].node ?? "");
  for (const [i, box] of element("parts").querySelectorAll("input").entries()) box.checked = parts[i].isShown;
}

/** @param {string} text empty for none */
export function showProblem(text) {
  write("problem", text);
}

/** @type {import("./importer.js").Progress} */
export function showProgress(share, step) {
  element("progress").hidden = false;
  write("step", step);
  element("bar").setAttribute("value", String(share));
  // Until the next frame is on screen; but a hidden tab has no frames.
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

export function hideProgress() {
  element("progress").hidden = true;
}
