// Importing a model, from its bytes to a bound body, through both modules.

import { dummy, statue } from "../lib/dummy.js";
import { loadPackage } from "../lib/site.js";
import { milliseconds, report } from "./figures.js";

const [{ Model }, { readModel, rigModel }] = [await loadPackage(), await loadPackage("importer")];

for (const triangles of [50_000, 500_000]) {
  const files = [{ name: "dummy.glb", bytes: dummy({ triangles }) }];
  const [first, ...later] = Array.from({ length: 4 }, () => milliseconds(() => new Model(readModel(files)).free()));
  const name = `${new Model(readModel(files)).report().triangles} triangles`;
  report(`${name}, the first time`, first, "ms");
  report(`${name}, later`, Math.min(...later), "ms");
}

// The page reads such a model twice: once to find that it has no skeleton.
const files = [{ name: "statue.obj", bytes: statue(50_000) }];
const rigging = milliseconds(() => readModel(files) && new Model(rigModel(files)).free());
report("an OBJ of 50,000 triangles, read and rigged", rigging, "ms", 5000);
