import { TICK } from "./clock.js";
import { fromAddress } from "./failure.js";
import * as page from "./page.js";
import { Model } from "./pkg/headwater.js";

/**
 * Puts one model on a turntable.
 * @param {import("./display.js").Display} display
 * @param {string} name `hero` for the one that is chosen
 * @param {number | undefined} tick the moment to hold
 * @returns {(seconds: number) => void} draws a frame
 */
export function showGallery(display, name, tick) {
  const { screen } = display;
  const isHero = name === "hero" || Model.builtIns().some((hero) => hero.id === name);
  if (!isHero) fromAddress(() => screen.loadGallery(name));
  let time = (tick ?? 0) * TICK;
  return (seconds) => {
    if (tick === undefined) time += seconds;
    if (display.fit() || tick === undefined) {
      if (isHero) screen.drawWardrobe(time, false);
      else screen.drawGallery(time);
    }
    page.show("gallery", "playing");
  };
}
