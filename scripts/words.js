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
  const pathOf = (/** @type {string} */ section) => join(CATALOGUES, section, `${tag}.json`);
  const stored = found.map(([section]) => pathOf(section)).filter(existsSync);
  // A message may move from one section to the other.
  const known = new Map(stored.flatMap((path) => Object.entries(JSON.parse(readFileSync(path, "utf8")))));
  for (const [section, messages] of found) {
    const pairs = [...messages.keys()].map((english) => [english, tag === "en" ? english : known.get(english)]);
    for (const [english] of pairs.filter(([, translation]) => !translation))
      console.log(`${section}/${tag}.json lacks ${JSON.stringify(english)}, of ${messages.get(english)}`);
    writeFileSync(pathOf(section), `${JSON.stringify(Object.fromEntries(pairs), null, 2)}\n`);
  }
  const unused = [...known.keys()].filter((english) => found.every(([, messages]) => !messages.has(english)));
  for (const english of tag === "en" ? [] : unused) console.log(`${tag} drops ${JSON.stringify(english)}`);
}
