import { msg } from "./words/words.js";

/** Something that stops the game, with what the player can do about it. */
export class Failure extends Error {
  /**
   * @param {unknown} cause
   * @param {string} advice
   */
  constructor(cause, advice) {
    super(cause instanceof Error ? cause.message : String(cause));
    this.advice = advice;
  }
}

/**
 * Runs `step`, and blames the page's address for whatever it throws.
 * @template T
 * @param {() => T} step
 */
export function fromAddress(step) {
  try {
    return step();
  } catch (error) {
    throw new Failure(error, msg("Correct the address, or take off everything after its question mark."));
  }
}
