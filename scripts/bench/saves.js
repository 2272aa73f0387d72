// The largest save, out of the page and in again. The page's own wasm memory must not grow with it.

import { withProbe } from "./browser.js";
import { report } from "./figures.js";

/** Runs in the page: stores two models of 94 MB each, which only an export reads. */
async function shelve() {
  const opening = indexedDB.open("headwater.models");
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const transaction = opening.result.transaction(["labels", "files"], "readwrite");
  for (const id of ["file-1", "file-2"]) {
    transaction.objectStore("labels").put({ format: 1, id, name: id, added: 0 }, id);
    transaction.objectStore("files").put([{ name: "large.glb", bytes: new Uint8Array(94 * 2 ** 20) }], id);
  }
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
}

await withProbe(async (open) => {
  const page = await open("stage=rooftops&quality=low&seed=bench");
  page.setDefaultTimeout(300_000);
  const memory = () => page.evaluate("probe.memory.buffer.byteLength / 2 ** 20");
  await page.evaluate(shelve);
  const [before, started] = [await memory(), performance.now()];
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.dispatchEvent("[data-action=export]", "click"),
  ]);
  const path = await download.path();
  const exported = performance.now();
  await page.setInputFiles("#backup-picker", path);
  await page.waitForFunction("document.getElementById('notice').textContent === 'Imported'", null, { polling: 50 });
  report("188 MB of models are exported in", (exported - started) / 1000, "s");
  report("and imported in", (performance.now() - exported) / 1000, "s");
  report(`wasm memory, ${before.toFixed(1)} MB before`, await memory(), "MB", Math.ceil(before) + 2);
});
