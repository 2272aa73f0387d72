// What the page's address asks for. The game itself checks the stage, seed, players and params.

import { fromAddress } from "./failure.js";

/** An hour. */
const LAST_TICK = 216_000;
/** @type {Map<string | null, "bot" | "expert">} */
const BOTS = new Map([
  ["1", "bot"],
  ["expert", "expert"],
]);

/** @typedef {ReturnType<typeof readAddress>} Address */

/** @param {string} search */
export function readAddress(search) {
  const query = new URLSearchParams(search);
  /** @param {string} name */
  const whole = (name) =>
    fromAddress(() => {
      const text = query.get(name);
      if (text !== null && !/^\d+$/.test(text.trim())) throw new Error(`${name} must be a whole number`);
      if (name === "tick" && Number(text) > LAST_TICK) throw new Error(`tick must be at most ${LAST_TICK}`);
      return text === null ? undefined : Number(text);
    });
  return {
    stage: query.get("stage"),
    trial: query.get("trial")?.trim(),
    drought: whole("drought"),
    seed: query.get("seed")?.trim(),
    players: whole("players"),
    params: {
      lanes: whole("lanes"),
      numEvents: whole("numEvents"),
      rival: whole("rival"),
      field: query.has("field") ? whole("field") !== 0 : undefined,
      country: query.get("country") ?? undefined,
      pieces: query
        .get("pieces")
        ?.split(/[\s,]+/)
        .filter(Boolean),
    },
    tick: whole("tick"),
    bot: BOTS.get(query.get("bot")),
    debug: query.get("debug") === "1",
    code: query.get("code")?.trim() || null,
    lang: query.get("lang"),
    quality: query.get("quality"),
    workshop: query.get("workshop"),
    gallery: query.get("gallery"),
  };
}

/** Takes something out of the page's address, so that a reload does not ask for it again. @param {string} name */
export function forget(name) {
  const address = new URL(location.href);
  if (!address.searchParams.has(name)) return;
  address.searchParams.delete(name);
  history.replaceState(null, "", address);
}
