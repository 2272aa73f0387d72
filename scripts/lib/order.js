// Orders a wasm module's functions for gzip, which can only repeat what lies in the last 32 KB.

/** Bytes in a phrase: about the shortest repeat that gzip gains by. */
const PHRASE = 5;
/** Bytes of the functions placed last that count as within reach of the whole of the next. */
const REACH = 24_000;
/** A phrase that is in more functions than this is always within reach, and says nothing of which are alike. */
const COMMON = 60;
const [HEADER, CODE_SECTION] = [8, 10];

/**
 * An order in which each body has as much as it can in common with those just before it.
 * @param {Uint8Array[]} bodies
 * @returns {number[]} their indices
 */
export function orderByLikeness(bodies) {
  const phrases = bodies.map(phrasesOf);
  /** The bodies that have each phrase, and how many of those are within reach. */
  const uses = new Map(phrases.flat().map((phrase) => [phrase, { bodies: /** @type {number[]} */ ([]), near: 0 }]));
  for (const [body, own] of phrases.entries()) for (const phrase of own) uses.get(phrase)?.bodies.push(body);

  /** How much of each body is within reach. A rare phrase counts for more, as its chance may not come again. */
  const shared = new Float64Array(bodies.length);
  /** Brings a body within reach, or takes it out. @type {(body: number, change: 1 | -1) => void} */
  const count = (body, change) => {
    for (const phrase of phrases[body]) {
      const use = uses.get(phrase);
      if (!use || use.bodies.length > COMMON) continue;
      const wasNear = use.near > 0;
      use.near += change;
      if (wasNear === use.near > 0) continue;
      for (const other of use.bodies) shared[other] += change / Math.sqrt(use.bodies.length);
    }
  };
  const likeness = (/** @type {number} */ body) => shared[body] / (phrases[body].length + 1);

  const [left, order] = [new Set(bodies.keys()), /** @type {number[]} */ ([])];
  for (let oldest = 0, span = 0; left.size > 0; ) {
    const next = [...left].reduce((best, body) => (likeness(body) > likeness(best) ? body : best));
    left.delete(next);
    order.push(next);
    count(next, 1);
    for (span += bodies[next].length; span - bodies[order[oldest]].length > REACH; oldest++) {
      span -= bodies[order[oldest]].length;
      count(order[oldest], -1);
    }
  }
  return order;
}

/** The different phrases in a body, each as a number. @param {Uint8Array} body */
function phrasesOf(body) {
  const bytes = Buffer.from(body);
  return [...new Set(Array.from({ length: bytes.length - PHRASE + 1 }, (_, at) => bytes.readUIntLE(at, PHRASE)))];
}

/** The code of each function that a module defines. @param {Uint8Array} module */
export function bodiesOf(module) {
  let at = HEADER;
  /** Reads an unsigned LEB128. @returns {number} */
  const number = () => (module[at] < 0x80 ? module[at++] : module[at++] - 0x80 + 0x80 * number());
  const sized = () => {
    const length = number();
    at += length;
    return module.subarray(at - length, at);
  };
  while (module[at++] !== CODE_SECTION) sized();
  // The section's own size.
  number();
  return Array.from({ length: number() }, sized);
}
