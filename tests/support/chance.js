// The page picks its own seed for a game that is started from a menu. A test has to get the same one on every run.

/** `CHANCE=n` gives the tests other worlds. */
export const CHANCE = Number(process.env.CHANCE ?? 0);

/** Runs in the page before its scripts, and puts repeatable streams in place of the browser's random numbers. */
export function fixChance(chance) {
  // A window's name outlasts a reload, after which a fresh seed must be a new one.
  window.name += ".";
  const stream = (salt) => {
    let state = 1 + salt + 2 * window.name.length + 1000 * chance;
    return () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return state / 2 ** 32;
    };
  };
  const forSeeds = stream(0);
  Math.random = stream(1);
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => 256 * forSeeds()));
    return array;
  };
}
