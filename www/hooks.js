// `window.headwater`, for programs that drive the page.

import { Playback } from "./pkg/headwater.js";
import { fetchFilm } from "./share/filming.js";

/**
 * @param {import("./session.js").Studio} studio
 * @param {{ game: () => import("./pkg/headwater.js").Game, lend: <T>(work: () => Promise<T>) => Promise<T> }} app
 *   whose `lend` leaves the picture to some work until that is done
 */
export function installHooks({ controls, display, deferred }, { game, lend }) {
  const headwater = {
    get game() {
      return game();
    },
    controls,
    /**
     * @param {{ replay: Uint8Array, from: number, to: number }[]} stretches
     * @param {import("./share/film.js").Terms} terms
     */
    async film(stretches, terms) {
      const [{ film }] = await Promise.all([fetchFilm(), deferred.fetchSoon()]);
      const clips = stretches.map(({ replay, from, to }) => ({ playback: new Playback(replay), from, to }));
      try {
        return (await lend(() => film(display, clips, terms))).video;
      } finally {
        for (const { playback } of clips) playback.free();
      }
    },
  };
  Object.assign(window, { headwater });
}
