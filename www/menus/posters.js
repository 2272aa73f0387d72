// The stages' posters, each of which has its hour under its name until there is a best to put there.

import { write } from "../page.js";

/** @param {import("../pkg/headwater.js").Listed[]} bests of each mode, the unassisted first */
export function showPosters(bests) {
  for (const poster of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#stages .poster"))) {
    const best = bests.find(({ mode, isOtherRules }) => mode === poster.dataset.stage && !isOtherRules);
    const caption = /** @type {HTMLElement} */ (poster.querySelector("small"));
    caption.dataset.hour ??= caption.textContent ?? "";
    write(caption, best ? `${best.assisted ? "Assisted" : "Best"} ${best.result.toLowerCase()}` : caption.dataset.hour);
  }
}
