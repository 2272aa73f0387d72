// The screens, and what writes on them. Everything that a player typed is set as text, never as markup.

import { figure, t, told } from "./words/words.js";

/** @import { Cues } from "./pkg/headwater.js" */
/** @typedef {"loading" | "title" | "stages" | "droughts" | "daily" | "missions" | "almanac" | "replay" | "theatre" | "photo" | "share" | "film" | "rules" | "dare" | "shrine" | "races" | "journeys" | "seeds" | "letters" | "modes" | "records" | "options" | "keys" | "wardrobe" | "workshop" | "gallery" | "playing" | "paused" | "results" | "error"} Screen */

/** @typedef {{ ending: string, headline: string | number, figures: Record<string, number | string>, medals?: (string | null)[], again: string, notes?: string }} Results */
/** @typedef {{ verdict: string, remarks: string, best: string }} Standing how a game did against what was at stake */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export const canvas = /** @type {HTMLCanvasElement} */ (element("game"));

/** @param {string | number} content */
function worded(content) {
  return typeof content === "number" ? figure(Math.floor(content)) : content;
}

/**
 * @param {Element | string} where an element, or its id
 * @param {string | number} content
 */
export function write(where, content) {
  const [target, text] = [typeof where === "string" ? element(where) : where, worded(content)];
  if (target.textContent === text) return;
  // A new node would have the browser match every `:has()` above it again.
  if (text && target.childNodes.length === 1 && target.firstChild instanceof Text) target.firstChild.data = text;
  else target.textContent = text;
}

/**
 * Sets an attribute that may well have this value already, as writing it again would restyle the page.
 * @param {Element} target
 * @param {string} name
 * @param {string} value
 */
export function mark(target, name, value) {
  if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * The seed in a field. The field's limit may have cut an emoji in half.
 * @param {HTMLInputElement} field
 */
export function readSeed(field) {
  return field.value.replace(/\p{Cs}/gu, "").trim();
}

/**
 * Fills so many of a gauge's shapes.
 * @param {string} id
 * @param {number} amount
 */
export function fill(id, amount) {
  const shapes = element(id).querySelectorAll("i");
  for (const [i, shape] of shapes.entries())
    shape.style.setProperty("--full", Math.min(Math.max(amount - i, 0), 1).toFixed(2));
  const counts = { name: element(id).dataset.name ?? "", count: Math.floor(amount), all: shapes.length };
  mark(element(id), "aria-label", t("{name}: {count} of {all}", counts));
}

/**
 * Puts a screen up, and says whether it is a new one.
 * @param {Screen} screen
 * @param {Screen} state its `data-state`
 */
export function show(screen, state = screen) {
  const { dataset } = document.documentElement;
  if (dataset.screen === screen || dataset.screen === "error") return false;
  Object.assign(dataset, { screen, state });
  for (const section of document.querySelectorAll(".menu")) section.classList.toggle("up", section.id === screen);
  return true;
}

/** Fetches the posters and the lighter font, which the title does without, ahead of the screens that show them. */
export function fetchTrimmings() {
  for (const image of document.images) image.loading = "eager";
  return document.fonts.load("1em Poster");
}

/** @param {import("./failure.js").Failure} failure */
export function showFailure(failure) {
  // Show only the first failure, as the rest follow from it.
  if (document.documentElement.dataset.state === "error") return;
  write("cause", t(failure.message));
  write("advice", t(failure.advice));
  show("error");
}

/** What every stage's HUD has. @param {Cues} cues */
export function showCues(cues) {
  element("hurt").style.opacity = cues.hurt.toFixed(2);
  element("screen-fade").style.opacity = cues.screenFade.toFixed(2);
  const place = told(cues.place);
  if (element("place").textContent === place) return;
  write("place", place);
  element("place").animate({ color: ["var(--accent)", "var(--accent)", "inherit"] }, 2600);
}

/**
 * @param {Results & Standing} results
 * @param {string} seed
 * @param {string | null | undefined} code
 */
export function showResults({ verdict, remarks, notes, best, headline, figures, medals, again }, seed, code) {
  write("verdict", verdict);
  write("remarks", [remarks, notes].filter(Boolean).join("\n"));
  write("final-best", best);
  write("final-score", headline);
  write("again", again);
  write("seed", seed);
  write("challenge", code ?? "");
  const tile = (/** @type {[string, number | string]} */ [name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, worded(value)));
  element("figures").replaceChildren(...Object.entries(figures).map(tile));
  for (const [i, shown] of element("figures").querySelectorAll("div").entries())
    Object.assign(shown.dataset, { medal: medals?.[i] ?? "", name: t(medals?.[i] ?? "") });
}

/** @param {string} text a word of praise */
export function cheer(text, milliseconds = 900) {
  write("cheer", text);
  const swell = document.documentElement.classList.contains("still") ? 1 : 1.3;
  element("cheer").animate({ opacity: [1, 1, 1, 0], scale: [swell, 1, 1, 1], offset: [0, 0.12, 0.7, 1] }, milliseconds);
}

/** @param {string} text */
export function notify(text) {
  write("notice", text);
  return element("notice").animate({ opacity: [1, 1, 0], offset: [0, 0.9, 1] }, 1500 + 60 * text.length);
}

/** @type {Promise<unknown>} */
let announcing = Promise.resolve();

/** Queues a notice, which may be the module's, to show after those announced before it. @param {string} text */
export function announce(text) {
  announcing = announcing.then(() => notify(told(text)).finished);
}

/**
 * Runs `work`, and shows a notice of why if it throws.
 * @param {string} subject
 * @param {() => Promise<unknown>} work
 */
export async function attempt(subject, work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Error) || error instanceof WebAssembly.RuntimeError) throw error;
    notify(t("{subject}: {problem}", { subject, problem: told(error.message) }));
  }
}

/**
 * Offers a file to be saved.
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} type
 */
export function download(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let hasWarned = false;

/** Says, once, that nothing is being saved. */
export function warnUnsaved() {
  if (!hasWarned) notify(t("This browser's storage is blocked or full, so your progress is not saved."));
  hasWarned = true;
}

/** @param {string[]} lines */
export function showDebug(lines) {
  element("debug").hidden = false;
  write("debug", lines.join("\n"));
}
