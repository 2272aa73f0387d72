// Watching a replay: its clock, scrubbing, and the free camera.

import { Clock, TICK } from "../clock.js";
import { clock } from "../hud/splits.js";
import { element, showCues, write } from "../page.js";
import { Orbit } from "../share/orbit.js";
import { msg, t } from "../words/words.js";

/** @import { Game, Playback } from "../pkg/headwater.js" */

/** The most ticks that one frame of a seek plays. */
const BUDGET = 1500;
/** A press moves this share of the replay, but at least the first and at most the second of these ticks. */
const [SKIP, SKIPS] = [1 / 20, [120, 1800]];

/** For each state of the camera, what its button says, and the state that that leads to. */
const CAMERAS = /** @type {const} */ ({
  game: [msg("Free camera"), "steered"],
  steered: [msg("Leave it here"), "free"],
  free: [msg("Game's camera"), "game"],
});

export class Theatre {
  #studio;
  /** @type {{ playback: Playback, game: Game, length: number } | undefined} */
  #show;
  #clock = new Clock();
  /** The tick that the replay is at, or is being moved to. */
  #tick = 0;
  #isSeeking = false;
  #isPaused = false;
  /** While it is steered, the directions turn the free camera, and do not choose buttons. @type {keyof typeof CAMERAS} */
  #camera = "game";
  #orbit;

  /** @param {import("../session.js").Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    const scrubber = element("scrubber");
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
    this.#orbit = new Orbit(studio, element("theatre"), () => this.#camera === "game" && this.#setCamera("free"));
  }

  /** @type {import("../app.js").Actions} */
  actions = {
    hold: () => {
      if (this.#tick === this.#show?.length) this.#seek(0);
      this.#isPaused = !this.#isPaused;
    },
    camera: () => this.#setCamera(CAMERAS[this.#camera][1]),
    zoom: ({ step } = {}) => this.#orbit.nudge(0, 0, Number(step)),
  };

  /** Call it before opening the screen. @param {Playback} playback */
  load(playback) {
    this.#show = { playback, game: playback.start(), length: playback.notes().length };
  }

  /** What is being watched, and the tick that it is at. */
  get place() {
    return this.#show && { game: this.#show.game, tick: this.#tick };
  }

  /** Takes the picture back, paused, from a screen that was over this one. */
  reclaim() {
    this.#isPaused = true;
    this.#setCamera(this.#camera);
    this.#seek(this.#tick);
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
  }

  /** Returns whether it used a press. @param {string} command */
  press(command) {
    const way = { left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1] }[command];
    if (!way || this.#camera !== "steered" || !element("camera").classList.contains("chosen")) return false;
    this.#orbit.nudge(way[0], way[1], 0);
    return true;
  }

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    if (!this.#show) return;
    const [{ playback, game, length }, { display, speaker }] = [this.#show, this.#studio];
    const isRunning = !this.#isPaused && !this.#isSeeking;
    if (isRunning) this.#tick = Math.min(this.#tick + this.#clock.advance(seconds), length);
    const hasArrived = playback.seek(game, this.#tick, BUDGET);
    this.#isPaused ||= isRunning && this.#tick === length;
    write("replay-time", `${clock(this.#tick)} / ${clock(length)}`);
    write("hold", this.#isPaused ? t("Resume") : t("Pause"));
    element("played").style.setProperty("--full", (this.#tick / Math.max(length, 1)).toFixed(3));
    if (!hasArrived) return speaker.play(null);
    // A view only follows a game forward, so each jump gets a new one, with a moment to settle.
    if (this.#isSeeking) display.screen.watch(game);
    const passed = this.#isSeeking ? 30 * TICK : isRunning ? this.#clock.passed : 0;
    this.#isSeeking = false;

    this.#orbit.frame(seconds);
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
    write("camera", t(CAMERAS[camera][0]));
    for (const button of element("theatre").querySelectorAll("[data-action=zoom]"))
      button.toggleAttribute("hidden", !isFree);
  }
}
