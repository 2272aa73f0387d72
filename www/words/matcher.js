// Works back from a text to the message that it was made from.

const ARGUMENT = /\{(\w+)\}/;
/** A text of more characters is no message, and could be slow to match. */
const LONGEST = 1000;

/**
 * @param {string[]} messages with their arguments in braces
 * @returns {(text: string) => { message: string, values: Record<string, string> } | undefined}
 */
export function matcherFor(messages) {
  const patterns = messages.filter((message) => ARGUMENT.test(message)).map(patternOf);
  // Of two that fit, the one with more words of its own is meant.
  patterns.sort((a, b) => b.weight - a.weight);
  return (text) => {
    for (const { message, names, pattern } of text.length > LONGEST ? [] : patterns) {
      const values = pattern.exec(text)?.slice(1);
      if (values) return { message, values: Object.fromEntries(names.map((name, i) => [name, values[i]])) };
    }
  };
}

/** @param {string} message */
function patternOf(message) {
  const pieces = message.split(ARGUMENT);
  const [words, names] = [0, 1].map((parity) => pieces.filter((_, i) => i % 2 === parity));
  // Only an argument at either end of a message may be whole sentences.
  const gap = (/** @type {number} */ i) => (words[i - 1] && words[i] ? "((?:(?!\\. [A-Z]).)+?)" : "(.+?)");
  const source = words.map((piece, i) => (i > 0 ? gap(i) : "") + piece.replace(/[^\w\s]/g, "\\$&")).join("");
  return { message, names, weight: words.join("").length, pattern: new RegExp(`^${source}$`, "s") };
}
