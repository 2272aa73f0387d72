// Offers a fallback where the browser will not keep progress: the game in its own tab, or else an exported save.

import { attempt, element, notify } from "../page.js";
import { isBlocked, isForgetful } from "../storage.js";
import { t } from "../words/words.js";

/** What a tab sends to the frame that opened it. The answer is everything that the frame has. */
const READY = "headwater.ready";
/** The screens from which a player may leave. */
const SCREENS = ["title", "paused", "results"];

export class Safekeeping {
  #records;
  #backup;
  #isDoomed = isForgetful || isBlocked();
  /** Most browsers refuse storage only to an embedded iframe, so a tab is tried first. */
  #mayOpenTab = this.#isDoomed && window.top !== window;

  /**
   * @param {import("../pkg/headwater.js").Records} records
   * @param {import("./backup.js").Backup} backup
   */
  constructor(records, backup) {
    this.#records = records;
    this.#backup = backup;
  }

  /** Whether all that has been earned will be here on the next visit. */
  get isSafe() {
    return !this.#isDoomed && this.#records.isSaved();
  }

  /** Puts the offer on a screen that has come up, if it is needed. @param {string} screen */
  offer(screen) {
    const card = element("safekeeping");
    card.hidden = this.isSafe;
    card.dataset.way = this.#mayOpenTab ? "tab" : "file";
    if (SCREENS.includes(screen) && card.parentElement?.id !== screen) element(screen).append(card);
  }

  /** Opens the game in a tab, and hands everything over to it. */
  async openTab() {
    const tab = open(location.pathname);
    if (!tab) {
      this.#mayOpenTab = false;
      this.offer("");
      return void notify(t("The browser did not open a tab. Export your progress instead."));
    }
    await messageFrom(tab);
    await attempt(t("Nothing was handed over"), async () =>
      tab.postMessage(await this.#backup.gather(), location.origin),
    );
  }

  /** In such a tab, takes what the frame hands over. It never resolves in any other page. */
  async takeOver() {
    opener?.postMessage(READY, location.origin);
    const contents = await messageFrom(opener);
    await attempt(t("Nothing was handed over"), async () => {
      if (await this.#backup.merge(contents)) notify(t("Your progress is kept in this tab"));
    });
  }
}

/**
 * The next message from another window of the game's own origin.
 * @param {Window | null} other
 * @returns {Promise<any>}
 */
function messageFrom(other) {
  return new Promise((resolve) => {
    addEventListener("message", ({ source, origin, data }) => {
      if (other && source === other && origin === location.origin) resolve(data);
    });
  });
}
