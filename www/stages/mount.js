// Puts the stages' markup in the page, and shows that of the one being played.

import { STAGES } from "./list.js";

/** @import { Cues, Game, Records, Snapshot } from "../pkg/headwater.js" */
/**
 * @typedef {object} Hud
 * @property {(snapshot: Snapshot, cues: Cues) => void} show called for each frame that is drawn
 * @property {(game: Game) => import("../page.js").Results} results
 */
/**
 * @typedef {object} Stage
 * @property {new (records: Records, game: Game, players: number) => Hud} Hud made as the stage begins
 * @property {string} markup elements, each of which names the `slot` of index.html that it goes in
 * @property {string[]} shares the parts of the common HUD that it shows, by their `data-on`
 * @property {import("../controls/scheme.js").Scheme} scheme
 * @property {boolean} [isTunedLive] whether the Workshop plays it as its settings change, and does not show a model
 * @property {string} [debugKey] what the marks of its debug picture mean
 */

/** The bundler sees no address inside markup, so pictures are looked up here, by their paths from this folder. */
const PICTURES = import.meta.glob(["../icon.svg", "./*/*.svg"], {
  eager: true,
  query: "?no-inline",
  import: "default",
});

/** Fills the page's slots, and takes them away. Call it once. */
export function mountStages() {
  const slots = new Map([...document.querySelectorAll("slot")].map((slot) => [slot.name, slot]));
  for (const [name, { markup }] of Object.entries(STAGES)) {
    const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
    for (const image of content.querySelectorAll("img")) image.src = pictureAt(image.getAttribute("src"), name);
    for (const part of [...content.children]) {
      const slot = slots.get(part.slot);
      if (!slot) throw new Error(`The markup of the ${name} names no slot of the page: "${part.slot}"`);
      part.removeAttribute("slot");
      if (!slot.hasAttribute("data-always")) part.setAttribute("data-on", name);
      slot.before(part);
    }
  }
  for (const slot of slots.values()) slot.remove();
}

/** Hides whatever belongs only to other stages. @param {string} name */
export function showStage(name) {
  const shown = [name, ...STAGES[name].shares];
  document.documentElement.dataset.stage = name;
  for (const part of document.querySelectorAll("[data-on]"))
    part.classList.toggle("offstage", !shown.includes(part.getAttribute("data-on") ?? ""));
}

/**
 * @param {string | null} path from a stage's folder
 * @param {string} stage
 */
function pictureAt(path, stage) {
  const found = PICTURES[path?.startsWith("../../") ? path.slice(3) : `./${stage}/${path?.slice(2)}`];
  if (typeof found !== "string") throw new Error(`The markup of the ${stage} names no picture: "${path}"`);
  return found;
}
