// The app's state machine: the menus, a game, its pause and its results.

import { Controls } from "./controls/controls.js";
import { Resizes } from "./controls/resize.js";
import { fromAddress } from "./failure.js";
import { onFiles, pickFiles, presetBytes, sortFiles } from "./files.js";
import { Backup } from "./menus/backup.js";
import * as focus from "./menus/focus.js";
import { savedNote, showJourneys } from "./menus/journeys.js";
import { showOptions } from "./menus/options.js";
import { showPosters } from "./menus/posters.js";
import { showRecords } from "./menus/records.js";
import { Safekeeping } from "./menus/safekeeping.js";
import { Seeds } from "./menus/seeds.js";
import * as page from "./page.js";
import { dailySeed, freshSeed, Records, Workbench } from "./pkg/headwater.js";
import { Preferences } from "./preferences.js";
import { Session } from "./session.js";
import { Speaker } from "./speaker.js";
import { BACKDROP, FIRST_SUBJECT, JOURNEY, PLAYGROUND } from "./stages/list.js";
import { storage } from "./storage.js";
import { showOutfit } from "./wardrobe/outfit.js";
import { WardrobeScreen } from "./wardrobe/screen.js";

/**
 * What to play. With no seed, each game has its own.
 * @typedef {Omit<import("./pkg/headwater.js").Options, "seed"> & { seed?: string }} Mode
 */

/** @typedef {import("./session.js").Terms & { isChanged?: boolean }} Terms `isChanged` marks a trial's settings */

/** Where the wardrobe's first button leads. */
const RUN_LABELS = { title: "Try it out", playing: "Try it out", paused: "Carry on", results: "Results" };

export class App {
  /** What the game itself is doing. @type {"title" | "playing" | "paused" | "results"} */
  #state = "title";
  /** The menus that are open over that, the last on top. @type {page.Screen[]} */
  #menus = [];
  #studio;
  #wardrobe;
  #wardrobeScreen;
  #seeds = new Seeds();
  #resizes = new Resizes();
  #backup;
  #safekeeping;
  #deferred;
  /** What the player has asked for, while the loading bar is up. @type {(() => void) | undefined} */
  #wish;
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
   * @param {import("./wardrobe/wardrobe.js").Wardrobe} wardrobe
   * @param {import("./loader.js").DeferredModule} deferred
   */
  constructor(display, address, wardrobe, deferred) {
    const [records, speaker] = [new Records(storage), new Speaker()];
    const controls = new Controls(
      page.canvas,
      (command) => this.#press(command),
      (reason) => this.#pause(reason),
    );
    const preferences = new Preferences(records, { display, controls, speaker });
    this.#studio = { address, display, controls, speaker, preferences, records, deferred };
    this.#wardrobe = wardrobe;
    this.#wardrobeScreen = new WardrobeScreen(this.#studio, wardrobe);
    this.#deferred = deferred;
    this.#backup = new Backup(records, preferences, wardrobe);
    this.#safekeeping = new Safekeeping(records, this.#backup);
    this.#mode = { stage: address.stage ?? BACKDROP.stage, players: address.players, params: address.params };
    this.#state = address.stage === null ? "title" : "playing";
    this.#session = fromAddress(() => this.#newSession(address.tick !== undefined));
    if (address.tick !== undefined) this.#session.hold(address.tick);
    showJourneys(records.savedJourneys());

    const app = this;
    Object.assign(window, {
      headwater: {
        get game() {
          return app.#running.game;
        },
        controls,
      },
    });
    page.element("rebinding").append(controls.rebindingPanel((bindings) => preferences.change(bindings)));
    focus.onAction((data) => {
      this.#onceLoaded(() => this.#actions[data.action ?? ""](data));
      // Show the screen at once, as a second click may come before the next frame.
      this.#showScreen();
    });
    onFiles((files, expected) => this.#onceLoaded(() => page.attempt("Not opened", () => this.#take(files, expected))));
    if (opener)
      deferred.fetchSoon().then(
        () => this.#safekeeping.takeOver().then(() => this.#refresh()),
        () => {},
      );
    if (address.workshop !== null)
      this.#openWorkshop().then((workshop) => workshop?.choose(address.workshop || FIRST_SUBJECT));
    for (const leaving of ["blur", "pagehide"])
      addEventListener(leaving, () => this.#session.isPlayed && this.#pause());
    page.canvas.addEventListener("webglcontextlost", () => this.#pause());
  }

  /** What each button does. @type {Record<string, (data?: DOMStringMap) => void>} */
  #actions = {
    start: ({ stage = "" } = {}) => this.#play({ stage }),
    continue: ({ place } = {}) => {
      const saved = this.#studio.records.savedJourneys();
      if (place === undefined && saved.length > 1) return this.#open("journeys");
      const { options = JOURNEY, challenge } = saved[Number(place ?? 0)] ?? {};
      this.#play(options, { challenge: challenge ?? undefined });
    },
    race: ({ stage = "", players = "1", rival = "0", field } = {}) =>
      this.#play({ stage, players: Number(players), params: { rival: Number(rival), field: field !== undefined } }),
    again: () => this.#play({ ...this.#mode, ...this.#studio.records.retry(this.#session.game) }, this.#terms),
    another: () => this.#play({ ...this.#mode, seed: freshSeed() }, { ...this.#terms, challenge: undefined }),
    resume: () => this.#resume(),
    title: () => this.#restart("title", BACKDROP),
    leave: () => {
      const { isTrial, isPlayground } = this.#terms;
      if (isTrial) return void this.#openWorkshop();
      this.#actions.title();
      if (isPlayground) this.#open("wardrobe");
    },
    workshop: () => this.#openWorkshop(),
    open: ({ menu } = {}) => this.#open(/** @type {page.Screen} */ (menu)),
    back: () => this.#back(),

    daily: () => this.#chooseMode(dailySeed(Date.now())),
    seed: () =>
      this.#seeds.takeCode() ? this.#actions.accept() : this.#chooseMode(this.#seeds.typed() || freshSeed()),
    seeded: ({ stage = "", seed = this.#seeds.chosen } = {}) => this.#play({ stage, seed }),
    accept: () => {
      const challenge = this.#seeds.challenge();
      if (challenge) this.#play({ stage: challenge.mode, seed: challenge.seed }, { challenge: challenge.code });
    },
    type: ({ field = "" } = {}) => {
      this.#seeds.spell(field);
      this.#open("letters");
    },
    export: () => this.#backup.save(),
    import: () => pickFiles("save"),
    tab: () => this.#safekeeping.openTab(),

    previous: () => this.#wardrobe.turn(-1),
    next: () => this.#wardrobe.turn(1),
    pick: () => pickFiles("model"),
    remove: () => this.#wardrobe.remove(),
    rename: () => this.#wardrobeScreen.askName(),
    name: () => this.#wardrobeScreen.takeName(),
    // Wait for any import that is under way, as that is the model that the player wants to run as.
    run: async () => {
      await this.#wardrobe.settled;
      if (this.#shown !== "wardrobe") return;
      while (this.#menus.length > 0) this.#back();
      if (this.#state === "paused") this.#resume();
      else if (this.#state !== "results") this.#play(PLAYGROUND, { isPlayground: true });
    },
  };

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    const { controls, records } = this.#studio;
    controls.poll(seconds);
    if (this.#resizes.isJolted(seconds) && this.#session.isPlayed) this.#pause();
    if (this.#shown === "wardrobe") {
      this.#wardrobeScreen.frame(seconds);
    } else if (this.#shown === "workshop") {
      this.#workshop?.frame(seconds);
    } else if (this.#session.frame(seconds, this.#state === "paused").status !== "playing") {
      if (this.#state === "title") this.#replaceSession();
      else if (this.#state !== "results") this.#finish();
    }
    for (const news of records.takeNews()) page.announce(news);
    this.#showScreen();
    const isPlaytesting = this.#shown === "workshop" && this.#workshop?.session?.isPlayed;
    controls.setScreen(isPlaytesting ? "playing" : this.#shown, isPlaytesting);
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

  get #shown() {
    return this.#menus.at(-1) ?? this.#state;
  }

  #showScreen() {
    if (!page.show(this.#shown, this.#shown === "wardrobe" ? "title" : this.#state)) return;
    const isNoted = this.#shown === "paused" && this.#session.isPlayed && this.#safekeeping.isSafe;
    page.write("saved-note", isNoted ? savedNote(this.#studio.records, this.#session.game) : "");
    page.write("run-label", RUN_LABELS[this.#state]);
    this.#safekeeping.offer(this.#shown);
    focus.enter();
  }

  /** @param {page.Screen} menu */
  #open(menu) {
    this.#pause();
    if (this.#shown === menu) return;
    if (this.#shown === "workshop") this.#back();
    this.#menus.push(menu);
    if (menu === "wardrobe") this.#wardrobeScreen.open();
    this.#refresh();
  }

  /**
   * Runs `wish` once the rest of the wasm has loaded, showing the loading bar until then. Going back cancels it.
   * @param {() => void} wish
   */
  #onceLoaded(wish) {
    if (this.#deferred.hasStarted && this.#shown !== "loading") return wish();
    this.#open("loading");
    this.#wish = wish;
    const finish = (/** @type {() => void} */ then) => {
      if (this.#wish !== wish) return;
      this.#back();
      then();
    };
    this.#deferred.fetchSoon().then(
      () => finish(wish),
      ({ message }) => finish(() => page.notify(`${message} Check your connection, and choose again.`)),
    );
  }

  /**
   * Hands each file to its importer. A game in progress is paused, never ended.
   * @param {Promise<import("./wardrobe/importer.js").Dropped[]>} files
   * @param {import("./pkg/headwater.js").FileKind} expected
   */
  async #take(files, expected) {
    this.#pause();
    const { save, preset, model } = await sortFiles(await files, expected);
    for (const { file } of save) await page.attempt(file.name, () => this.#backup.load(file));
    for (const { file } of preset) await page.attempt(file.name, () => this.#takePreset(file, preset.length === 1));
    this.#refresh();
    if (model.length === 0) return;
    this.#open("wardrobe");
    focus.enter();
    this.#wardrobe.add(Promise.resolve(model));
  }

  /**
   * @param {File} file
   * @param {boolean} isAlone
   */
  async #takePreset(file, isAlone) {
    if (!isAlone || this.#state === "paused") {
      const name = Workbench.shelve(this.#studio.records, await presetBytes(file));
      return page.announce(`${name} is saved among the Workshop's presets`);
    }
    if (this.#shown !== "workshop") Workbench.check(await presetBytes(file));
    await (await this.#openWorkshop())?.import(file);
  }

  /** Opens the Workshop, which ends any game. Its code and its panel library are fetched the first time. */
  async #openWorkshop() {
    const loaded = await import("./workshop/workshop.js").catch(() => {
      page.notify("The Workshop did not load. Check your connection, and reload the page.");
    });
    if (!loaded) return undefined;
    this.#workshop ??= new loaded.Workshop(this.#studio, ({ options, isStandard }) =>
      this.#play(options, { isTrial: true, isChanged: !isStandard }),
    );
    if (this.#shown !== "workshop" && this.#state !== "title") this.#actions.title();
    this.#open("workshop");
    return this.#workshop;
  }

  /** Fills the menus from what is saved. */
  #refresh() {
    const { records, preferences } = this.#studio;
    if (this.#shown === "options") showOptions(preferences);
    if (this.#menus.includes("stages")) showPosters(records.list());
    if (this.#shown === "wardrobe") showOutfit(records, preferences);
    if (this.#shown === "records") showRecords(records, preferences);
    showJourneys(records.savedJourneys());
  }

  #back() {
    // A game that ran in the Workshop took over the screen and the controls, so start a new session.
    if (this.#shut() === "workshop") this.#replaceSession();
  }

  /** Shuts the menu on top, and returns which it was. */
  #shut() {
    const menu = this.#menus.pop();
    if (menu === "loading") this.#wish = undefined;
    if (menu === "workshop") this.#workshop?.shut();
    if (menu === "wardrobe") this.#wardrobeScreen.shut();
    return menu;
  }

  /** @param {string} seed */
  #chooseMode(seed) {
    this.#seeds.choose(seed);
    this.#open("modes");
  }

  /**
   * @param {Mode} mode
   * @param {Terms} [terms]
   */
  #play(mode, terms) {
    this.#restart("playing", mode, terms);
  }

  /**
   * @param {"title" | "playing"} state
   * @param {Mode} mode
   * @param {Terms} terms
   */
  #restart(state, mode, terms = {}) {
    while (this.#menus.length > 0) this.#shut();
    [this.#state, this.#mode, this.#terms] = [state, mode, terms];
    page.markTrial(terms.isTrial ? (terms.isChanged ? "changed" : "standard") : undefined);
    const origin = terms.isTrial ? "Workshop" : terms.isPlayground ? "Wardrobe" : "";
    page.write("way-back", origin);
    page.write("way-out", origin || "Title");
    this.#replaceSession();
    this.#refresh();
  }

  #replaceSession() {
    const old = this.#session.game;
    this.#session = this.#newSession(false);
    old.free();
  }

  /** @param {boolean} isHeld */
  #newSession(isHeld) {
    const { address } = this.#studio;
    const player = this.#state === "title" ? "backdrop" : (address.bot ?? (isHeld ? "bot" : "person"));
    const seed = this.#mode.seed ?? address.seed ?? freshSeed();
    return new Session(this.#studio, { ...this.#mode, seed }, player, this.#terms);
  }

  /** @param {import("./controls/bindings.js").Command} command */
  #press(command) {
    const { speaker } = this.#studio;
    if (command === "mute") {
      speaker.muted = !speaker.muted;
      page.notify(speaker.muted ? "Sound off" : "Sound on");
    } else if (this.#shown === "wardrobe" && this.#wardrobeScreen.press(command)) {
      this.#showScreen();
    } else if (command === "back") {
      if (this.#menus.length > 0) this.#back();
      else if (this.#state === "playing") this.#pause();
      else if (this.#state === "paused") this.#resume();
      else if (this.#state === "results") this.#actions.leave();
    } else if (this.#shown === "workshop") {
      this.#workshop?.press(command);
    } else if (this.#shown !== "playing") {
      // The key may come before the frame that would have put the menu up.
      this.#showScreen();
      if (command === "confirm") focus.press();
      else focus.move(command);
    }
  }

  /** @param {string} [reason] */
  #pause(reason) {
    if (this.#state !== "playing") return;
    if (reason) page.notify(reason);
    this.#state = "paused";
    this.#session.bank();
    this.#studio.speaker.play(null);
  }

  #resume() {
    if (this.#studio.display.isLost) return page.notify("Waiting for the graphics to come back");
    this.#studio.controls.resume();
    this.#session.easeIn();
    this.#state = "playing";
  }

  #finish() {
    this.#state = "results";
    this.#session.finish();
  }
}
