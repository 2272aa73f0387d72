// The audio device. Browsers start it only after a gesture, may suspend it, or may have none.

import { FULL, Mixer } from "./mixer.js";

/** @import { Heard, Volumes } from "./mixer.js" */

/** @type {Heard} */
const SILENCE = { voices: [], music: null, wind: 0, rain: 0, enclosed: 0, muffled: 0 };

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Mixer | undefined} */
  #mixer;
  #volumes = FULL;
  #isMuted = false;

  constructor() {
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
    if (this.#context?.state !== "running") return;
    this.#mixer?.play(cues && !this.muted ? cues : SILENCE);
  }

  /** Plays the music and the ambience, and no effects. @param {Heard} cues */
  playBackdrop(cues) {
    this.play({ ...cues, voices: [] });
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
      this.#mixer ??= new Mixer(this.#context, this.#volumes);
      if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    } catch {
      // The game plays on in silence.
    }
  }
}
