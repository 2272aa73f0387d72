// A stand-in for itch.io: a page that scrolls, with a zip's files in a frame, from a deep folder of another site.

import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { listen } from "./server.js";

const FOLDER = "/html/1234567-890/";
/** @type {Record<string, string>} */
const TYPES = {
  ...{ ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".json": "application/json" },
  ...{ ".svg": "image/svg+xml", ".wasm": "application/wasm", ".woff2": "font/woff2" },
};

/**
 * Serves a zip as the host does: compressed, case-sensitive, and with 403 for what is missing.
 * @param {Uint8Array} zip
 * @param {{ width: number, height: number }} size of the frame
 */
export async function portal(zip, { width, height }) {
  const files = new Map(Object.entries(unzipSync(zip)).map(([path, bytes]) => [FOLDER + path, gzipSync(bytes)]));
  const store = await listen(({ url = "" }, response) => {
    const [path] = url.split("?");
    const headers = { "content-type": TYPES[extname(path)] ?? "text/plain", "content-encoding": "gzip" };
    if (files.has(path)) response.writeHead(200, headers).end(files.get(path));
    else response.writeHead(403).end();
  }, 0);
  const game = new URL(`${FOLDER}index.html`, store.address).href;
  const host = await listen((_, response) => {
    response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html><link rel="icon" href="data:,">
      <body style="height: 9000px; margin: 0"><h1 style="height: 30px; margin: 0">Portal</h1>
      <iframe src="${game}" width="${width}" height="${height}" allow="autoplay; fullscreen; gamepad" frameborder="0"></iframe>`);
  }, 0);
  // By another name the two are different sites, and not only different origins. A private window then blocks the frame's storage.
  const page = host.address.replace("127.0.0.1", "localhost");
  return { page, sameSitePage: host.address, game, close: () => [store, host].map((server) => server.close()) };
}
