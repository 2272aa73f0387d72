// Only under `npm run dev`: draws with each shader as it is saved.

/** @param {import("./display.js").Display} display */
export function followShaders(display) {
  import.meta.hot?.on("shaders", (/** @type {string[]} */ texts) => {
    // One that did not compile has stopped the game.
    if (document.documentElement.dataset.state === "error") return location.reload();
    display.screen.reviseShaders(texts);
    display.invalidate();
  });
  import.meta.hot?.send("shaders");
}
