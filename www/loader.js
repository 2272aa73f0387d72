// Fetches and starts the game's WebAssembly, and moves the loading bar as it comes.
// It is in two parts (scripts/lib/split.js), of which the title needs only the first.

import { Failure } from "./failure.js";
import { element } from "./page.js";
import init, { expectRest } from "./pkg/headwater.js";

const FIRST = new URL("./pkg/first.wasm", import.meta.url);
const REST = new URL("./pkg/rest.wasm", import.meta.url);
/** The build gives it each part's size, as a host that compresses a file does not say. */
const bar = /** @type {HTMLProgressElement} */ (element("loaded"));

/**
 * Starts the first part, or both. Returns a function that fetches the rest in the background.
 * @param {boolean} isWhole
 */
export async function loadGame(isWhole) {
  if (isWhole) bar.max += Number(bar.dataset.rest);
  try {
    const [first, compiled] = await Promise.all([
      init({ module_or_path: download(FIRST) }),
      isWhole && WebAssembly.compileStreaming(download(REST)),
    ]);
    const rest = new Rest(/** @type {WebAssembly.ModuleImports} */ (/** @type {unknown} */ (first)));
    if (compiled) await rest.start(compiled);
    else expectRest(rest);
    return () => rest.fetchSoon();
  } catch (error) {
    throw failure(error);
  }
}

/** The second part. Starting it fills a table of the first, and doing so twice does no harm. */
class Rest {
  #imports;
  #hasStarted = false;

  /** @param {WebAssembly.ModuleImports} first */
  constructor(first) {
    this.#imports = { first };
  }

  /** @param {WebAssembly.Module} module */
  async start(module) {
    await WebAssembly.instantiate(module, this.#imports);
    this.#hasStarted = true;
  }

  /** If this fails, the title plays on, and `fetchNow` tries again. */
  async fetchSoon() {
    if (this.#hasStarted) return;
    await WebAssembly.compileStreaming(download(REST))
      .then((module) => this.start(module))
      .catch(() => {});
  }

  /** The game has called a function of the rest, and a call cannot wait for a promise, so this blocks. */
  fetchNow() {
    if (this.#hasStarted) return;
    try {
      const request = new XMLHttpRequest();
      request.open("GET", REST, false);
      // A request that blocks gives only text. In this encoding the low byte of each character is the file's.
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      if (request.status !== 200) throw new Error(`the server answered ${request.status}`);
      const bytes = Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
      new WebAssembly.Instance(new WebAssembly.Module(bytes), this.#imports);
      this.#hasStarted = true;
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
    `The game's WebAssembly file did not load (${error instanceof Error ? error.message : error}).`,
    "Check your connection and restart, or try a newer browser.",
  );
}
