// A game that runs on the Workshop's canvas, with a plot of its speed and height.

import { TICK } from "../clock.js";
import { Session } from "../session.js";
import { STAGES } from "../stages/list.js";
import { showPlots } from "./plots.js";

/** @import { Options, Plot, Snapshot } from "../pkg/headwater.js" */

/** Seconds that the plots look back. */
const MEMORY = 8;

export class Playtest {
  #studio;
  #options;
  #player;
  session;
  /** @type {{ tick: number, speed: number, height: number }[]} */
  #samples = [];
  /** The height at the start, which the plot counts from. */
  #ground = 0;

  /**
   * @param {import("../session.js").Studio} studio
   * @param {Options} options
   * @param {"person" | "bot"} player
   */
  constructor(studio, options, player) {
    this.#studio = studio;
    this.#options = options;
    this.#player = player;
    this.session = new Session(studio, options, player, { origin: "workshop" });
  }

  /**
   * Applies new options. Movement is retuned in the running game; any other change makes a new world.
   * @param {Options} options
   */
  rebuild(options) {
    const world = (/** @type {Options} */ { seed, params }) => `${params?.yard} ${params?.pieces ?? ""} ${seed}`;
    const isInPlace = STAGES[options.stage ?? ""].isTunedLive && world(options) === world(this.#options);
    this.#options = options;
    if (isInPlace) this.session.game.tune(options.params ?? {});
    else this.#restart();
  }

  /** @param {number} seconds since the last frame */
  frame(seconds) {
    const snapshot = this.session.frame(seconds, false);
    this.#plot(snapshot);
    if (snapshot.status !== "playing") this.#restart();
  }

  free() {
    this.session.game.free();
  }

  #restart() {
    this.free();
    this.session = new Session(this.#studio, this.#options, this.#player, { origin: "workshop" });
    this.#samples = [];
  }

  /** @param {Snapshot} snapshot */
  #plot({ tick, players: [{ speed, position }] }) {
    if (this.#samples.at(-1)?.tick === tick) return;
    if (this.#samples.length === 0) this.#ground = position[1];
    this.#samples = [...this.#samples, { tick, speed, height: position[1] - this.#ground }].filter(
      (it) => (tick - it.tick) * TICK <= MEMORY,
    );
    /** @type {(title: string, unit: string, ink: string, field: "speed" | "height", least: number[]) => Plot} */
    const plot = (title, unit, ink, field, [low, high]) => ({
      title,
      units: ["s", unit],
      isToScale: false,
      traces: [
        // Invisible corner points, which keep the axes still while little happens.
        {
          style: "dots",
          ink: "transparent",
          points: [
            [-MEMORY, low],
            [0, high],
          ],
        },
        { style: "line", ink, points: this.#samples.map((it) => [(it.tick - tick) * TICK, it[field]]) },
      ],
    });
    const lowest = Math.round(Math.min(...this.#samples.map(({ height }) => height)));
    showPlots([
      plot("Speed", "m/s", "#4ff0d8", "speed", [0, 12]),
      plot("Height", "m", "#ffc83c", "height", [lowest, lowest + 4]),
    ]);
  }
}
