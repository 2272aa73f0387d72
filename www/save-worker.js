// Reads or writes one save, off the page's thread and in a module of its own, whose memory goes when it ends.

import init, { readSave, writeSave } from "./pkg/importer.js";

addEventListener("message", async ({ data }) => {
  if (!(await init().catch(reportError))) return;
  try {
    const isFile = data instanceof Blob;
    const made = isFile ? readSave(new Uint8Array(await data.arrayBuffer())) : writeSave(data);
    postMessage({ made: isFile ? made : new Blob([made]) });
  } catch (error) {
    // A wasm trap has no message that a player could use.
    postMessage({ problem: error instanceof Error && !(error instanceof WebAssembly.RuntimeError) && error.message });
  }
});
