// Chooses the language, and fetches its catalogue.

import { notify } from "../page.js";
import { retellMarkup } from "./markup.js";
import { LANGUAGES, language, t, useCatalogue } from "./words.js";

const FILES = import.meta.glob(["./*/*.json", "!./*/en.json"], {
  eager: true,
  query: "?url&no-inline",
  import: "default",
});

/** The title needs only the page's own words. */
let sections = ["page"];
/** The latest language that was asked for, and the work of changing to it. */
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

/** Fetches the module's words too, now and for any later language. */
export function fetchAllWords() {
  const isDue = sections.length === 1 && wanted.tag !== "en";
  sections = ["page", "module"];
  if (isDue) wanted.work = wanted.work.then(() => changeTo(wanted.tag));
  return wanted.work;
}

/** @param {string} tag */
async function changeTo(tag) {
  const read = async (/** @type {string} */ section) => {
    const address = FILES[`./${section}/${tag}.json`];
    return address ? (await fetch(String(address))).json() : {};
  };
  try {
    const [page, module = {}] = await Promise.all(sections.map(read));
    if (tag !== wanted.tag) return;
    useCatalogue(tag, { page, module });
  } catch {
    if (tag === wanted.tag) wanted = { tag: language(), work: Promise.resolve() };
    return void notify(t("That language did not load. Check your connection, and choose it again."));
  }
  document.documentElement.lang = tag;
  retellMarkup();
  document.dispatchEvent(new Event("languagechange"));
}
