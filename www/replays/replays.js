// Replays in and out: the last game's, a record's, a friend's file, and the one that restores a saved journey.

import { bytesOf } from "../files.js";
import { attempt, download, element, notify, write } from "../page.js";
import { Playback } from "../pkg/headwater.js";
import { JOURNEY } from "../stages/list.js";

/** Ticks that are played between two chances for the page to draw. */
const SLICE = 2000;

/**
 * Plays a replay to its end, and moves the loading bar meanwhile.
 * @param {Playback} playback
 */
async function playThrough(playback) {
  const [game, { length }] = [playback.start(), playback.notes()];
  const bar = Object.assign(/** @type {HTMLProgressElement} */ (element("loaded")), { max: length, value: 0 });
  while (!playback.seek(game, length, SLICE)) {
    bar.value += SLICE;
    await new Promise((resolve) => setTimeout(resolve));
  }
  return game;
}

/** @param {Playback} playback */
function save(playback) {
  const { title, result } = playback.notes();
  const name = ["headwater", title, result]
    .join(" ")
    .toLowerCase()
    .replace(/[:.]/g, "-")
    .match(/[\w-]+/g)
    ?.join("-");
  download(`${name}.replay`, /** @type {Uint8Array<ArrayBuffer>} */ (playback.file()), "application/octet-stream");
  notify("Saved. A friend who drops it on the game races your ghost");
}

export class Replays {
  #studio;
  #app;
  #theatre;
  /** The one that is watched, or was last. @type {Playback | undefined} */
  #watched;
  /** The last that a friend gave, with its code if it has been checked. @type {{ playback: Playback, code?: string } | undefined} */
  #given;

  /**
   * @param {import("../session.js").Studio} studio
   * @param {import("../app.js").App} app
   * @param {import("./theatre.js").Theatre} theatre
   */
  constructor(studio, app, theatre) {
    this.#studio = studio;
    this.#app = app;
    this.#theatre = theatre;
  }

  /** @type {import("../app.js").Actions} */
  actions = {
    watch: ({ code } = {}) => this.#with(code, (playback) => this.#watch(playback)),
    share: ({ code } = {}) =>
      this.#with(code, (playback) => {
        save(playback);
        playback.free();
      }),
    saveWatched: () => this.#watched && save(this.#watched),
    watchGiven: () => this.#given && this.#watch(new Playback(this.#given.playback.file())),
    raceGiven: () => {
      if (!this.#given) return;
      const { playback, code } = this.#given;
      // A ghost is of one player.
      this.#app.play({ ...playback.notes().options, players: undefined }, { rival: playback, challenge: code });
    },
    continue: ({ place } = {}) => {
      const saved = this.#studio.records.savedJourneys();
      if (place === undefined && saved.length > 1) this.#app.open("journeys");
      else this.#restore(Number(place ?? 0));
    },
  };

  /** Checks a friend's file by playing it, and offers it. An error is written for the player. @param {File} file */
  async take(file) {
    Playback.checkSize(file.size);
    const playback = new Playback(await bytesOf(file));
    const { title, result, isOtherRules } = playback.notes();
    const check = async () => {
      const game = await playThrough(playback);
      try {
        return playback.vouch(game);
      } finally {
        game.free();
      }
    };
    await this.#app.wait(isOtherRules ? Promise.resolve(undefined) : check(), (code) => {
      this.#given = { playback, code };
      const unranked = "It was played through, but sets no record: it is unfinished, resumed, or has its own settings.";
      const other = "It is from other rules, so it cannot be checked or watched, and its course may differ.";
      write("replay-title", title);
      write("replay-result", result ?? "No result");
      write(
        "replay-note",
        isOtherRules ? other : code ? "Checked: the game played it, and got this result." : unranked,
      );
      element("watch-given").hidden = isOtherRules;
      this.#app.open("replay");
    });
  }

  /** Goes on with a saved journey: from its checkpoint, or else from the start of its stage. @param {number} place */
  #restore(place) {
    const { records, preferences } = this.#studio;
    const { options = JOURNEY, challenge } = records.savedJourneys()[place] ?? {};
    const [terms, file] = [{ challenge: challenge ?? undefined }, records.checkpoint(place, preferences.settings.easy)];
    if (!file) return this.#app.play(options, terms);
    const restore = async () => {
      const playback = new Playback(file);
      return playThrough(playback).finally(() => playback.free());
    };
    const fromItsStage = (/** @type {unknown} */ error) => {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      notify("Its checkpoint is damaged, so the journey goes on from the start of the stage");
      return undefined;
    };
    this.#app.wait(restore().catch(fromItsStage), (game) => this.#app.play(options, terms, game));
  }

  /**
   * @param {string | undefined} code of a record, or none for the game that was just played
   * @param {(playback: Playback) => void} use
   */
  #with(code, use) {
    const { records } = this.#studio;
    attempt("No replay", async () =>
      use(new Playback((code ? records.replay(code) : records.replayOf(this.#app.game)) ?? new Uint8Array())),
    );
  }

  /** @param {Playback} playback which is freed when another is watched */
  #watch(playback) {
    this.#watched?.free();
    this.#watched = playback;
    this.#theatre.load(playback);
    this.#app.open("theatre");
  }
}
