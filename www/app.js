// The way from the title to a run, its pause and its results.

import { Clock, TICK } from "./clock.js";
import { Controls } from "./controls/controls.js";
import { fromAddress } from "./failure.js";
import { HighlandsHud } from "./hud-highlands.js";
import { RiverHud } from "./hud-river.js";
import { RooftopsHud } from "./hud-rooftops.js";
import { TowerHud } from "./hud-tower.js";
import * as page from "./page.js";
import { freshSeed, Game, Records } from "./pkg/headwater.js";
import { Speaker } from "./speaker.js";
import { storage } from "./storage.js";
import { onFiles, pickFiles } from "./wardrobe-panel.js";

/** @typedef {Omit<import("./pkg/headwater.js").Options, "seed"> & { seed?: string }} Mode with no seed, each game has its own */

/** Ticks that the view follows before a held tick, so that its camera and body have settled. */
const RUN_UP = 120;
/** What is behind the title, and what Enter starts. @type {Mode} */
const ROOFTOPS = { stage: "rooftops" };

/** What the shell needs to know of each stage. A race is worth repeating, to beat its splits; an endless run is not. */
const STAGES = {
  river: { Hud: RiverHud, isRace: true },
  highlands: { Hud: HighlandsHud, isRace: true },
  rooftops: { Hud: RooftopsHud, isRace: false },
  tower: { Hud: TowerHud, isRace: false },
};

export class App {
  /** @type {page.Screen} */
  #state = "loading";
  #display;
  #address;
  #wardrobe;
  /** Seconds that the wardrobe has been up over the screen, or null while it is shut. @type {number | null} */
  #dressing = null;
  #game;
  #clock = new Clock();
  #records = new Records(storage);
  #speaker = new Speaker();
  #controls = new Controls(
    page.canvas,
    (command) => this.#press(command),
    (reason) => this.#pause(reason),
  );
  /** Whether the game waits at the tick that the address asked for. */
  #isHeld = false;
  #drawnTick = -1;
  /** @type {Mode} */
  #mode;
  #hud;
  #hasWarned = false;

  /**
   * @param {import("./display.js").Display} display
   * @param {import("./address.js").Address} address
   * @param {import("./wardrobe.js").Wardrobe} wardrobe
   */
  constructor(display, address, wardrobe) {
    this.#wardrobe = wardrobe;
    this.#display = display;
    this.#address = address;
    this.#mode = { stage: address.stage ?? ROOFTOPS.stage, players: address.players, params: address.params };
    this.#game = fromAddress(() => this.#newGame());
    this.#hud = this.#enter(address.stage === null ? "title" : "playing");
    if (address.tick !== undefined) this.#hold(address.tick);

    const app = this;
    Object.assign(window, {
      headwater: {
        get game() {
          return app.#game;
        },
        controls: this.#controls,
      },
    });
    page.onAction((data) => this.#actions[data.action ?? ""](data));
    onFiles((files) => {
      this.#openWardrobe();
      wardrobe.add(files);
    });
    addEventListener("blur", () => this.#isPlayed && this.#pause());
    page.canvas.addEventListener("webglcontextlost", () => this.#pause());
  }

  /** What each button does. @type {Record<string, (data?: DOMStringMap) => void>} */
  #actions = {
    play: () => this.#restart("playing"),
    start: ({ stage = "" } = {}) => this.#restart("playing", { stage }),
    again: () =>
      this.#restart("playing", {
        ...this.#mode,
        seed: this.#stage.isRace ? this.#game.snapshot().seed : undefined,
      }),
    another: () => this.#restart("playing", { ...this.#mode, seed: freshSeed() }),
    title: () => this.#restart("title", ROOFTOPS),
    races: () => this.#restart("races", { stage: "river" }),
    race: ({ players = "1", rival = "0" } = {}) =>
      this.#restart("playing", { stage: "river", players: Number(players), params: { rival: Number(rival) } }),
    resume: () => this.#resume(),
    wardrobe: () => this.#openWardrobe(),
    previous: () => this.#wardrobe.turn(-1),
    next: () => this.#wardrobe.turn(1),
    pick: pickFiles,
    remove: () => this.#wardrobe.remove(),
    back: () => this.#shutWardrobe(),
    // An import that is under way is what the player wants to run as.
    run: async () => {
      await this.#wardrobe.settled;
      if (this.#dressing === null) return;
      this.#shutWardrobe();
      if (this.#state === "paused" && this.#mode.stage !== "river") this.#resume();
      else this.#restart("playing", ROOFTOPS);
    },
  };

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    this.#controls.poll(seconds);
    if (this.#dressing === null) {
      this.#showGame(seconds);
    } else {
      this.#dressing += seconds;
      this.#display.pace(seconds);
      this.#display.fit();
      this.#speaker.play(this.#display.screen.drawWardrobe(this.#dressing));
    }
    page.show(this.#shown);
    this.#controls.setScreen(this.#shown);
  }

  get #stage() {
    return STAGES[/** @type {keyof typeof STAGES} */ (this.#mode.stage)];
  }

  get #shown() {
    return this.#dressing === null ? this.#state : "wardrobe";
  }

  #openWardrobe() {
    this.#pause();
    this.#dressing ??= 0;
  }

  #shutWardrobe() {
    this.#dressing = null;
    this.#display.screen.shutWardrobe();
    this.#display.invalidate();
  }

  /** @param {number} seconds since the last frame */
  #showGame(seconds) {
    const { screen } = this.#display;
    const started = performance.now();
    const isLive = !this.#isHeld && this.#state !== "paused";
    if (isLive) this.#look(seconds);
    if (isLive) for (let due = this.#clock.advance(seconds); due > 0; due--) this.#tick();
    const ticked = performance.now();

    const snapshot = this.#game.snapshot();
    if (snapshot.status !== "playing") {
      if (this.#isBackdrop) return this.#restart(this.#state);
      if (this.#state !== "results") this.#finish(snapshot);
    }
    if (isLive) this.#display.pace(seconds);
    // A still picture is drawn again only if something has changed it.
    if (this.#display.fit() || isLive || snapshot.tick !== this.#drawnTick) {
      const passed = isLive ? this.#clock.passed : (snapshot.tick - this.#drawnTick) * TICK;
      const cues = screen.update(this.#game, this.#isHeld ? 1 : this.#clock.between, Math.min(passed, 1));
      const stats = screen.draw(this.#game, this.#address.debug ? "debug" : this.#isBackdrop ? "title" : "play");
      this.#drawnTick = snapshot.tick;
      this.#speaker.play(isLive && !this.#isBackdrop ? cues : null);
      if (isLive && this.#isPlayed) this.#controls.feel(snapshot, cues);
      page.showCues(cues);
      this.#hud.show(snapshot, cues);
      if (this.#address.debug) {
        page.showDebug([
          `tick ${snapshot.tick}, ${this.#display.quality}, ${page.canvas.width}×${page.canvas.height}`,
          `frame ${(1000 * seconds).toFixed(1)} ms: ticks ${(ticked - started).toFixed(2)}, drawing ${(performance.now() - ticked).toFixed(2)}`,
          `${stats.draws} draws, ${stats.triangles} triangles, ${stats.meshes} meshes`,
        ]);
      }
    }
  }

  /** Whether a person, and not the bot, has the controls. */
  get #isPlayed() {
    return !this.#isBackdrop && !this.#address.bot && !this.#isHeld;
  }

  get #isBackdrop() {
    return this.#state === "title" || this.#state === "races";
  }

  /** @param {number} seconds since the last frame */
  #look(seconds) {
    const [right, down] = this.#controls.takeTurn(seconds);
    if (right || down) this.#display.screen.turn(right, down);
  }

  #tick() {
    const word = (/** @type {number} */ pressed, /** @type {number} */ player) =>
      this.#isPlayed ? this.#display.screen.steer(pressed) : this.#game.botInput(player);
    this.#game.tick(Uint32Array.from(this.#controls.words(), word));
  }

  #newGame() {
    return new Game({ ...this.#mode, seed: this.#mode.seed ?? this.#address.seed ?? freshSeed() });
  }

  /**
   * @param {page.Screen} state
   * @param {Mode} mode
   */
  #restart(state, mode = this.#mode) {
    this.#mode = mode;
    this.#game.free();
    this.#game = this.#newGame();
    this.#hud = this.#enter(state);
  }

  /** @param {page.Screen} state */
  #enter(state) {
    const { stage, players = 1 } = this.#mode;
    this.#state = state;
    this.#isHeld = false;
    this.#clock = new Clock();
    this.#display.screen.watch(this.#game);
    document.documentElement.dataset.stage = stage;
    const hud = new this.#stage.Hud(this.#records, this.#game, players);
    this.#controls.setStage(stage, players);
    return hud;
  }

  /** @param {number} tick which the bot plays up to */
  #hold(tick) {
    this.#isHeld = true;
    this.#drawnTick = tick;
    for (let left = tick; left > 0; left--) {
      this.#tick();
      if (left === RUN_UP) this.#display.screen.watch(this.#game);
      if (left <= RUN_UP) this.#display.screen.update(this.#game, 1, TICK);
    }
  }

  /** @param {import("./controls/bindings.js").Command} command */
  #press(command) {
    if (command === "mute") {
      this.#speaker.muted = !this.#speaker.muted;
      page.notify(this.#speaker.muted ? "Sound off" : "Sound on");
    } else if (command === "back") {
      if (this.#shown === "wardrobe") this.#shutWardrobe();
      else if (this.#state === "playing") this.#pause();
      else if (this.#state === "paused") this.#resume();
      else if (this.#state !== "title") this.#actions.title();
    } else if (command === "confirm" && this.#state !== "playing") {
      // The key may come before the frame that would have put the menu up.
      page.show(this.#shown);
      page.stepMenu(0);
    } else if (this.#shown === "wardrobe" && (command === "left" || command === "right")) {
      this.#wardrobe.turn(command === "left" ? -1 : 1);
    } else if ((this.#shown !== "results" || this.#stage.isRace) && (command === "up" || command === "down")) {
      // Not on the results of a run, where a late jump or slide would take Enter away from the retry.
      page.stepMenu(command === "up" ? -1 : 1);
    }
  }

  /** @param {string} [reason] */
  #pause(reason) {
    if (this.#state !== "playing") return;
    if (reason) page.notify(reason);
    this.#state = "paused";
    this.#speaker.play(null);
  }

  #resume() {
    if (this.#display.isLost) return page.notify("Waiting for the graphics to come back");
    this.#controls.release();
    this.#clock.easeIn();
    this.#state = "playing";
  }

  /** @param {import("./pkg/headwater.js").Snapshot} snapshot */
  #finish(snapshot) {
    this.#state = "results";
    const verdict = this.#isPlayed ? this.#records.enter(this.#game) : "ordinary";
    if (verdict === "unsaved" && !this.#hasWarned) {
      this.#hasWarned = true;
      page.notify("This browser's storage is blocked or full, so your best is not saved.");
    }
    page.showResults(this.#hud.results(this.#game, verdict !== "ordinary"), snapshot.seed);
  }
}
