// What is felt in the hand. It watches snapshots, as draining the events would take them from other readers.

/** @typedef {{ deaths: number, grounded?: boolean, medium?: string, felled?: number, takedowns?: number }} Body */

/** Ticks in the air after which a landing is felt. Shorter hops are bumps in the ground. */
const FLIGHT = 24;

/** One player's jolts. */
export class Rumble {
  /** @type {{ hurt: number, deaths: number, felled: number, footing: number } | undefined} */
  #last;

  /**
   * How hard the player was jolted since the last call, from 0 to 1.
   * @param {Body} body
   * @param {number} hurt
   * @param {number} tick
   */
  jolt({ deaths, grounded, medium, felled = 0, takedowns = 0 }, hurt, tick) {
    const last = this.#last;
    const isDown = grounded ?? medium !== "air";
    this.#last = { hurt, deaths, felled: felled + takedowns, footing: isDown || !last ? tick : last.footing };
    if (!last) return 0;
    if (deaths > last.deaths) return 1;
    if (hurt > last.hurt + 0.1) return Math.min(0.3 + 0.6 * hurt, 1);
    if (felled + takedowns > last.felled) return 0.5;
    return isDown && tick - last.footing > FLIGHT ? 0.25 : 0;
  }
}

/**
 * @param {Gamepad} pad
 * @param {number} strength from 0 to 1
 */
export async function shake(pad, strength) {
  const effect = { duration: 50 + 200 * strength, strongMagnitude: strength ** 2, weakMagnitude: strength };
  try {
    await pad.vibrationActuator?.playEffect("dual-rumble", effect);
  } catch {
    // Many pads and browsers cannot.
  }
}
