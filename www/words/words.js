// The page's words in the player's language. A message is its own key: English, in ICU MessageFormat.

import { IntlMessageFormat } from "intl-messageformat";
import { matcherFor } from "./matcher.js";

/** By their tags, each with its own name for itself. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  "pt-BR": "Português",
  fr: "Français",
  de: "Deutsch",
  ru: "Русский",
  ja: "日本語",
  "zh-CN": "简体中文",
};

/** The page's own messages and the module's, each with its translation. @typedef {Record<"page" | "module", Record<string, string>>} Catalogue */

/** @param {string} tag @param {Catalogue} catalogue */
function speakerOf(tag, { page, module }) {
  return {
    tag,
    messages: new Map(Object.entries({ ...module, ...page })),
    /** @type {Map<string, IntlMessageFormat>} */
    formats: new Map(),
    numbers: new Intl.NumberFormat(tag, { maximumFractionDigits: 1 }),
    match: matcherFor(Object.keys(module)),
  };
}

let current = speakerOf("en", { page: {}, module: {} });

/** The tag of the language in use. */
export const language = () => current.tag;

/**
 * @param {string} tag
 * @param {Catalogue} catalogue
 */
export function useCatalogue(tag, catalogue) {
  current = speakerOf(tag, catalogue);
}

/** Marks a message for the catalogues, where it is only listed, and `t` is given it later. @param {string} english */
export const msg = (english) => english;

/**
 * A message of the page's.
 * @param {string} english
 * @param {Record<string, string | number>} [values] of its arguments
 * @returns {string}
 */
export function t(english, values) {
  return values ? String(formatOf(english).format(values)) : (current.messages.get(english) ?? english);
}

/**
 * A message with elements in it, as the texts and elements that it then is.
 * @param {string} english
 * @param {Node[]} nodes for its arguments 0, 1 and so on
 * @returns {(string | Node)[]}
 */
export function parts(english, nodes) {
  return nodes.length > 0 ? [formatOf(english).format(Object.fromEntries(nodes.entries()))].flat() : [t(english)];
}

/**
 * Something that the wasm module has said, which it does in English, as programs read it too.
 * @param {string} english as the module wrote it, with its values filled in
 * @returns {string}
 */
export function told(english) {
  const { messages, match } = current;
  const found = messages.has(english) ? undefined : match(english);
  if (!found) return t(english);
  const translation = t(found.message);
  const values = Object.entries(found.values).map(([name, text]) => {
    if (new RegExp(`{${name}, *(number|plural)`).test(translation)) return [name, Number(text.replaceAll(",", ""))];
    const items = text.split(", ");
    return [name, items.every((item) => messages.has(item)) ? listed(items.map(told)) : told(text)];
  });
  // A player's own text may only look like a message.
  return values.some(([, value]) => Number.isNaN(value)) ? english : t(found.message, Object.fromEntries(values));
}

/** @param {number} number to a tenth at most */
export const figure = (number) => current.numbers.format(number);

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(current.tag, { type: "conjunction", style: "narrow" }).format(items);
}

/** @param {string} english */
function formatOf(english) {
  const { formats, tag } = current;
  const format = formats.get(english) ?? new IntlMessageFormat(t(english), tag, undefined, { ignoreTag: true });
  formats.set(english, format);
  return format;
}
