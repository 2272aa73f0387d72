// The audio device. Browsers start it only after a gesture, may suspend it, or may have none.

import { Mixer } from "./mixer.js";

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Mixer | undefined} */
  #mixer;
  muted = false;

  constructor() {
    for (const gesture of ["keydown", "pointerdown", "pointerup"])
      addEventListener(gesture, (event) => this.#wake(event));
    // Frames stop in a hidden tab, and the wind would blow on.
    document.addEventListener("visibilitychange", () => this.play(null));
  }

  /** @param {import("./pkg/headwater.js").Cues | null} cues null for silence */
  play(cues) {
    if (this.#context?.state !== "running") return;
    this.#mixer?.play(cues && !this.muted ? cues : { voices: [], wind: 0, enclosed: 0, muffled: 0 });
  }

  /** @param {Event} event */
  #wake(event) {
    // Escape does not count as a gesture, and the browser would complain.
    if (event instanceof KeyboardEvent && event.code === "Escape") return;
    try {
      this.#context ??= new AudioContext({ latencyHint: "interactive" });
      this.#mixer ??= new Mixer(this.#context);
      if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    } catch {
      // The game plays on in silence.
    }
  }
}
