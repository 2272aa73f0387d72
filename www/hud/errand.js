// The mission that a game was started for, on the HUD.

import { element, notify } from "../page.js";
import { told } from "../words/words.js";
import { missionParts } from "./debrief.js";

/** Ticks between two looks at its count, which is read from storage. */
const PERIOD = 30;

export class Errand {
  #records;
  #task;
  #looked = -Infinity;
  /** @type {number | undefined} */
  #count;

  /**
   * @param {import("../pkg/headwater.js").Records} records
   * @param {string | undefined} task none for a game that was not started for one
   */
  constructor(records, task) {
    this.#records = records;
    this.#task = task;
    element("errand").replaceChildren();
    if (task) notify(told(task));
  }

  /** @param {number} tick */
  show(tick) {
    if (!this.#task || tick < this.#looked + PERIOD) return;
    const mission = this.#records.valley().missions.find(({ task }) => task === this.#task);
    if (mission?.count !== this.#count)
      element("errand").replaceChildren(...(mission ? missionParts(mission, true) : []));
    [this.#looked, this.#count] = [tick, mission?.count];
  }
}
