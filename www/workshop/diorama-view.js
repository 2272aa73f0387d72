// A generated world on the Workshop's canvas: its orbit camera, its overlays, its figures and its plots.

import { canvas, element, make } from "../page.js";
import { Diorama } from "../pkg/headwater.js";
import { shareAt, showPlots } from "./plots.js";

/** Radians for each pixel dragged, and for each press of an arrow. */
const [DRAG, NUDGE] = [0.006, 0.25];
/** The power of e by which a pixel of the wheel zooms. */
const WHEEL = 0.0012;

export class DioramaView {
  #display;
  #speaker;
  #bench;
  #diorama;
  #notes;
  #seconds = 0;
  #listening = new AbortController();
  /** Where each finger or pointer on the picture is. @type {Map<number, number[]>} */
  #pointers = new Map();
  #arePlotsStale = true;

  /**
   * @param {import("../session.js").Studio} studio
   * @param {import("../pkg/headwater.js").Workbench} bench
   */
  constructor({ display, speaker }, bench) {
    this.#display = display;
    this.#speaker = speaker;
    this.#bench = bench;
    this.#diorama = new Diorama(display.screen, bench);
    this.#notes = this.#read();
    this.#offerOverlays();
    this.#listen();
  }

  /** Builds the world again from the bench. */
  rebuild() {
    this.#diorama.rebuild(this.#display.screen, this.#bench);
    this.#notes = this.#read();
  }

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    const display = this.#display;
    this.#seconds += seconds;
    this.#speaker.play(null);
    // Building is slow whatever the quality, so such frames are not reported to the governor.
    if (!this.#arePlotsStale && element("workshop").ariaBusy === "false") display.pace(seconds);
    const isResized = display.fit();
    element("workshop").ariaBusy = String(!this.#diorama.draw(display.screen, this.#seconds));
    if (isResized || this.#arePlotsStale) showPlots(this.#notes.plots, this.#diorama.share);
    this.#arePlotsStale = false;
  }

  /** An arrow key: across swings the camera, and up and down move it along. @type {(isAcross: boolean, step: number) => void} */
  nudge(isAcross, step) {
    if (isAcross) this.#diorama.orbit(step * NUDGE, 0, 1);
    else this.#goTo(this.#diorama.share - 0.04 * step);
  }

  free() {
    this.#listening.abort();
    this.#diorama.free();
    for (const id of ["facts", "overlays"]) element(id).replaceChildren();
    element("workshop").ariaBusy = "false";
  }

  #read() {
    const notes = this.#diorama.notes();
    element("facts").replaceChildren(...notes.facts.map((fact) => make("li", {}, fact)));
    this.#arePlotsStale = true;
    return notes;
  }

  #offerOverlays() {
    const swatch = (/** @type {string[]} */ [ink, meaning]) =>
      make("span", {}, make("i", { style: `background: ${ink}` }), meaning);
    const boxes = this.#notes.overlays.map(({ name, isOn }) =>
      Object.assign(document.createElement("input"), { type: "checkbox", name, checked: isOn }),
    );
    const switches = this.#notes.overlays.map(({ name, key }, i) =>
      make("li", {}, make("label", {}, boxes[i], name), make("small", {}, ...key.map(swatch))),
    );
    element("overlays").replaceChildren(...switches);
    const choose = () => this.#diorama.setOverlays(boxes.filter((box) => box.checked).map((box) => box.name));
    for (const box of boxes) box.addEventListener("change", choose);
  }

  #listen() {
    const options = { signal: this.#listening.signal };
    const press = (/** @type {PointerEvent} */ event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    };
    const wheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      this.#diorama.orbit(0, 0, Math.exp(WHEEL * event.deltaY * (event.deltaMode ? 30 : 1)));
    };
    const recentre = () => {
      this.#diorama.recentre();
      this.#arePlotsStale = true;
    };
    const scrub = (/** @type {PointerEvent} */ event) => event.buttons && this.#goTo(shareAt(event));
    canvas.addEventListener("pointerdown", press, options);
    canvas.addEventListener("pointermove", (event) => this.#drag(event), options);
    canvas.addEventListener("lostpointercapture", (event) => this.#pointers.delete(event.pointerId), options);
    canvas.addEventListener("wheel", wheel, { ...options, passive: false });
    canvas.addEventListener("dblclick", recentre, options);
    element("plots").addEventListener("pointerdown", scrub, options);
    element("plots").addEventListener("pointermove", scrub, options);
  }

  /** One pointer swings the camera, and two pinch. @param {PointerEvent} event */
  #drag({ pointerId, clientX, clientY }) {
    const from = this.#pointers.get(pointerId);
    if (!from) return;
    const other = [...this.#pointers.values()].find((place) => place !== from);
    const gap = (/** @type {number[]} */ [x, y]) => (other ? Math.hypot(x - other[0], y - other[1]) + 1 : 1);
    if (other) this.#diorama.orbit(0, 0, gap(from) / gap([clientX, clientY]));
    else this.#diorama.orbit((from[0] - clientX) * DRAG, (clientY - from[1]) * DRAG, 1);
    this.#pointers.set(pointerId, [clientX, clientY]);
  }

  /** @param {number | undefined} share */
  #goTo(share) {
    if (share !== undefined) this.#diorama.share = share;
    this.#arePlotsStale = true;
  }
}
