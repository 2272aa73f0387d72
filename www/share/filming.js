// The video screen: which stretch of a replay, the progress, and a cancel.

import { TICK } from "../clock.js";
import { clock } from "../hud/splits.js";
import { makeDial } from "../menus/dial.js";
import { QUICK } from "../menus/double-click.js";
import { choose } from "../menus/focus.js";
import { attempt, download, element, notify, write } from "../page.js";
import { language, msg, t } from "../words/words.js";
import { fileName } from "./saving.js";

/** @type {import("../menus/dial.js").Stops} */
const LENGTHS = [5, 10, 15, 20, 30].map((seconds) => [
  seconds,
  () => seconds.toLocaleString(language(), { style: "unit", unit: "second" }),
]);
/** Pixels along a video's longer and shorter sides, and its frames a second. */
const [LONG, SHORT, RATE] = [1280, 720, 30];

const bar = /** @type {HTMLProgressElement} */ (element("filmed"));

/** The film maker, which is fetched with its muxer the first time. */
export function fetchFilm() {
  return import("./film.js").catch(() => {
    throw new Error(t("Part of the game did not load. Check your connection, and try again."));
  });
}

export class FilmScreen {
  #studio;
  /** With the tick that the stretch starts at, unless that is too near the end. @type {{ playback: import("../pkg/headwater.js").Playback, start: number } | undefined} */
  #source;
  #seconds = 15;
  #started = 0;
  #dial;
  /** Of the video that is being made. @type {AbortController | undefined} */
  #making;
  /** Resolves once the latest has let go of the picture. */
  #work = Promise.resolve();

  /** @param {import("../session.js").Studio} studio */
  constructor(studio) {
    this.#studio = studio;
    this.#dial = makeDial(
      msg("Length"),
      LENGTHS,
      () => this.#seconds,
      (seconds) => {
        this.#seconds = Number(seconds);
        this.#describe();
      },
    );
    element("stretch").before(this.#dial.dial);
  }

  /** @type {import("../app.js").Actions} */
  actions = {
    shootFilm: () => {
      if (this.#making) return;
      const making = new AbortController();
      this.#started = performance.now();
      this.#setMaking(making);
      this.#work = this.#work.then(() => attempt(t("No video was saved"), () => this.#make(making.signal)));
      this.#work.finally(() => this.#making === making && this.#setMaking(undefined));
    },
    // Cancel takes the place of the button that starts it, so a double press would undo itself.
    cancelFilm: () => performance.now() - this.#started > QUICK && this.#cancel(),
  };

  /**
   * Call it before opening the screen.
   * @param {import("../pkg/headwater.js").Playback} playback
   * @param {number} start Infinity for its last seconds
   */
  load(playback, start) {
    this.#source = { playback, start };
  }

  open() {
    this.#dial.display();
    this.#describe();
  }

  shut() {
    this.#cancel();
  }

  frame() {
    this.#studio.speaker.play(null);
  }

  /** Returns whether it used a press. @param {string} command */
  press(command) {
    const isCancel = command === "back" && Boolean(this.#making);
    if (isCancel) this.#cancel();
    return isCancel;
  }

  #cancel() {
    if (this.#making) notify(t("No video was saved"));
    this.#making?.abort();
    this.#setMaking(undefined);
  }

  /** @param {AbortController | undefined} making */
  #setMaking(making) {
    [this.#making, bar.value] = [making, 0];
    element("film").classList.toggle("making", Boolean(making));
    if (element("film").classList.contains("up")) choose(element(making ? "cancel-film" : "shoot-film"));
  }

  #stretch() {
    const [length, ticks] = [this.#source?.playback.notes().length ?? 0, Math.round(this.#seconds / TICK)];
    const from = Math.max(Math.min(this.#source?.start ?? 0, length - ticks), 0);
    return { from, to: Math.max(Math.min(from + ticks, length), 1) };
  }

  #describe() {
    const { from, to } = this.#stretch();
    write("stretch", t("From {start} to {end}", { start: clock(from), end: clock(to) }));
  }

  /** @param {AbortSignal} signal */
  async #make(signal) {
    const [{ film }, playback] = [await fetchFilm(), this.#source?.playback];
    if (!playback || signal.aborted) return;
    const [width, height] = innerWidth >= innerHeight ? [LONG, SHORT] : [SHORT, LONG];
    const { title, result } = playback.notes();
    /** @type {import("./film.js").Terms["onFrame"]} */
    const onFrame = (_, share) => Object.assign(bar, { value: share });
    try {
      const made = await film(this.#studio.display, [{ playback, ...this.#stretch() }], {
        width,
        height,
        rate: RATE,
        onFrame,
        signal,
      });
      download(fileName(made.extension, title, result), made.video, made.video.type);
      notify(t("Video saved"));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }
}
