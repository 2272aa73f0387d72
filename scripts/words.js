// `npm run words`: writes the English catalogue from the source, and says what each of the others lacks or no longer needs.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { needPackages } from "./lib/tools.js";

needPackages();
const [{ CATALOGUES, findMessages }, { LANGUAGES }] = [
  await import("./lib/messages.js"),
  await import("../www/words/words.js"),
];
const found = Object.entries(findMessages());

for (const tag of Object.keys(LANGUAGES)) {
  const path = join(CATALOGUES, `${tag}.json`);
  const old = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  const known = new Map(Object.entries({ ...old.page, ...old.module }));
  const section = (/** @type {Map<string, string>} */ messages) => {
    const pairs = [...messages.keys()].map((english) => [english, tag === "en" ? english : known.get(english)]);
    for (const [english, translation] of pairs)
      if (!translation) console.log(`${tag} lacks ${JSON.stringify(english)}, of ${messages.get(english)}`);
    return Object.fromEntries(pairs);
  };
  const catalogue = Object.fromEntries(found.map(([name, messages]) => [name, section(messages)]));
  const unused = [...known.keys()].filter((english) => found.every(([, messages]) => !messages.has(english)));
  for (const english of tag === "en" ? [] : unused) console.log(`${tag} drops ${JSON.stringify(english)}`);
  writeFileSync(path, `${JSON.stringify(catalogue, null, 2)}\n`);
}
