// The catalogues against the source, and the module's English against the catalogues.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { IntlMessageFormat } from "intl-messageformat";
import { CATALOGUES, findMessages } from "../../scripts/lib/messages.js";
import { LANGUAGES, t, told, useCatalogue } from "../../www/words/words.js";

const found = findMessages();
const sectionOf = (tag, section) => JSON.parse(readFileSync(join(CATALOGUES, section, `${tag}.json`), "utf8"));
const read = (tag) => ({ page: sectionOf(tag, "page"), module: sectionOf(tag, "module") });

/** Every argument of a message, however deep, as the parser gives it. */
function argumentsOf(text, tag) {
  const within = (parts) =>
    parts.flatMap((part) => [
      ...(part.type > 0 && part.value ? [part] : []),
      ...Object.values(part.options ?? {}).flatMap(({ value }) => within(value)),
    ]);
  return within(new IntlMessageFormat(text, tag, undefined, { ignoreTag: true }).getAst());
}

const names = (parts) => [...new Set(parts.map(({ value }) => value))].sort();

for (const tag of Object.keys(LANGUAGES)) {
  test(`${tag} has no entry missing or unused: see \`npm run words\``, () => {
    for (const [section, entries] of Object.entries(read(tag)))
      assert.deepEqual(Object.keys(entries).sort(), [...found[section].keys()].sort());
  });

  test(`${tag} keeps each message's arguments, and has each plural form that it needs`, () => {
    const needed = [1, 2, 5].map((count) => new Intl.PluralRules(tag).select(count));
    for (const [english, text] of Object.values(read(tag)).flatMap(Object.entries)) {
      const parts = argumentsOf(text, tag);
      assert.deepEqual(names(parts), names(argumentsOf(english, "en")), text);
      for (const { options } of parts.filter(({ pluralType }) => pluralType === "cardinal"))
        assert.ok(
          needed.every((form) => form in options),
          text,
        );
    }
  });
}

test("what the module says is translated with its numbers, its lists and the messages inside it", () => {
  const module = {
    "{0} points": "{0, plural, one {# очко} few {# очка} other {# очков}}",
    "{amount} over your best": "лучше на {amount}",
    "It lacks {0}.": "Нет: {0}.",
    "{cause} Rig it.": "{cause} Исправьте.",
  };
  useCatalogue("ru", { page: { head: "голова", hips: "таз" }, module });
  assert.equal(told("8,332 points over your best"), "лучше на 8\u00a0332 очка");
  assert.equal(told("It lacks head, hips. Rig it."), "Нет: голова, таз. Исправьте.");
  for (const own of ["my {best} points", "constructor", "<b>'{0}'</b>", ""]) assert.equal(told(own), own);
  assert.equal(t("By {author}", { author: "{0} <i>" }), "By {0} <i>");
});

test("every message of the module's is told apart from the others, whatever fills it", () => {
  const module = Object.fromEntries([...found.module.keys()].map((english, i) => [english, `[${i}]`]));
  useCatalogue("de", { page: {}, module });
  for (const [english, mark] of Object.entries(module))
    assert.equal(told(english.replace(/\{\w+\}/g, "12")), mark, english);
});
