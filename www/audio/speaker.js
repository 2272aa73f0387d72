// The audio device. Browsers start it only after a gesture, may suspend it, or may have none.

import { menuChime } from "../pkg/headwater.js";
import { FULL, Mixer } from "./mixer.js";
import { tuneUp } from "./samples.js";

/** @import { Heard, Volumes } from "./mixer.js" */

/** @type {Heard} */
const SILENCE = { voices: [], music: null, wind: 0, rain: 0, enclosed: 0, muffled: 0 };
/** What the menus play. @type {Heard} */
export const HOME = { ...SILENCE, music: { arrangement: "home", pace: 0, danger: 0 }, wind: 0.15, water: 0.15 };

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Mixer | undefined} */
  #mixer;
  #volumes = FULL;
  #isMuted = false;
  #isReady;

  /** @param {() => boolean} isReady whether the part of the wasm that has the score and the instruments has come */
  constructor(isReady = () => true) {
    this.#isReady = isReady;
    for (const gesture of ["keydown", "pointerdown", "pointerup", "padinput"])
      addEventListener(gesture, (event) => this.#wake(event));
    // Frames stop in a hidden tab, and the wind would blow on.
    document.addEventListener("visibilitychange", () => this.play(null));
  }

  get muted() {
    return this.#isMuted;
  }

  set muted(isMuted) {
    this.#isMuted = isMuted;
    this.#claimSession();
  }

  /** @returns {Readonly<Volumes>} */
  get volumes() {
    return this.#volumes;
  }

  /** @param {Partial<Volumes>} volumes those left out stay as they are */
  set volumes(volumes) {
    this.#volumes = { ...this.#volumes, ...volumes };
    this.#mixer?.setVolumes(this.#volumes);
    this.#claimSession();
  }

  /** @param {Heard | null} cues null for silence */
  play(cues) {
    this.#desk()?.play(cues && !this.muted ? cues : SILENCE);
  }

  /** Plays a sound of the menus. @param {import("../pkg/headwater.js").Chime} name */
  chime(name) {
    if (!this.muted) this.#desk()?.playVoices(menuChime(name));
  }

  /** Plays the music and the ambience, and no effects. @param {Heard} cues */
  playBackdrop(cues) {
    this.play({ ...cues, voices: [], links: [] });
  }

  /** The mixer, if anything can be heard. */
  #desk() {
    if (this.#context?.state !== "running" || !this.#isReady()) return undefined;
    if (!this.#mixer) tuneUp();
    this.#mixer ??= new Mixer(this.#context, this.#volumes);
    return this.#mixer;
  }

  /**
   * Sets the audio session's type. An iPhone's ring switch silences all but "playback", which stops the player's own
   * music, so a muted game does not ask for it.
   */
  #claimSession() {
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    if (audioSession) audioSession.type = this.#isMuted || this.#volumes.master === 0 ? "ambient" : "playback";
  }

  /** @param {Event} event */
  #wake(event) {
    // Escape does not count as a gesture, and the browser would complain.
    if (event instanceof KeyboardEvent && event.code === "Escape") return;
    try {
      this.#context ??= new AudioContext({ latencyHint: "interactive" });
      if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    } catch {
      // The game plays on in silence.
    }
  }
}
