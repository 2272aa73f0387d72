// Timing, and holding a figure to its target.

export const STAGES = ["river", "highlands", "rooftops", "tower"];

/** @param {() => void} work */
export function milliseconds(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** @param {number[]} values */
export function mean(values) {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** The value that a `share` of them are no greater than. @type {(values: number[], share: number) => number} */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/**
 * Prints a figure. One that is over its target fails the run, which goes on.
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {number} [most]
 */
export function report(name, value, unit, most) {
  const verdict = most === undefined ? "" : value <= most ? ` (met: at most ${most})` : ` (MISSED: at most ${most})`;
  if (most !== undefined && !(value <= most)) process.exitCode = 1;
  console.log(
    `${name}: ${Number.isInteger(value) ? value : Number(value.toPrecision(value < 1000 ? 3 : 4))} ${unit}${verdict}`,
  );
}
