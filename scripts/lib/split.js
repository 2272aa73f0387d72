// Packs wasm modules for download, and cuts the game's in two so that the title need not wait for every stage.
//
// The first part has the memory, the data and every export. A function that is put off leaves a stub there, which
// calls through a table that the rest fills as it starts. A stub has the page fetch the rest if it has not come,
// so a wrong choice here costs a wait, and never a result.

import binaryen from "binaryen";
import { bodiesOf, orderByLikeness } from "./order.js";

/**
 * The modules, types and functions of the crate that the title does not run. What only they call goes with them.
 * A method counts as its type's, wherever its `impl` is. A function that is inlined into its caller has no name to be
 * found by, so the ways into a stage's view are `#[inline(never)]`.
 */
const LATER = [
  "stages::(river|highlands|tower)",
  "stages::rooftops::view::(chaser|diorama|fixtures|gallery|pickups|RooftopsView::first_person)",
  "stages::rooftops::art::(movers|obstacles|prizes|rides|signs)",
  // The title checks the params of a saved journey before it offers to continue it.
  "modes(?!::journey::sim::params|::daily|::modifiers)",
  "(sim|view)::combat",
  "sim::settings::describe",
  "art::heroes::(badger|frog|heron|kingfisher|lantern|otter)",
  "avatar::(binding::(meshes::MeshBinder::rejoin|rig::Survey)|dance|extras|matching::shape)",
  "avatar::sway::Sway::(driven|lifted|step)",
  "render::pass::Pass::draw_layers",
  "audio::(music::(ambience|chase|dawn|home|keeper|night|noon|sunset|trial|victory)|sounds::menus|synth)",
  "game::(digest|ghost|options::Options::of_trial|playback|replay|trail::Glitter::emit|view::(gallery|workshop))",
  "game::view_settings::ViewSettings::look_freely",
  "profile::(almanac|archive|challenge|code|days|ghosts|medals|missions|preset|replays|run|shelf|valley|workbench)",
  "files::(crc|kind|save)",
];
/** A stage's simulation is played inside `Lives`. */
const IS_LATER = new RegExp(`^(sim::lives::Lives<)?(${LATER.join("|")})(::| as |>|$)`);
/**
 * The exports that the title does not call. Each is a stub itself, so that a fetch that fails throws before its object is
 * borrowed. An exception from further in would leave that borrowed for good.
 */
const LATER_EXPORTS = [
  "game_(hash|tune|level|drainEvents|expertInput|fromReplay|replay|rules)",
  "records_(almanac|checkpoint|dayOf|days|debrief|droughts|replay|replayOf|rewards|valley)",
  "records_(begin|bestFor|changeSettings|code|enter|export|goals|import|learntAfter|list|medals|note|retry|rule|savedAs|splits)",
  "screen_(drawGallery|drawWardrobe|feature|loadGallery|loadGhost|pick|race)",
  "model_(assign|chooseClip|encodedTexture|new|noteJoints|rename|resetBones|setTexture|show|swapSides)",
  "choices_(choose|isSame|joints)",
  "(diorama|playback|sample|workbench)_\\w+",
  "(marked|named)Kind|music(Answer|Beat)|menuChime|impulseResponse|readChallenge|charms|daily|trials",
];
const IS_LATER_EXPORT = new RegExp(`^(${LATER_EXPORTS.join("|")})$`);
/**
 * The exports that only programs use, of the whole module. The page's parts have neither them nor what only they call.
 * Each has a hash after its name until the module is bound.
 */
const IS_FOR_PROGRAMS = /^(bot_new|bot_input|__wbg_bot_free|contents|screen_reviseShaders)(_[0-9a-f]+)?$/;
/** Lines of text that a function needs to be put off. A shorter one saves little, and may have been merged with its like. */
const SHORTEST = 30;
/** What a function's name has besides plain paths, as in `<headwater[95e4]::game::play::Game>::hash`. */
const NOISE = /^<+|headwater\[\w+\]::|>(?=::)/g;
/** The export of `src/web/deferred.rs` that every stub calls first. */
const NEED_DEFERRED = "need_deferred";
/** The table that stubs call through, and the name under which the rest imports from the first part. */
const [TABLE, FIRST] = ["later", "first"];
const PRUNE = ["remove-unused-module-elements"];
/** The optimising passes that help a module to compress. The others make it smaller, but it compresses to more. */
const TIDY = [
  ...["duplicate-function-elimination", "coalesce-locals", "precompute", "optimize-instructions", "rse"],
  ...["remove-unused-brs", "merge-blocks", "dce", "vacuum", "remove-unused-names"],
];

/** A module without its names. @param {Uint8Array} whole */
export function pack(whole) {
  return finish(binaryen.readBinary(whole));
}

/** Both parts of a module that has its names. @param {Uint8Array} whole */
export function split(whole) {
  const [first, rest] = [binaryen.readBinary(whole), binaryen.readBinary(whole)];
  leaveOutPrograms(first);
  const stubs = makeStubs(first);
  const kept = functionsOf(first).filter(({ name }) => !stubs.includes(name));
  keepOnly(rest, stubs, kept);
  share(first, rest);
  return { first: finish(first), rest: finish(rest) };
}

/** The names of the functions that the two parts have between them. @param {Uint8Array} whole */
export function functionsOfParts(whole) {
  const module = binaryen.readBinary(whole);
  leaveOutPrograms(module);
  module.runPasses(PRUNE);
  const names = functionsOf(module).map(({ name }) => name);
  module.dispose();
  return names;
}

/**
 * Takes out what is put off. Returns the names of the stubs that are left, in the order of their table.
 * @param {binaryen.Module} module
 */
function makeStubs(module) {
  const isLater = (/** @type {binaryen.FunctionInfo} */ { name, body }) =>
    IS_LATER.test(name.replaceAll(NOISE, "")) && binaryen.emitText(body).split("\n").length >= SHORTEST;
  const later = new Set(functionsOf(module).flatMap((it) => (isLater(it) ? [it.name] : [])));
  for (const { name, value } of exportsOf(module)) if (IS_LATER_EXPORT.test(name)) later.add(value);
  for (const name of later) binaryen.Function.setBody(module.getFunction(name), module.unreachable());
  // Pruning empties a function of the compiler's table that only the rest can call, unless that table is exported.
  module.addTableExport("0", "$table");
  module.runPasses(PRUNE);
  module.removeExport("$table");

  const stubs = functionsOf(module).filter(({ name }) => later.has(name));
  const needDeferred = binaryen.getExportInfo(module.getExport(NEED_DEFERRED)).value;
  module.addTable(TABLE, stubs.length, stubs.length);
  for (const [slot, { name, params, results }] of stubs.entries()) {
    const operands = binaryen.expandType(params).map((type, i) => module.local.get(i, type));
    const call = module.call_indirect(TABLE, module.i32.const(slot), operands, params, results);
    module.removeFunction(name);
    module.addFunction(
      name,
      params,
      results,
      [],
      module.block(null, [module.call(needDeferred, [], binaryen.none), call], results),
    );
  }
  return stubs.map(({ name }) => name);
}

/**
 * Leaves the functions behind the stubs, and what only they call.
 * @param {binaryen.Module} module
 * @param {string[]} stubs
 * @param {binaryen.FunctionInfo[]} kept the first part's own, which become imports
 */
function keepOnly(module, stubs, kept) {
  for (const { name } of exportsOf(module)) module.removeExport(name);
  module.removeElementSegment(binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0)).name);
  // This is the only way to drop the data.
  module.setMemory(1, -1, null, []);
  module.addMemoryImport("0", FIRST, "memory");
  for (const { name, params, results } of kept) {
    module.removeFunction(name);
    module.addFunctionImport(name, FIRST, name, params, results);
  }
  module.addTable(TABLE, stubs.length, stubs.length);
  module.addTableImport(TABLE, FIRST, TABLE);
  module.addActiveElementSegment(TABLE, TABLE, stubs, module.i32.const(0));
  module.runPasses(PRUNE);
}

/**
 * Has the first part export all that the rest uses of it, under short names.
 * @param {binaryen.Module} first
 * @param {binaryen.Module} rest
 */
function share(first, rest) {
  let count = 0;
  const alias = () => `$${(count++).toString(36)}`;
  for (const { name, module, base, params, results } of functionsOf(rest)) {
    if (!module || !base) continue;
    // The bindings' own JavaScript reaches the rest through the first part too.
    if (module !== FIRST) first.addFunctionImport(name, module, base, params, results);
    const short = alias();
    first.addFunctionExport(name, short);
    rest.addFunctionImport(name, FIRST, short, params, results);
  }
  for (let i = 0; i < rest.getNumTables(); i++) {
    const [{ name }, short] = [binaryen.getTableInfo(rest.getTableByIndex(i)), alias()];
    first.addTableExport(name, short);
    rest.addTableImport(name, FIRST, short);
  }
  for (let i = 0; i < rest.getNumGlobals(); i++) {
    const [{ name, type, mutable }, short] = [binaryen.getGlobalInfo(rest.getGlobalByIndex(i)), alias()];
    first.addGlobalExport(name, short);
    rest.addGlobalImport(name, FIRST, short, type, mutable);
  }
}

/** @param {binaryen.Module} module */
function leaveOutPrograms(module) {
  for (const { name } of exportsOf(module)) if (IS_FOR_PROGRAMS.test(name)) module.removeExport(name);
}

/** @param {binaryen.Module} module */
function exportsOf(module) {
  return Array.from({ length: module.getNumExports() }, (_, i) => binaryen.getExportInfo(module.getExportByIndex(i)));
}

/** @param {binaryen.Module} module */
function functionsOf(module) {
  const length = module.getNumFunctions();
  return Array.from({ length }, (_, i) => binaryen.getFunctionInfo(module.getFunctionByIndex(i)));
}

/**
 * Sorts the locals by use, which makes functions more alike, and puts those that are alike together.
 * @param {binaryen.Module} module
 */
function finish(module) {
  module.runPasses([...TIDY, "reorder-locals", "reorder-functions-by-name", "strip-producers"]);
  const defined = functionsOf(module).filter((it) => !it.module);
  // Binaryen writes functions in the order in which they were added.
  for (const index of orderByLikeness(bodiesOf(module.emitBinary()))) {
    const { name, params, results, vars, body } = defined[index];
    module.removeFunction(name);
    module.addFunction(name, params, results, vars, body);
  }
  const bytes = module.emitBinary();
  module.dispose();
  if (!WebAssembly.validate(bytes)) throw new Error("A packed wasm module is not valid.");
  return bytes;
}
