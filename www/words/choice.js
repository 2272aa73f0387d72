// Chooses the language, and fetches its catalogue.

import { notify } from "../page.js";
import { retellMarkup } from "./markup.js";
import { LANGUAGES, language, t, useCatalogue } from "./words.js";

const CATALOGUES = import.meta.glob(["./*.json", "!./en.json"], {
  eager: true,
  query: "?url&no-inline",
  import: "default",
});

/** The latest that was asked for, and the work of changing to it. */
let wanted = { tag: "en", work: Promise.resolve() };

/**
 * Changes to a language, and then raises `languagechange` at the document. If that cannot be fetched, the last one stays.
 * @param {string | null} asked any tag; without one that the game has, the browser's list decides
 */
export function speak(asked) {
  const stem = (/** @type {string} */ tag) => tag.trim().toLowerCase().split(/[-_]/)[0];
  const known = (/** @type {string} */ tag) => Object.keys(LANGUAGES).find((own) => stem(own) === stem(tag));
  const tag = [asked ?? "", ...navigator.languages].map(known).find(Boolean) ?? "en";
  if (tag !== wanted.tag) wanted = { tag, work: changeTo(tag) };
  return wanted.work;
}

/** @param {string} tag */
async function changeTo(tag) {
  try {
    const address = CATALOGUES[`./${tag}.json`];
    const catalogue = await (address ? (await fetch(String(address))).json() : { page: {}, module: {} });
    if (tag !== wanted.tag) return;
    useCatalogue(tag, catalogue);
  } catch {
    if (tag === wanted.tag) wanted = { tag: language(), work: Promise.resolve() };
    return void notify(t("That language did not load. Check your connection, and choose it again."));
  }
  document.documentElement.lang = tag;
  retellMarkup();
  document.dispatchEvent(new Event("languagechange"));
}
