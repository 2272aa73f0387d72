// Serves the built game. The installed `headwater` command runs this, so it uses no development tool.

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { DIST } from "./run.js";

/**
 * Answers on loopback.
 * @param {import("node:http").RequestListener} answer
 * @param {number} port 0 for any that is free
 */
export async function listen(answer, port) {
  const server = createServer(answer);
  await new Promise((resolve, reject) => {
    server.once("error", (error) => reject(new Error(`${error.message}. Set PORT to choose another.`)));
    server.listen(port, "127.0.0.1", () => resolve(undefined));
  });
  const { port: bound } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${bound}/`, close: () => server.close().closeAllConnections() };
}

/**
 * Serves dist on loopback.
 * @param {number} port 0 for any that is free
 */
export async function serve(port) {
  if (!existsSync(join(DIST, "index.html"))) throw new Error("The game has not been built. Run `npm run build`.");
  // Files are looked up at each request, so a build while it runs is served too.
  return listen(sirv(DIST, { dev: true, etag: true }), port);
}
