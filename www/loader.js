// Fetches and starts the game's WebAssembly, and moves the loading bar as it comes.

import { Failure } from "./failure.js";
import { element } from "./page.js";
import init from "./pkg/headwater.js";

export async function loadGame() {
  // The build gives the bar the file's size, as a host that compresses it does not say.
  const bar = /** @type {HTMLProgressElement} */ (element("loaded"));
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  try {
    const { ok, status, body } = await fetch(new URL("./pkg/headwater_bg.wasm", import.meta.url));
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    // It is compiled as it arrives, whatever type the host gave it.
    const headers = { "content-type": "application/wasm" };
    await init({ module_or_path: new Response(body.pipeThrough(counter), { headers }) });
  } catch (error) {
    throw new Failure(
      `The game's WebAssembly file did not load (${error instanceof Error ? error.message : error}).`,
      "Check your connection and restart, or try a newer browser.",
    );
  }
}
