// Fetches and starts the game's WebAssembly, and moves the loading bar as it comes.
// It is in two parts (scripts/lib/split.js), of which the title needs only the first.

import { Failure } from "./failure.js";
import { element } from "./page.js";
import init, { expectDeferred } from "./pkg/headwater.js";
import { msg, t } from "./words/words.js";

const FIRST = new URL("./pkg/first.wasm", import.meta.url);
const REST = new URL("./pkg/rest.wasm", import.meta.url);
/** The loading bar. The build gives it each part's size, as a host that compresses a file does not say. */
const bar = /** @type {HTMLProgressElement} */ (element("loaded"));
const { dataset } = document.documentElement;

/**
 * Starts the first part, or both.
 * @param {boolean} isWhole
 */
export async function loadGame(isWhole) {
  if (isWhole) bar.max += Number(bar.dataset.rest);
  try {
    const [first, compiled] = await Promise.all([
      init({ module_or_path: download(FIRST) }),
      isWhole && WebAssembly.compileStreaming(download(REST)),
    ]);
    const deferred = new DeferredModule(/** @type {WebAssembly.ModuleImports} */ (/** @type {unknown} */ (first)));
    if (compiled) await deferred.start(compiled);
    else expectDeferred(deferred);
    return deferred;
  } catch (error) {
    throw failure(error);
  }
}

/** The second part. Starting it fills a table of the first, and doing so twice does no harm. */
export class DeferredModule {
  #imports;
  /** @type {Promise<void> | undefined} */
  #coming;

  /** @param {WebAssembly.ModuleImports} first */
  constructor(first) {
    this.#imports = { first };
  }

  get hasStarted() {
    return "whole" in dataset;
  }

  /** @param {WebAssembly.Module} module */
  async start(module) {
    await WebAssembly.instantiate(module, this.#imports);
    dataset.whole = "";
  }

  /** Fetches it, unless it has come or is on its way. After a failure, the next call tries again. */
  fetchSoon() {
    this.#coming ??= this.#fetch().catch((error) => {
      this.#coming = undefined;
      throw failure(error);
    });
    return this.#coming;
  }

  async #fetch() {
    if (this.hasStarted) return;
    Object.assign(bar, { value: 0, max: Number(bar.dataset.rest) });
    await this.start(await WebAssembly.compileStreaming(download(REST)));
  }

  /**
   * A program has called into the rest through the page's hooks. A call cannot wait for a promise, so this blocks.
   * After a failure, the next call tries again.
   */
  fetchNow() {
    if (this.hasStarted) return;
    try {
      const request = new XMLHttpRequest();
      request.open("GET", REST, false);
      // A request that blocks gives only text. In this encoding the low byte of each character is the file's.
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      if (request.status !== 200) throw new Error(`the server answered ${request.status}`);
      const bytes = Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
      new WebAssembly.Instance(new WebAssembly.Module(bytes), this.#imports);
      dataset.whole = "";
    } catch (error) {
      throw failure(error);
    }
  }
}

/** A response that can be compiled as it arrives, whatever type the host gave it. @param {URL} file */
async function download(file) {
  const { ok, status, body } = await fetch(file);
  if (!ok || !body) throw new Error(`the server answered ${status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter), { headers: { "content-type": "application/wasm" } });
}

/** @param {unknown} error */
function failure(error) {
  return new Failure(
    t("The game's WebAssembly file did not load ({why}).", {
      why: error instanceof Error ? error.message : `${error}`,
    }),
    msg("Check your connection and restart, or try a newer browser."),
  );
}
