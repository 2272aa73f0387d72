// The wardrobe's part of the page. Names from a player's file are set as text, never as markup.

import { element, make, mark, write } from "./page.js";

/** @import { Report } from "./pkg/headwater.js" */

/**
 * @typedef {object} Actions
 * @property {(slot: string, node?: number) => void} assign
 * @property {(part: number, isShown: boolean) => void} show
 * @property {() => void} swapSides
 * @property {() => void} resetBones
 * @property {() => void} undo
 */

/** @param {Actions} actions */
export function onActions({ assign, show, swapSides, resetBones, undo }) {
  element("fitting").addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) assign(target.name, target.value ? Number(target.value) : undefined);
    if (target instanceof HTMLInputElement) show(Number(target.name), target.checked);
  });
  for (const [id, act] of Object.entries({ "swap-sides": swapSides, "reset-bones": resetBones, unremove: undo }))
    element(id).addEventListener("click", () => act());
}

/**
 * Uses `aria-disabled`, so that a disabled button keeps its place and the menu's selection.
 * @type {(id: string, can: boolean) => void}
 */
const allow = (id, can) => mark(element(id), "aria-disabled", String(!can));

/**
 * @param {import("./wardrobe.js").Entry[]} entries
 * @param {number} at
 * @param {boolean} canUndo
 */
export function showEntry(entries, at, canUndo) {
  const { name, about } = entries[at];
  write("hero-name", name);
  element("hero-name").classList.toggle("own", !about);
  write("hero-about", about ?? "");
  element("hero-dots").replaceChildren(...entries.map((_, i) => make("i", { className: i === at ? "at" : "" })));
  element("removal").classList.toggle("shown", canUndo || entries.some((entry) => !entry.about));
  allow("remove", !about);
  allow("unremove", canUndo);
  for (const id of ["bones", "parts"]) element(id).replaceChildren();
  element("amiss").hidden = true;
}

/** What is said of an imported hero. @param {Report} report */
export function showAbout({ flaw, triangles }) {
  write(
    "hero-about",
    flaw
      ? "Yours, once it has its bones. Until then, your last hero runs."
      : `Yours, in ${triangles.toLocaleString("en")} triangles.`,
  );
}

/** @param {Report} report */
export function showReport(report) {
  element("warnings").replaceChildren(...report.warnings.map((warning) => make("li", {}, warning)));
  Object.assign(element("amiss"), { hidden: report.warnings.length === 0, open: report.warnings.length > 0 });
  const slot = (/** @type {Report["bones"][number]} */ { slot, label, isNeeded }) => {
    const options = report.nodes.map(({ node, name }) => new Option(name, String(node)));
    const none = isNeeded && !report.flaw ? [] : [new Option("none", "")];
    return make("label", {}, label, make("select", { name: slot }, ...none, ...options));
  };
  element("bones").replaceChildren(...report.bones.map(slot));
  element("parts").replaceChildren(
    ...report.parts.map(({ part, name }) =>
      make("label", {}, make("input", { type: "checkbox", name: String(part) }), name),
    ),
  );
  element("parts-list").hidden = Boolean(report.flaw);
  if (report.flaw) Object.assign(element("bones-list"), { open: true });
  showFitting(report);
}

/** @param {Report} report */
export function showFitting({ bones, parts, flaw, isCorrected }) {
  for (const [i, select] of element("bones").querySelectorAll("select").entries())
    select.value = String(bones[i].node ?? "");
  for (const [i, box] of element("parts").querySelectorAll("input").entries()) box.checked = parts[i].isShown;
  allow("reset-bones", isCorrected);
  if (flaw) showProblem(`${flaw} Or choose its bones here.`);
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
