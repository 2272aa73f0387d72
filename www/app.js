// The app's state machine: the menus, a game, its pause and its results.

import { Speaker } from "./audio/speaker.js";
import { Controls } from "./controls/controls.js";
import { Resizes } from "./controls/resize.js";
import { fromAddress } from "./failure.js";
import { onFiles, pickFiles } from "./files.js";
import { installHooks } from "./hooks.js";
import { showShrine } from "./hud/charms.js";
import { showMissions } from "./hud/debrief.js";
import { takeFiles } from "./inbox.js";
import { Backup } from "./menus/backup.js";
import * as focus from "./menus/focus.js";
import { savedNote, showJourneys } from "./menus/journeys.js";
import { labelWays, offerRules } from "./menus/labels.js";
import { showOptions } from "./menus/options.js";
import { showRecords } from "./menus/records.js";
import { Safekeeping } from "./menus/safekeeping.js";
import { Seeds } from "./menus/seeds.js";
import * as page from "./page.js";
import { freshSeed } from "./pkg/headwater.js";
import { Preferences } from "./preferences.js";
import { Replays } from "./replays/replays.js";
import { Session } from "./session.js";
import { BACKDROP, FIRST_SUBJECT, PLAYGROUND } from "./stages/list.js";
import { AlmanacScreen } from "./valley/almanac.js";
import { DailyScreen } from "./valley/daily.js";
import { Valley } from "./valley/valley.js";
import { showOutfit } from "./wardrobe/outfit.js";
import { WardrobeScreen } from "./wardrobe/screen.js";
import { adopt } from "./words/markup.js";
import { t } from "./words/words.js";

/** @import { Game } from "./pkg/headwater.js" */
/** @typedef {import("./pkg/headwater.js").Options} Mode what to play; with no seed, each game has its own */
/** @typedef {Record<string, (data?: DOMStringMap) => void>} Actions what buttons do, by their `data-action` */
/**
 * @typedef {object} Scene a menu that draws the canvas itself while it is up
 * @property {() => void} open
 * @property {() => void} shut
 * @property {(seconds: number) => void} frame
 * @property {() => void} [reclaim] takes the picture back from a scene that was over it
 * @property {(command: string) => boolean} [press] returns whether it used a press
 */
/** @typedef {import("./session.js").Terms & { isChanged?: boolean }} Terms `isChanged` marks the Workshop's settings */

export class App {
  /** What the game itself is doing. @type {"title" | "playing" | "paused" | "shrine" | "results"} */
  #state = "title";
  /** The menus that are open over that, the last on top. @type {page.Screen[]} */
  #menus = [];
  #studio;
  #wardrobe;
  /** @type {Partial<Record<page.Screen, Scene>>} */
  #scenes;
  #valley;
  #resizes = new Resizes();
  #backup;
  #safekeeping;
  #deferred;
  /** What the loading bar is up for. @type {Promise<unknown> | undefined} */
  #awaited;
  #isLent = false;
  #session;
  /** @type {Mode} */
  #mode;
  /** @type {Terms} */
  #terms = {};
  /** Once it has been opened. @type {import("./workshop/workshop.js").Workshop | undefined} */
  #workshop;

  /**
   * @param {import("./display.js").Display} display
   * @param {import("./address.js").Address} address
   * @param {import("./pkg/headwater.js").Records} records
   * @param {import("./wardrobe/wardrobe.js").Wardrobe} wardrobe
   * @param {import("./loader.js").DeferredModule} deferred
   */
  constructor(display, address, records, wardrobe, deferred) {
    const speaker = new Speaker(() => deferred.hasStarted);
    const controls = new Controls(
      page.canvas,
      (command) => this.#press(command),
      (reason) => this.pause(reason),
    );
    const preferences = new Preferences(records, { display, controls, speaker });
    this.#studio = { address, display, controls, speaker, preferences, records, deferred };
    this.#wardrobe = wardrobe;
    this.#deferred = deferred;
    this.#backup = new Backup(records, preferences, wardrobe);
    this.#safekeeping = new Safekeeping(records, this.#backup);
    this.#valley = new Valley(records, this);
    const [seeds, replays] = [new Seeds(this), new Replays(this.#studio, this)];
    const daily = new DailyScreen(records, this, (seed) => seeds.chooseMode(seed));
    const [dressing, almanac] = [new WardrobeScreen(this.#studio, wardrobe), new AlmanacScreen(this.#studio)];
    this.#scenes = { wardrobe: dressing, almanac, ...replays.scenes };
    const parts = [this.#valley, seeds, replays, daily, dressing, ...Object.values(replays.scenes)];
    Object.assign(this.#actions, ...parts.map((part) => part.actions));
    const { stage, trial, players, params, drought } = address;
    this.#mode = trial === undefined ? { stage: stage ?? BACKDROP.stage, players, params, drought } : { trial };
    this.#state = stage === null && trial === undefined ? "title" : "playing";
    this.#session = fromAddress(() => this.#newSession(address.tick !== undefined));
    if (address.tick !== undefined) this.#session.hold(address.tick);
    showJourneys(records.savedJourneys());

    installHooks(this.#studio, { game: () => this.#running.game, lend: (work) => this.#lend(work) });
    page.element("rebinding").append(controls.rebindingPanel((bindings) => preferences.change(bindings)));
    adopt(page.element("rebinding"));
    document.addEventListener("languagechange", () => {
      controls.showPrompts();
      wardrobe.retell();
      this.refresh();
    });
    focus.onChime((name) => speaker.chime(name));
    focus.onAction((data) => {
      this.#onceLoaded(() => this.#actions[data.action ?? ""](data));
      // Show the screen at once, as a second click may come before the next frame.
      this.#showScreen();
    });
    const readers = { records, backup: this.#backup, replays, wardrobe };
    onFiles((...given) =>
      this.#onceLoaded(() => page.attempt(t("Not opened"), () => takeFiles(this, readers, ...given))),
    );
    if (opener)
      deferred.fetchSoon().then(
        () => this.#safekeeping.takeOver().then(() => this.refresh()),
        () => {},
      );
    if (address.workshop !== null)
      this.openWorkshop().then((workshop) => workshop?.choose(address.workshop || FIRST_SUBJECT));
    if (address.code) seeds.offer(address.code);
    for (const leaving of ["blur", "pagehide"]) addEventListener(leaving, () => this.#session.isPlayed && this.pause());
    page.canvas.addEventListener("webglcontextlost", () => this.pause());
  }

  /** @type {Actions} */
  #actions = {
    start: ({ stage = "" } = {}) => this.play({ stage }),
    race: ({ stage = "", players = "1", rival = "0", field } = {}) =>
      this.play({ stage, players: Number(players), params: { rival: Number(rival), field: field !== undefined } }),
    again: () => this.play({ ...this.#mode, ...this.#studio.records.retry(this.#session.game) }, this.#terms),
    another: () =>
      this.play({ ...this.#mode, seed: freshSeed() }, { ...this.#terms, challenge: undefined, rival: undefined }),
    resume: () => this.#resume(),
    title: () => this.#restart("title", BACKDROP),
    leave: () => {
      const { origin } = this.#terms;
      if (origin === "workshop") return void this.openWorkshop();
      this.#actions.title();
      if (origin) this.open(origin === "daily" ? "stages" : origin);
      if (origin === "daily") this.#actions.daily();
    },
    buy: ({ choice } = {}) => {
      this.#session.pick(Number(choice));
      if (!this.game.snapshot().journey?.offer) this.#resume();
    },
    workshop: () => this.openWorkshop(),
    open: ({ menu } = {}) => this.open(/** @type {page.Screen} */ (menu)),
    back: () => this.#back(),

    export: () => this.#backup.save(),
    import: () => pickFiles("save"),
    tab: () => this.#safekeeping.openTab(),

    // Wait for any import that is under way, as that is the model that the player wants to run as.
    run: async () => {
      await this.#wardrobe.settled;
      if (this.shown !== "wardrobe") return;
      while (this.#menus.length > 0) this.#back();
      if (this.isPaused) this.#resume();
      else if (this.#state !== "results") this.play(PLAYGROUND, { origin: "wardrobe" });
    },
  };

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    const { controls, records } = this.#studio;
    controls.poll(seconds);
    if (this.#resizes.isJolted(seconds) && this.#session.isPlayed && !this.isPaused) this.pause();
    const scene = this.shown === "workshop" ? this.#workshop : this.#scenes[this.shown];
    if (scene) scene.frame(seconds);
    else if (!this.#isLent) this.#follow(this.#session.frame(seconds, this.isPaused));
    for (const news of records.takeNews()) page.announce(news);
    this.#showScreen();
    const isPlaytesting = this.shown === "workshop" && this.#workshop?.session?.isPlayed;
    controls.setScreen(isPlaytesting ? "playing" : this.shown, isPlaytesting);
  }

  /** Goes where a game has got to. @param {import("./pkg/headwater.js").Snapshot} snapshot */
  #follow({ status, journey }) {
    if (this.#session.wantsRetry && this.#menus.length === 0) return this.#actions.again();
    this.#session.wantsRetry = false;
    if (status !== "playing") {
      if (this.#state === "title") this.#replaceSession();
      else if (this.#state !== "results") this.#finish();
    } else if (journey?.offer && this.#state === "playing" && this.#session.isPlayed) {
      this.#state = "shrine";
      showShrine(journey.offer, journey.purse);
    } else if (!journey?.offer && this.#state === "shrine") {
      this.#resume();
    }
  }

  /** The game that is played, or was last. */
  get game() {
    return this.#session.game;
  }

  /** Whether a game waits for the player. */
  get isPaused() {
    return this.#state === "paused" || this.#state === "shrine";
  }

  /** The game that is running, in words for a report of a fault. */
  get whereabouts() {
    return this.#running.whereabouts;
  }

  get #running() {
    return this.#workshop?.session ?? this.#session;
  }

  /** Silences a game that cannot go on. */
  hush() {
    this.#studio.speaker.play(null);
  }

  get shown() {
    return this.#menus.at(-1) ?? this.#state;
  }

  #showScreen() {
    if (!page.show(this.shown, this.shown === "wardrobe" ? "title" : this.isPaused ? "paused" : this.#state)) return;
    if (this.shown === "paused" || this.shown === "results")
      showMissions(this.#session.isPlayed ? this.#studio.records.valley().missions : []);
    const isNoted = this.shown === "paused" && this.#session.isPlayed && this.#safekeeping.isSafe;
    page.write("saved-note", isNoted ? savedNote(this.#studio.records, this.#session.game) : "");
    if (this.shown === "paused") offerRules(this.game);
    labelWays(this.#state, this.#terms.origin);
    this.#safekeeping.offer(this.shown);
    focus.enter();
  }

  /** @param {page.Screen} menu */
  open(menu) {
    this.pause();
    if (this.shown === menu) return;
    const isOfReplay = menu === "photo" || menu === "film";
    while (!isOfReplay && ["workshop", "theatre", "photo", "share", "film"].includes(this.shown)) this.#back();
    this.#menus.push(menu);
    this.#scenes[menu]?.open();
    this.refresh();
  }

  /**
   * Shows the loading bar until some `work` is done, and then hands on what it made. Going back gives that up.
   * @template Made
   * @param {Promise<Made>} work
   * @param {(made: Made) => void} then
   */
  async wait(work, then) {
    this.open("loading");
    this.#awaited = work;
    await work.catch(() => {});
    if (this.#awaited !== work) return;
    this.#back();
    then(await work);
  }

  /** Runs `wish` once the rest of the wasm has loaded. @param {() => void} wish */
  #onceLoaded(wish) {
    if (this.#deferred.hasStarted && this.shown !== "loading") return wish();
    const advise = (/** @type {Error} */ { message }) => `${message} ${t("Check your connection, and choose again.")}`;
    this.wait(this.#deferred.fetchSoon().catch(advise), (problem) => (problem ? page.notify(problem) : wish()));
  }

  /** Opens the Workshop, which ends any game. Its code and its panel library are fetched the first time. */
  async openWorkshop() {
    const loaded = await import("./workshop/workshop.js").catch(() => {
      page.notify(t("The Workshop did not load. Check your connection, and reload the page."));
    });
    if (!loaded) return undefined;
    this.#workshop ??= new loaded.Workshop(this.#studio, ({ options, isStandard }) =>
      this.play(options, { origin: "workshop", isChanged: !isStandard }),
    );
    if (this.shown !== "workshop" && this.#state !== "title") this.#actions.title();
    this.open("workshop");
    return this.#workshop;
  }

  /** Fills the menus from what is saved. */
  refresh() {
    const { records, preferences } = this.#studio;
    if (this.shown === "options") showOptions(preferences);
    if (this.#menus.includes("stages")) this.#valley.refresh();
    if (this.shown === "wardrobe") showOutfit(records, preferences);
    if (this.shown === "records") showRecords(records, preferences);
    showJourneys(records.savedJourneys());
  }

  #back() {
    // A game that ran in the Workshop took over the screen and the controls, so start a new session.
    if (this.#shut() === "workshop") this.#replaceSession();
  }

  /** Shuts the menu on top, and returns which it was. */
  #shut() {
    const menu = this.#menus.pop();
    if (menu === "loading") this.#awaited = undefined;
    if (menu === "workshop") this.#workshop?.shut();
    if (menu) this.#scenes[menu]?.shut();
    // These show other games, or pose the hero. A photo of the paused game leaves its view as it was.
    if (["theatre", "share", "film"].includes(menu ?? "") && this.shown !== "theatre") this.#session.reclaim();
    this.#scenes[this.shown]?.reclaim?.();
    return menu;
  }

  /** Leaves the picture to some work until that is done. @type {<T>(work: () => Promise<T>) => Promise<T>} */
  async #lend(work) {
    this.pause();
    this.#isLent = true;
    return work().finally(() => {
      this.#isLent = false;
      this.#session.reclaim();
    });
  }

  /**
   * @param {Mode} mode
   * @param {Terms} [terms]
   * @param {Game} [restored] that game, already under way
   */
  play(mode, terms, restored) {
    this.#restart("playing", mode, terms, restored);
  }

  /**
   * @param {"title" | "playing"} state
   * @param {Mode} mode
   * @param {Terms} terms
   * @param {Game} [restored]
   */
  #restart(state, mode, terms = {}, restored = undefined) {
    while (this.#menus.length > 0) this.#shut();
    [this.#state, this.#mode, this.#terms] = [state, mode, terms];
    document.documentElement.classList.toggle("retuned", Boolean(terms.isChanged));
    this.#replaceSession(restored);
    this.refresh();
  }

  /** @param {Game} [restored] */
  #replaceSession(restored) {
    const old = this.#session.game;
    this.#session = this.#newSession(false, restored);
    old.free();
  }

  /**
   * @param {boolean} isHeld
   * @param {Game} [restored]
   */
  #newSession(isHeld, restored) {
    const { address } = this.#studio;
    const player = this.#state === "title" ? "backdrop" : (address.bot ?? (isHeld ? "bot" : "person"));
    const { trial, seed = address.seed ?? freshSeed() } = this.#mode;
    const terms = { ...this.#terms, rival: this.#terms.rival ?? this.#valley.pacemaker(trial) };
    return new Session(this.#studio, trial ? { trial } : { ...this.#mode, seed }, player, terms, restored);
  }

  /** @param {import("./controls/bindings.js").Command} command */
  #press(command) {
    const { speaker } = this.#studio;
    if (command === "mute") {
      speaker.muted = !speaker.muted;
      page.notify(speaker.muted ? t("Sound off") : t("Sound on"));
    } else if (this.#scenes[this.shown]?.press?.(command)) {
      this.#showScreen();
    } else if (command === "back") {
      if (this.shown !== "title") speaker.chime("back");
      if (this.#menus.length > 0) this.#back();
      else if (this.#state === "playing" || this.#state === "shrine") this.pause();
      else if (this.#state === "paused") this.#resume();
      else if (this.#state === "results") this.#actions.leave();
    } else if (this.shown === "workshop") {
      this.#workshop?.press(command);
    } else if (this.shown !== "playing") {
      // The key may come before the frame that would have put the menu up.
      this.#showScreen();
      if (command === "confirm") focus.press();
      else focus.move(command);
    }
  }

  /** @param {string} [reason] */
  pause(reason) {
    if (this.#state !== "playing" && this.#state !== "shrine") return;
    if (reason) page.notify(reason);
    this.#state = "paused";
    this.#session.bank();
    this.#studio.speaker.play(null);
  }

  #resume() {
    if (this.#studio.display.isLost) return page.notify(t("Waiting for the graphics to come back"));
    this.#studio.controls.resume();
    this.#session.easeIn();
    this.#state = "playing";
  }

  #finish() {
    this.#state = "results";
    this.#session.finish();
  }
}
