// Replays in and out: the last game's, a record's, a friend's file, and the one that restores a saved journey.

import { bytesOf } from "../files.js";
import { attempt, download, element, notify, write } from "../page.js";
import { Playback } from "../pkg/headwater.js";
import { FilmScreen } from "../share/filming.js";
import { PhotoScreen } from "../share/photo.js";
import { fileName } from "../share/saving.js";
import { ShareScreen } from "../share/share.js";
import { JOURNEY } from "../stages/list.js";
import { t, told } from "../words/words.js";
import { Theatre } from "./theatre.js";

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
  download(
    fileName("replay", title, result),
    /** @type {Uint8Array<ArrayBuffer>} */ (playback.file()),
    "application/octet-stream",
  );
  notify(t("Saved. A friend who drops it on the game races your ghost"));
}

export class Replays {
  #studio;
  #app;
  /** The screens that show a replay, or make something of one. */
  scenes;
  /** The one that is watched or shared, or was last. @type {Playback | undefined} */
  #watched;
  /** The last that a friend gave, with its code if it has been checked. @type {{ playback: Playback, code?: string } | undefined} */
  #given;

  /**
   * @param {import("../session.js").Studio} studio
   * @param {import("../app.js").App} app
   */
  constructor(studio, app) {
    this.#studio = studio;
    this.#app = app;
    const theatre = new Theatre(studio);
    const photo = new PhotoScreen(studio, () => theatre.place?.game ?? app.game);
    this.scenes = { theatre, photo, share: new ShareScreen(studio), film: new FilmScreen(studio) };
  }

  /** @type {import("../app.js").Actions} */
  actions = {
    watch: ({ code } = {}) => this.#with(code, (playback) => this.#watch(playback)),
    share: ({ code } = {}) => this.#with(code, (playback) => this.#share(playback, code)),
    film: () => {
      if (!this.#watched) return;
      this.scenes.film.load(this.#watched, this.scenes.theatre.place?.tick ?? Infinity);
      this.#app.open("film");
    },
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
      const unranked = t(
        "It was played through, but sets no record: it is unfinished, resumed, or has its own settings.",
      );
      const other = t("It is from other rules, so it cannot be checked or watched, and its course may differ.");
      write("replay-title", told(title));
      write("replay-result", result ? told(result) : t("No result"));
      write(
        "replay-note",
        isOtherRules ? other : code ? t("Checked: the game played it, and got this result.") : unranked,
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
      notify(t("Its checkpoint is damaged, so the journey goes on from the start of the stage"));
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
    attempt(t("No replay"), async () =>
      use(new Playback((code ? records.replay(code) : records.replayOf(this.#app.game)) ?? new Uint8Array())),
    );
  }

  /** @param {Playback} playback */
  #watch(playback) {
    this.#keep(playback);
    this.scenes.theatre.load(playback);
    this.#app.open("theatre");
  }

  /**
   * @param {Playback} playback
   * @param {string | undefined} code of a record, or none for the game whose results are up
   */
  #share(playback, code) {
    const [result, remark, own] = ["final-score", "verdict", "challenge"].map((id) => element(id).textContent);
    const notes = playback.notes();
    this.#keep(playback);
    this.scenes.share.load(notes, code ?? own, code ? {} : { result, remark });
    // A replay of other rules cannot be played, but its file still holds a ghost.
    element("share-film").hidden = notes.isOtherRules;
    this.#app.open("share");
  }

  /** @param {Playback} playback which is freed when another is kept */
  #keep(playback) {
    this.#watched?.free();
    this.#watched = playback;
  }
}
