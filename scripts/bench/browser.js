// The release zip in headless Chromium, with frames that come when they are asked for, and counts of what WebGL is told.

import { launch } from "../lib/chrome.js";
import { zipSite } from "../lib/itch.js";
import { portal } from "../lib/portal.js";

/** Runs in the page, and leaves `window.probe`. */
function install() {
  const gl = WebGL2RenderingContext.prototype;
  let [now, waiting] = [0, []];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const probe = {
    /** Whether draws reach the software rasteriser, which takes a hundred times as long as a GPU. */
    isRasterised: false,
    /** The one pass that does so, if not all. */
    only: undefined,
    ...{ draws: 0, triangles: 0, compiled: 0, objects: 0 },
    /** The pixels that screen-space passes shade, over the canvas's, and each pass's draws and triangles. */
    ...{ screens: 0, passes: {} },
    /** Plays a frame of so many ticks, and returns the milliseconds that the page spent on it. */
    frame(ticks) {
      Object.assign(probe, { draws: 0, triangles: 0, screens: 0, passes: {} });
      now += (ticks * 1000) / 60 + 1e-6;
      const [due, started] = [waiting, performance.now()];
      waiting = [];
      for (const callback of due) callback(now);
      return performance.now() - started;
    },
    /** Waits until what has been submitted is drawn. */
    finish() {
      const context = document.getElementById("game").getContext("webgl2");
      context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    },
  };
  const watch = (name, note) => {
    const call = gl[name];
    gl[name] = function (...args) {
      return note(args) === false ? undefined : call.apply(this, args);
    };
  };
  // A program's first define is its name. Those that are not named here draw the opaque scene.
  const SCREEN_SPACE = ["OCCLUSION", "SHAFTS", "BLUR", "BLOOM", "COMPOSITE"];
  const PASSES = [...SCREEN_SPACE, "SHADOW", "GRASS", "SKY", "WATER", "TRANSLUCENT", "SPRITE", "PRECIPITATION"];
  let [pass, area] = ["", 0];
  watch("shaderSource", ([shader, text]) => Object.assign(shader, { name: /#define (\w+)/.exec(text)[1] }));
  watch("attachShader", ([program, { name }]) =>
    Object.assign(program, { pass: PASSES.includes(name) ? name : "OPAQUE" }),
  );
  watch("useProgram", ([program]) => (pass = program?.pass));
  watch("viewport", ([, , width, height]) => (area = width * height));
  // Where each call has its count of corners, and of copies.
  const calls = { drawArrays: [2], drawArraysInstanced: [2, 3], drawElements: [1], drawElementsInstanced: [1, 4] };
  for (const [name, [corners, copies]] of Object.entries(calls)) {
    watch(name, (args) => {
      probe.passes[pass] ??= { draws: 0, triangles: 0 };
      for (const counts of [probe, probe.passes[pass]]) {
        counts.draws += 1;
        counts.triangles += Math.floor(args[corners] / 3) * (args[copies] ?? 1);
      }
      if (SCREEN_SPACE.includes(pass)) probe.screens += area / (innerWidth * innerHeight);
      return probe.isRasterised && (probe.only ?? pass) === pass;
    });
  }
  for (const name of ["clear", "blitFramebuffer"]) watch(name, () => probe.isRasterised);
  watch("compileShader", () => probe.compiled++);
  for (const kind of ["Buffer", "Texture", "VertexArray", "Framebuffer", "Renderbuffer", "Program"]) {
    watch(`create${kind}`, () => probe.objects++);
    watch(`delete${kind}`, () => probe.objects--);
  }
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const started = await instantiate(...args);
    probe.memory = started.instance.exports.memory;
    return started;
  };
  Object.assign(window, { probe });
}

/**
 * Runs `work` with a browser and the hosted game's address.
 * @param {(open: (query: string) => Promise<import("@playwright/test").Page>) => Promise<void>} work
 */
export async function withProbe(work) {
  const [site, browser] = [await portal(zipSite(), { width: 0, height: 0 }), await launch()];
  await work(async (query) => {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    await page.addInitScript(install);
    await page.goto(`${site.game}?${query}`);
    await page.waitForFunction("window.headwater", null, { polling: 50, timeout: 120_000 });
    return page;
  });
  await browser.close();
  site.close();
}
