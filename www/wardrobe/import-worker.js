// Reads one model's files, off the page's thread and in a module of its own, whose memory goes when it ends.

import init, { additionName, readModel, rigModel } from "../pkg/importer.js";

/** @type {Record<string, (files: { name: string, bytes: Uint8Array }[], option: any) => Uint8Array | unknown[]>} */
const TASKS = { readModel, rigModel, additionNames: (files, part) => files.map((file) => additionName(file, part)) };

addEventListener("message", async ({ data: { task, files, option } }) => {
  if (!(await init().catch(reportError))) return;
  try {
    const answer = TASKS[task](files, option);
    postMessage({ answer }, { transfer: Array.isArray(answer) ? [] : [answer.buffer] });
  } catch (error) {
    // A wasm trap has no message that a player could use.
    postMessage({ problem: error instanceof Error && !(error instanceof WebAssembly.RuntimeError) && error.message });
  }
});
