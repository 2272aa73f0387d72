// Reads one model's files, off the page's thread and in a module of its own, whose memory goes when it ends.

import init, { readModel, rigModel } from "./pkg/importer.js";

addEventListener("message", async ({ data: { files, isUnrigged } }) => {
  if (!(await init().catch(reportError))) return;
  try {
    const figure = (isUnrigged ? rigModel : readModel)(files);
    postMessage({ figure }, { transfer: [figure.buffer] });
  } catch (error) {
    // A wasm trap has no message that a player could use.
    postMessage({ problem: error instanceof Error && !(error instanceof WebAssembly.RuntimeError) && error.message });
  }
});
