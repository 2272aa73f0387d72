// One game on the screen: its clock, its ticks, its picture and its HUD.

import { HOME } from "./audio/speaker.js";
import { Clock, TICK } from "./clock.js";
import { showCaptions } from "./hud/captions.js";
import { showCharms } from "./hud/charms.js";
import { showDebrief } from "./hud/debrief.js";
import { Errand } from "./hud/errand.js";
import { journeyResults, showJourney } from "./hud/journey.js";
import { Stakes } from "./hud/stakes.js";
import { showTally } from "./hud/tally.js";
import { TrialHud } from "./hud/trial.js";
import * as page from "./page.js";
import { Button, daily, Game, pickWord } from "./pkg/headwater.js";
import { STAGES } from "./stages/list.js";
import { showStage } from "./stages/mount.js";
import { msg, t } from "./words/words.js";

/** @import { Options, Playback, Records, Snapshot } from "./pkg/headwater.js" */
/**
 * @typedef {object} Studio what outlives any one game
 * @property {import("./address.js").Address} address
 * @property {import("./display.js").Display} display
 * @property {import("./controls/controls.js").Controls} controls
 * @property {import("./audio/speaker.js").Speaker} speaker
 * @property {import("./preferences.js").Preferences} preferences
 * @property {Records} records
 * @property {import("./loader.js").DeferredModule} deferred
 */
/** @typedef {"person" | "bot" | "expert" | "backdrop"} Player who has the controls; a backdrop is a bot's game behind a menu */
/**
 * @typedef {object} Terms what a game is played under, besides its options
 * @property {string} [challenge] the code to beat
 * @property {Playback} [rival] the replay whose ghost is raced, in place of the player's own
 * @property {"workshop" | "wardrobe" | "stages" | "daily"} [origin] the screen that it comes from, and leads back to
 * @property {string} [mission] the task that it was started for
 */

/** Ticks that the view follows before a held tick, so that its camera and body have settled. */
const RUN_UP = 120;
const GHOSTS = {
  none: "",
  same: msg("Racing your ghost"),
  older: msg("Your ghost is from older rules: a pace to beat"),
};

export class Session {
  #studio;
  #player;
  #players;
  #clock = new Clock();
  /** The share of full speed that it is played at, which never changes in mid-game. */
  #speed;
  /** Whether it counts toward the lessons, as a person's game does outside the Workshop and the playground. */
  #isSchooling = false;
  /** Only a person's game has any. @type {Stakes | undefined} */
  #stakes;
  /** Whether the game waits at the tick that the address asked for. */
  #isHeld = false;
  #drawnTick = -1;
  #stage = "";
  /** The seed and the tick, copied here as a game that has panicked cannot be asked. */
  #reached;
  #hud;
  /** @type {TrialHud | undefined} */
  #trial;
  #rival;
  #errand;
  /** The charm of the game of the day. @type {string[]} */
  #gifts = [];
  /** Whether Retry was down in the last tick. It may still be from the game before. */
  #wasRetryDown = true;
  /** Whether the player has asked for a trial to start again. */
  wantsRetry = false;

  /**
   * @param {Studio} studio
   * @param {Options} options
   * @param {Player} player
   * @param {Terms} [terms]
   * @param {Game} [restored] a game with those options that is already under way
   */
  constructor(studio, options, player, { challenge, rival, origin, mission } = {}, restored = undefined) {
    const { speed, easy } = studio.preferences.settings;
    const isPlayed = player === "person";
    this.game = restored ?? new Game({ ...options, easy: isPlayed && easy });
    document.documentElement.classList.toggle("yard", options.params?.yard === true);
    const { seed, tick, stage, trial } = this.game.snapshot();
    this.#reached = { seed, tick };
    this.#rival = rival;
    this.#studio = studio;
    this.#player = player;
    this.#players = options.players ?? 1;
    this.#speed = isPlayed ? speed : 1;
    studio.display.screen.watch(this.game);
    this.#hud = this.#enterStage(stage);
    Stakes.clear();
    TrialHud.clear();
    document.documentElement.classList.toggle("in-trial", Boolean(trial));
    this.#errand = new Errand(studio.records, mission);
    if (player === "backdrop") return;
    this.#trial = trial && new TrialHud(studio.records, this.game, trial.id);
    this.#gifts = [daily(studio.records.dayOf(this.game) ?? "")?.charm ?? []].flat();
    if (!isPlayed) return;
    studio.records.begin(this.game, speed, challenge);
    this.#stakes = new Stakes(studio.records, this.game, challenge);
    this.#isSchooling = origin !== "workshop" && origin !== "wardrobe";
    const ghost = rival ? "" : GHOSTS[studio.display.screen.loadGhost(studio.records, this.game)];
    if (ghost && !trial) page.notify(t(ghost));
    if (restored) this.easeIn();
  }

  /** Takes the picture back from a replay that had it. */
  reclaim() {
    const { display, records } = this.#studio;
    display.screen.watch(this.game);
    if (this.#rival) display.screen.race(this.#rival, this.game);
    else if (this.isPlayed) display.screen.loadGhost(records, this.game);
    display.invalidate();
  }

  /** Plays the tick that answers a shrine. @param {number} choice from 0, or one past the last for none */
  pick(choice) {
    this.game.tick(Uint32Array.of(pickWord(choice)));
    this.#studio.records.note(this.game);
  }

  /** Whether a person, and not the bot, has the controls. */
  get isPlayed() {
    return this.#player === "person";
  }

  /** Its stage, its seed and the tick that was begun last. */
  get whereabouts() {
    return `${this.#stage}, seed ${this.#reached.seed}, tick ${this.#reached.tick}`;
  }

  /** @param {number} tick which the bot plays up to */
  hold(tick) {
    const { screen } = this.#studio.display;
    this.#isHeld = true;
    for (let left = tick; left > 0; left--) {
      this.#tick();
      if (left === RUN_UP) screen.watch(this.game);
      if (left <= RUN_UP) screen.update(this.game, 1, TICK);
    }
    // The game may have ended sooner.
    this.#drawnTick = this.game.snapshot().tick;
  }

  /** Starts slowly after a pause. */
  easeIn() {
    this.#clock.easeIn();
  }

  /**
   * Plays and draws a frame.
   * @param {number} seconds since the last
   * @param {boolean} isPaused
   */
  frame(seconds, isPaused) {
    const { display, controls, address } = this.#studio;
    const [isLive, started] = [!this.#isHeld && !isPaused, performance.now()];
    if (isLive) {
      const [right, down] = controls.takeTurn(seconds);
      if (right || down) display.screen.turn(right, down);
      for (let due = this.#clock.advance(seconds * this.#speed); due > 0; due--) this.#tick();
      display.pace(seconds);
    } else if (isPaused && this.#trial) {
      this.#noteRetry(controls.words()[0]);
    }
    const [ticked, snapshot] = [performance.now(), this.game.snapshot()];
    this.#reached.tick = snapshot.tick;
    if (snapshot.stage !== this.#stage) {
      this.#noteLearnt();
      this.#hud = this.#enterStage(snapshot.stage);
    }
    // A still picture is drawn again only if something has changed it.
    if (display.fit() || isLive || snapshot.tick !== this.#drawnTick) {
      // The title compiles only what it draws with, so that it is up sooner. Play must never wait for a program.
      if (this.#player === "backdrop") display.prepareMeanwhile();
      else display.screen.prepare();
      const stats = this.#draw(snapshot, isLive);
      if (address.debug) {
        page.showDebug([
          `tick ${snapshot.tick}, ${display.quality}, ${page.canvas.width}×${page.canvas.height}`,
          `frame ${(1000 * seconds).toFixed(1)} ms: ticks ${(ticked - started).toFixed(2)}, drawing ${(performance.now() - ticked).toFixed(2)}`,
          `${stats.draws} draws, ${stats.triangles} triangles, ${stats.meshes} meshes`,
          ...[STAGES[snapshot.stage].debugKey ?? []].flat(),
        ]);
      }
    }
    return snapshot;
  }

  /** Enters what a person has done so far in the records, and returns the verdict. */
  bank() {
    return this.isPlayed ? this.#studio.records.enter(this.game) : "ordinary";
  }

  /** Enters a game that is over in the records, and fills in its results. */
  finish() {
    const { records } = this.#studio;
    const snapshot = this.game.snapshot();
    const verdict = this.bank();
    this.#noteLearnt();
    const own = snapshot.journey ? journeyResults(records, this.game) : this.#hud.results(this.game);
    const results = this.#trial?.results(snapshot, own) ?? own;
    const debrief = this.isPlayed ? records.debrief(this.game) : undefined;
    const plain = { verdict: results.ending, remarks: "", best: "" };
    const standing = this.#stakes?.judge(results.ending, verdict !== "ordinary", debrief?.isOnTarget ?? null) ?? plain;
    page.showResults({ ...results, ...standing }, snapshot.seed, this.isPlayed ? records.code(this.game) : null);
    showDebrief(debrief);
  }

  /** @param {number} word */
  #noteRetry(word) {
    const isRetryDown = (word & Button.Retry) !== 0;
    this.wantsRetry ||= Boolean(this.#trial) && this.isPlayed && isRetryDown && !this.#wasRetryDown;
    this.#wasRetryDown = isRetryDown;
  }

  #tick() {
    const { controls, display, records } = this.#studio;
    const bot = this.#player === "expert" ? "expertInput" : "botInput";
    const word = (/** @type {number} */ pressed, /** @type {number} */ player) =>
      this.isPlayed ? display.screen.steer(pressed) : this.game[bot](player);
    const words = controls.words();
    this.#noteRetry(words[0]);
    this.#reached.tick += 1;
    this.game.tick(Uint32Array.from(words, word));
    if (this.isPlayed) records.note(this.game);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} isLive
   */
  #draw(snapshot, isLive) {
    const { display, controls, speaker, preferences, address } = this.#studio;
    const passed = isLive ? this.#clock.passed : (snapshot.tick - this.#drawnTick) * TICK;
    const cues = display.screen.update(this.game, this.#isHeld ? 1 : this.#clock.between, Math.min(passed, 1));
    const isBackdrop = this.#player === "backdrop";
    this.#drawnTick = snapshot.tick;
    if (isBackdrop) speaker.playBackdrop(HOME);
    else speaker.play(isLive ? cues : null);
    if (isLive && this.isPlayed) controls.feel(snapshot, cues);
    if (preferences.settings.captions && !isBackdrop) showCaptions(cues.captions);
    page.showCues(this.#trial ? { ...cues, place: this.#trial.name } : cues);
    showJourney(snapshot);
    showTally(snapshot);
    showCharms(snapshot.journey?.charms ?? this.#gifts, cues.charms);
    this.#trial?.show(snapshot);
    this.#errand.show(snapshot.tick);
    this.#hud.show(snapshot, cues);
    return display.screen.draw(this.game, address.debug ? "debug" : isBackdrop ? "title" : "play");
  }

  /** @param {string} stage */
  #enterStage(stage) {
    const { records, controls, display } = this.#studio;
    if (this.#rival) display.screen.race(this.#rival, this.game);
    this.#stage = stage;
    showStage(stage);
    document.documentElement.classList.toggle("learnt", records.hasLearnt(this.game));
    const hud = new STAGES[stage].Hud(records, this.game, this.#players);
    controls.setStage(stage, this.#players);
    return hud;
  }

  #noteLearnt() {
    if (!this.#isSchooling) return;
    const { records, preferences } = this.#studio;
    const learnt = records.learntAfter(this.game);
    if (learnt.length > preferences.settings.learnt.length) preferences.change({ learnt });
  }
}
