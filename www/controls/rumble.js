// Shakes a pad.

/**
 * @param {Gamepad} pad
 * @param {number} strength from 0 to 1
 */
export async function shake(pad, strength) {
  const effect = { duration: 50 + 200 * strength, strongMagnitude: strength ** 2, weakMagnitude: strength };
  try {
    await pad.vibrationActuator?.playEffect("dual-rumble", effect);
  } catch {
    // Many pads and browsers have no rumble.
  }
}
