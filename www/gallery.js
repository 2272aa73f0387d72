import { TICK } from "./clock.js";
import { fromAddress } from "./failure.js";
import * as page from "./page.js";

/**
 * Puts one model on a turntable.
 * @param {import("./display.js").Display} display
 * @param {string} name
 * @param {number | undefined} tick the moment to hold
 * @returns {(seconds: number) => void} draws a frame
 */
export function showGallery(display, name, tick) {
  fromAddress(() => display.screen.exhibit(name));
  document.documentElement.dataset.gallery = "";
  let time = (tick ?? 0) * TICK;
  return (seconds) => {
    if (tick === undefined) time += seconds;
    if (display.fit() || tick === undefined) display.screen.drawExhibit(time);
    page.showState("playing");
  };
}
