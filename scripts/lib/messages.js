// Finds every message that a player can read, in the page's scripts and markup and in the module's source.

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { parseHTML } from "linkedom";
import { phrasesIn } from "../../www/words/markup.js";
import { ROOT } from "./run.js";

export const CATALOGUES = join(ROOT, "www", "words");

/** The files of src/ in which every text that starts with a capital is for the player. */
const TABLES = [
  "art/heroes/mod",
  "modes/(almanac|modifiers|trials|journey/view/summit)",
  "profile/(goals|mission_table|rewards)",
  "stages/(highlands|tower)/view/guide",
  "stages/river/view/(country|mod)",
  "stages/rooftops/(art/districts|view/tips)",
];
/** Those in which every text of several words is. */
const PROSE = [
  "avatar/(character|matching/check|rigging/\\w+|import/(?!fbx/transform|naming)[\\w/]+)",
  "files/(mod|save|text)",
  "game/replay",
  "profile/(archive|code|following|outcome|preset|shelf|valley|workbench)",
];
/** Those in which only some are. @type {[string, RegExp][]} */
const MIXED = [
  ["stages/river/sim/course/events/mod", /^[A-Z](?!.*\.$)/],
  ["web/(model|workbench)", /^That /],
];
/** What those rules would take that is not for the player. */
const NOISE =
  /^(\\|Bip01|Kaydara|Only a game|whirlpool cave|\{indent|\{stem|params has|a preset$|a whole number|text of)|^[ ;]| $/;

/** @typedef {Map<string, string>} Found each message, with the first file that has it */

/** @returns {Record<"page" | "module", Found>} */
export function findMessages() {
  const [page, module] = [new Map(), new Map()];
  const note = (/** @type {Found} */ found, /** @type {string} */ file, /** @type {string[]} */ messages) => {
    for (const message of messages) if (!found.has(message)) found.set(message, file);
  };
  for (const [file, text] of sources("src", /(?<!tests)\.rs$/)) note(module, file, inRust(file, text));
  for (const [file, text] of sources("www", /^(?!pkg).*\.js$/)) note(page, file, inScript(text));
  for (const [file, text] of sources("www", /\.html$/)) note(page, file, inMarkup(text));
  for (const message of module.keys()) page.delete(message);
  return { page, module };
}

/** @type {(folder: string, pattern: RegExp) => [string, string][]} */
function sources(folder, pattern) {
  const names = readdirSync(join(ROOT, folder), { recursive: true }).map((name) => name.replaceAll(sep, "/"));
  const read = (/** @type {string} */ name) => readFileSync(join(ROOT, folder, name), "utf8");
  return names
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => [`${folder}/${name}`, read(name)]);
}

/** @param {string} text */
function inScript(text) {
  return [...text.matchAll(/\b(?:t|msg)\(\s*("(?:[^"\\]|\\.)+")/g)].map(([, literal]) => JSON.parse(literal));
}

/** @param {string} text */
function inMarkup(text) {
  const body = text.replace(/^.*<body>|<\/body>.*$|<\/?template[^>]*>/gs, "");
  return phrasesIn(parseHTML(`<html><body>${body}</body></html>`).document.body).map(({ english }) => english);
}

/** @type {(file: string, text: string) => string[]} */
function inRust(file, text) {
  const is = (/** @type {string} */ path) => new RegExp(`^src/${path}\\.rs$`).test(file);
  const rule = TABLES.some(is)
    ? /^[A-Z]/
    : PROSE.some(is)
      ? /^(?=.* ).*(^|[ }])[A-Za-z]/s
      : MIXED.find(([path]) => is(path))?.[1];
  const code = text.split("\nmod tests {")[0].replace(/^\s*(\/\/|#\[).*$|'(\\.|")'/gm, "");
  const literals = [...code.matchAll(/(\w+!?\(\s*)?"((?:[^"\\]|\\.)*)"/gs)];
  const isMessage = (/** @type {string[]} */ [, call = "", literal]) =>
    call.startsWith("captioned") ||
    (rule?.test(literal) && !NOISE.test(literal) && !/^(expect|panic|unreachable)/.test(call));
  const messages = literals.filter(isMessage).map(([, , literal]) => asMessage(literal));
  // The news of a mission leaves out how it is done.
  return is("profile/mission_table") ? messages.flatMap((task) => [task, task.split(":")[0]]) : messages;
}

/** A Rust literal as a message: its escapes undone, and its arguments named or numbered, with no format. @param {string} literal */
function asMessage(literal) {
  let place = 0;
  const text = literal.replace(/\\\n\s*/g, "").replaceAll('\\"', '"');
  return text.replace(/\{(\w*)(:[^}]*)?\}/g, (_, name) => `{${name || place++}}`);
}
