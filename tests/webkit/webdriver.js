// WebKit's MiniBrowser, driven over the WebDriver protocol.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../../scripts/lib/server.js";

/** Milliseconds that any one wait may take. */
const PATIENCE = 90_000;

/** Repeats `attempt` until it gives something truthy. */
async function poll(attempt, what) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`Timed out on ${what}`);
}

/** Starts `driver`, which starts the browser that it came with. */
export async function openWebKit(driver) {
  const { address, close } = await listen(() => {}, 0);
  close();
  const child = spawn(driver, [`--port=${new URL(address).port}`], { stdio: "ignore" });
  process.once("exit", () => child.kill());
  child.unref();

  async function send(path, body, method = "POST") {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await poll(() => send("status", undefined, "GET").catch(() => {}), "the driver's start");
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: { timeouts: { script: PATIENCE } } } });
  const command = (name, body) => send(`session/${sessionId}/${name}`, body);
  const evaluate = (task, ...args) => command("execute/sync", { script: `return (${task})(...arguments)`, args });
  const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));

  return {
    evaluate,
    until: (task, ...args) => poll(() => evaluate(task, ...args), `${task} of ${args}`),
    goto: (url) => command("url", { url }),
    resize: (size) => command("window/rect", size),
    press: (key) => command("actions", { actions: [{ type: "key", id: "keys", actions: stroke(key) }] }),
    close: () => send(`session/${sessionId}`, undefined, "DELETE"),
  };
}
