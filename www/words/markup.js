// Finds the messages in markup, which is written in English, and keeps them in the player's language.

import { parts, t } from "./words.js";

const ATTRIBUTES = ["aria-label", "alt", "title", "data-about", "data-name", "data-hour"];
const UNTRANSLATED = "[translate=no], script, noscript, kbd, svg";

/** @typedef {{ element: Element, english: string, retell: () => void }} Phrase */

/** @type {Phrase[]} */
let adopted = [];

/** Translates an element and what is in it, now and at each change of language. @param {Element} root */
export function adopt(root) {
  const phrases = phrasesIn(root);
  for (const { retell } of phrases) retell();
  adopted = [...adopted.filter(({ element }) => element.isConnected), ...phrases];
}

/** Call it when the language has changed. */
export function retellMarkup() {
  for (const { retell } of adopted) retell();
}

/** @param {Element} root @returns {Phrase[]} */
export function phrasesIn(root) {
  const elements = [root, ...root.querySelectorAll("*")].filter((element) => !element.closest(UNTRANSLATED));
  return elements.flatMap((element) => [...attributesOf(element), ...textOf(element)]);
}

/** @param {Element} element */
function attributesOf(element) {
  return ATTRIBUTES.flatMap((name) => {
    const english = element.getAttribute(name);
    return english ? [{ element, english, retell: () => element.setAttribute(name, t(english)) }] : [];
  });
}

/** An element's text from its first words to its last. The elements between those are its arguments. @param {Element} element */
function textOf(element) {
  const children = [...element.childNodes];
  const isText = (/** @type {Node} */ node) => node.nodeType === node.TEXT_NODE;
  const hasWords = (/** @type {Node} */ node) => isText(node) && /\p{L}/u.test(node.textContent ?? "");
  let shown = children.slice(children.findIndex(hasWords), children.findLastIndex(hasWords) + 1);
  if (shown.length === 0) return [];
  const inner = shown.filter((node) => !isText(node));
  const whole = shown.map((node) => (isText(node) ? node.textContent : `{${inner.indexOf(node)}}`)).join("");
  const [, before, english, after] = /^(\s*)(.*?)(\s*)$/s.exec(whole) ?? [];
  const retell = () => {
    // The page may have written something else there since.
    if (shown[0].parentNode !== element) return;
    const anchor = new Text(before);
    shown[0].before(anchor);
    for (const node of shown) node.remove();
    const nodes = parts(english, inner).map((part) => (typeof part === "string" ? new Text(part) : part));
    shown = /** @type {ChildNode[]} */ ([anchor, ...nodes, new Text(after)]);
    anchor.after(...shown.slice(1));
  };
  return [{ element, english, retell }];
}
