// Watching a replay: its clock, scrubbing, and the free camera.

import { Clock, TICK } from "../clock.js";
import { clock } from "../hud/splits.js";
import { element, showCues, write } from "../page.js";

/** @import { Game, Playback } from "../pkg/headwater.js" */

/** The most ticks that one frame of a seek plays. */
const BUDGET = 1500;
/** A press moves this share of the replay, but at least the first and at most the second of these ticks. */
const [SKIP, SKIPS] = [1 / 20, [120, 1800]];
/** Radians that the free camera turns for a press, and for each pixel of a drag. */
const [TURN, DRAG] = [0.22, 0.008];
/** What one step of the zoom multiplies the distance by. */
const ZOOM = 1.25;

/** For each state of the camera, what its button says, and the state that that leads to. */
const CAMERAS = /** @type {const} */ ({
  game: ["Free camera", "steered"],
  steered: ["Leave it here", "free"],
  free: ["Game's camera", "game"],
});

export class Theatre {
  #studio;
  #onShut;
  /** @type {{ playback: Playback, game: Game, length: number } | undefined} */
  #show;
  #clock = new Clock();
  /** The tick that the replay is at, or is being moved to. */
  #tick = 0;
  #isSeeking = false;
  #isPaused = false;
  /** While it is steered, the directions turn the free camera, and do not choose buttons. @type {keyof typeof CAMERAS} */
  #camera = "game";
  /** Radians that the keys have asked for, and the camera has yet to turn. */
  #swing = [0, 0];

  /**
   * @param {import("../session.js").Studio} studio
   * @param {() => void} onShut told when the picture is given back
   */
  constructor(studio, onShut) {
    this.#studio = studio;
    this.#onShut = onShut;
    const [theatre, scrubber, { screen }] = [element("theatre"), element("scrubber"), studio.display];
    scrubber.parentElement?.addEventListener("turn", (event) => {
      const skip = Math.min(Math.max(SKIP * (this.#show?.length ?? 0), SKIPS[0]), SKIPS[1]);
      this.#seek(this.#tick + skip * /** @type {CustomEvent<number>} */ (event).detail);
    });
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"]))
      scrubber.addEventListener(type, ({ buttons, clientX, pointerId }) => {
        if (!buttons) return;
        const { x, width } = element("played").getBoundingClientRect();
        scrubber.setPointerCapture(pointerId);
        this.#seek(((clientX - x) / width) * (this.#show?.length ?? 0));
      });
    // A finger's events have no `movementX` in WebKit.
    let last = [0, 0];
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"]))
      theatre.addEventListener(type, ({ buttons, target, clientX, clientY }) => {
        if (buttons && target === theatre && type === "pointermove") {
          if (this.#camera === "game") this.#setCamera("free");
          screen.orbit(DRAG * (clientX - last[0]), DRAG * (clientY - last[1]), 1);
        }
        last = [clientX, clientY];
      });
    theatre.addEventListener("wheel", ({ deltaY }) => screen.orbit(0, 0, ZOOM ** Math.sign(deltaY)), { passive: true });
  }

  /** @type {import("../app.js").Actions} */
  actions = {
    hold: () => {
      if (this.#tick === this.#show?.length) this.#seek(0);
      this.#isPaused = !this.#isPaused;
    },
    camera: () => this.#setCamera(CAMERAS[this.#camera][1]),
    zoom: ({ step } = {}) => this.#studio.display.screen.orbit(0, 0, ZOOM ** Number(step)),
  };

  /** Call it before opening the screen. @param {Playback} playback */
  load(playback) {
    this.#show = { playback, game: playback.start(), length: playback.notes().length };
  }

  open() {
    this.#isPaused = false;
    this.#setCamera("game");
    this.#seek(0);
  }

  shut() {
    this.#setCamera("game");
    this.#show?.game.free();
    this.#show = undefined;
    this.#studio.speaker.play(null);
    this.#onShut();
  }

  /** Returns whether it used a press. @param {string} command */
  press(command) {
    const way = { left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1] }[command];
    if (!way || this.#camera !== "steered" || !element("camera").classList.contains("chosen")) return false;
    this.#swing = this.#swing.map((angle, i) => angle + TURN * way[i]);
    return true;
  }

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    if (!this.#show) return;
    const [{ playback, game, length }, { display, controls, speaker }] = [this.#show, this.#studio];
    const isRunning = !this.#isPaused && !this.#isSeeking;
    if (isRunning) this.#tick = Math.min(this.#tick + this.#clock.advance(seconds), length);
    const hasArrived = playback.seek(game, this.#tick, BUDGET);
    this.#isPaused ||= isRunning && this.#tick === length;
    write("replay-time", `${clock(this.#tick)} / ${clock(length)}`);
    write("hold", this.#isPaused ? "Play" : "Pause");
    element("played").style.setProperty("--full", (this.#tick / Math.max(length, 1)).toFixed(3));
    if (!hasArrived) return speaker.play(null);
    // A view only follows a game forward, so each jump gets a new one, with a moment to settle.
    if (this.#isSeeking) display.screen.watch(game);
    const passed = this.#isSeeking ? 30 * TICK : isRunning ? this.#clock.passed : 0;
    this.#isSeeking = false;

    const [look, eased] = [controls.takeTurn(seconds), this.#swing.map((angle) => angle * Math.min(10 * seconds, 1))];
    this.#swing = this.#swing.map((angle, i) => angle - eased[i]);
    display.screen.orbit(look[0] + eased[0], look[1] + eased[1], 1);
    display.pace(seconds);
    display.fit();
    display.screen.prepare();
    const cues = display.screen.update(game, this.#clock.between, passed);
    speaker.play(isRunning ? cues : null);
    showCues(isRunning ? cues : { ...cues, screenFade: 0 });
    display.screen.draw(game, "play");
  }

  /** @param {number} tick */
  #seek(tick) {
    [this.#tick, this.#isSeeking] = [Math.round(Math.min(Math.max(tick, 0), this.#show?.length ?? 0)), true];
  }

  /** @param {keyof typeof CAMERAS} camera */
  #setCamera(camera) {
    const isFree = camera !== "game";
    this.#camera = camera;
    this.#studio.display.screen.setFreeCamera(isFree);
    element("theatre").dataset.camera = camera;
    write("camera", CAMERAS[camera][0]);
    for (const button of element("theatre").querySelectorAll("[data-action=zoom]"))
      button.toggleAttribute("hidden", !isFree);
  }
}
