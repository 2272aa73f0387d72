// A moment of video, for the browsers that have only a smoke test.

/** Runs in the page, over the title. It gives the size and the type of a video of four frames, or why there is none. */
export function shootMoment() {
  const { game, film } = window.headwater;
  for (let i = 0; i < 40; i++) game.tick(Uint32Array.of(game.botInput(0)));
  return film([{ replay: game.replay(), from: 0, to: 8 }], { width: 160, height: 96, rate: 30 }).then(
    ({ size, type }) => `${size} bytes of ${type}`,
    ({ message }) => message,
  );
}
