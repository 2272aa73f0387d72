// Replays of the bots' play, for the sound's figures and the trailer.

/**
 * Has a bot play, and gives the stretch of its replay that starts when `isDue` first holds.
 * @param {any} wasm the package
 * @param {object} options of the game
 * @param {string} style of the bot
 * @param {(snapshot: any) => boolean} isDue
 * @param {number} seconds
 */
export function take({ Bot, Game }, options, style, isDue, seconds) {
  const [game, bot] = [new Game(options), new Bot(style)];
  const playUntil = (/** @type {(snapshot: any) => boolean} */ isDone) => {
    for (let now = game.snapshot(); now.status === "playing" && !isDone(now); now = game.snapshot())
      for (let i = 0; i < 10; i++) game.tick(Uint32Array.of(bot.input(game, 0)));
    return game.snapshot().tick;
  };
  const from = playUntil(isDue);
  const to = Math.min(
    playUntil(({ tick }) => tick >= from + 60 * seconds),
    from + 60 * seconds,
  );
  const replay = game.replay();
  for (const made of [game, bot]) made.free();
  return { replay, from, to };
}

/** @param {number} start */
export const atTick =
  (start) =>
  (/** @type {{ tick: number }} */ { tick }) =>
    tick >= start;

/** A journey's last stage, and the moment in it at which the keeper has been fought to this share of its health. */
export const SUMMIT = { stage: "journey", seed: "alder", params: { splits: [1, 2, 3] } };
/** @param {number} share */
export const keeperAt =
  (share) =>
  (/** @type {any} */ { players, journey }) =>
    !journey.scene && players[0].keeper <= share;
