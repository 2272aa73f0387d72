// The wardrobe's part of the page. Names from a player's file are set as text, never as markup.

import { choose } from "../menus/focus.js";
import { element, make, mark, write } from "../page.js";
import { t, told } from "../words/words.js";

/** @import { Report } from "../pkg/headwater.js" */

/**
 * @typedef {object} Actions
 * @property {(slot: string, node?: number) => void} assign
 * @property {(part: number, isShown: boolean) => void} show
 * @property {(part?: number) => void} pick
 * @property {(part: number, file: File) => void} giveTexture
 * @property {() => void} swapSides
 * @property {() => void} resetBones
 * @property {() => void} undo
 */

/** @param {Actions} actions */
export function onActions({ assign, show, pick, giveTexture, swapSides, resetBones, undo }) {
  element("fitting").addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) assign(target.name, target.value ? Number(target.value) : undefined);
    if (target instanceof HTMLInputElement) show(Number(target.name), target.checked);
  });
  const partOf = (/** @type {Event} */ { target }) => {
    const name = target instanceof Element && target.closest(".part")?.querySelector("input")?.name;
    return name ? Number(name) : undefined;
  };
  for (const type of ["pointerover", "focusin"])
    element("wardrobe").addEventListener(type, (event) => pick(partOf(event)));
  const picker = /** @type {HTMLInputElement} */ (element("texture-picker"));
  element("parts").addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLButtonElement)) return;
    picker.name = String(partOf(event));
    picker.click();
  });
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) giveTexture(Number(picker.name), picker.files[0]);
    picker.value = "";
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
  write("hero-name", about ? told(name) : name);
  element("hero-name").classList.toggle("own", !about);
  write("hero-about", told(about ?? ""));
  element("hero-dots").replaceChildren(...entries.map((_, i) => make("i", { className: i === at ? "at" : "" })));
  element("removal").classList.toggle("shown", canUndo || entries.some((entry) => !entry.about));
  for (const id of ["remove", "rename"]) allow(id, !about);
  askName(false);
  allow("unremove", canUndo);
  for (const id of ["bones", "parts", "clip-dials"]) element(id).replaceChildren();
  for (const id of ["amiss", "credits"]) element(id).hidden = true;
}

/** Puts a field in place of the hero's name, or takes it away. Returns the field. @param {boolean} isAsked */
export function askName(isAsked) {
  const field = /** @type {HTMLInputElement} */ (element("name-field"));
  if (isAsked) field.value = element("hero-name").textContent;
  [field.hidden, element("hero-name").hidden] = [!isAsked, isAsked];
  return field;
}

/** What is said of an imported hero. @param {Report} report */
export function showAbout({ name, flaw, triangles, author, terms }) {
  write("hero-name", name);
  element("terms").replaceChildren(
    ...[author && t("By {author}", { author }), ...terms.map(told)].flatMap((it) => (it ? make("li", {}, it) : [])),
  );
  element("credits").hidden = !author && terms.length === 0;
  write(
    "hero-about",
    flaw
      ? t("Yours, once it has its bones. Until then, your last hero runs.")
      : author
        ? t("By {author}, in {triangles, number} triangles.", { author, triangles })
        : t("Yours, in {triangles, number} triangles.", { triangles }),
  );
}

/** @param {Report} report */
export function showReport(report) {
  element("warnings").replaceChildren(...report.warnings.map((warning) => make("li", {}, told(warning))));
  element("amiss").hidden = report.warnings.length === 0;
  const slot = (/** @type {Report["bones"][number]} */ { slot, label, isNeeded }) => {
    const options = report.nodes.map(({ node, name }) => new Option(name, String(node)));
    const none = isNeeded && !report.flaw ? [] : [new Option(t("none"), "")];
    return make("label", {}, t(label), make("select", { name: slot }, ...none, ...options));
  };
  element("bones").replaceChildren(...report.bones.map(slot));
  element("parts").replaceChildren(
    ...report.parts.map(({ part, name, takesTexture }) => {
      const label = make("label", {}, make("input", { type: "checkbox", name: String(part) }), name);
      const give = make("button", { type: "button", title: t("Give this part a texture") }, t("Texture"));
      return make("div", { className: "part" }, label, ...(takesTexture ? [give] : []));
    }),
  );
  element("parts-list").hidden = Boolean(report.flaw);
  showFitting(report);
}

/** Chooses the dial of a clip that has just been added, so that the hero plays it. @param {boolean} isVictory */
export function offerClip(isVictory) {
  Object.assign(element("outfit"), { open: true });
  choose(element("clip-dials").children[Number(isVictory)].querySelector("button") ?? undefined);
}

/** Opens the list that a hero that has just been put on needs, or the outfit if none is open. @param {Report} report */
export function openList({ flaw, warnings }) {
  const isAnyOpen = element("fitting").querySelector("details[open]:not([hidden])");
  const id = flaw ? "bones-list" : warnings.length > 0 ? "amiss" : !isAnyOpen && "outfit";
  if (id) Object.assign(element(id), { open: true });
}

/** @param {Report} report */
export function showFitting({ bones, parts, flaw, isCorrected }) {
  for (const [i, select] of element("bones").querySelectorAll("select").entries())
    select.value = String(bones[i].node ?? "");
  for (const [i, box] of element("parts").querySelectorAll("input").entries()) box.checked = parts[i].isShown;
  allow("reset-bones", isCorrected);
  if (flaw) showProblem(`${told(flaw)} ${t("Or choose its bones here.")}`);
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
