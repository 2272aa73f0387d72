// Numbers as people type them, with a decimal point or a decimal comma.

/** Commas that set thousands apart, as in 1,500. */
const GROUPED = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/**
 * The number that `text` stands for, or NaN. "1,250" is read in thousands only if the setting goes into thousands.
 * @param {string} text
 * @param {number} most that the setting allows
 */
export function typedNumber(text, most) {
  const plain = text.normalize("NFKC").replace("−", "-").replace(/\s/g, "");
  const grouped = Number(plain.replaceAll(",", ""));
  const isGrouped = GROUPED.test(plain) && (most >= 1000 || plain.includes("."));
  return isGrouped ? grouped : Number.parseFloat(plain.replace(",", "."));
}

/**
 * The numbers in a list. What is no number is passed on, to be refused by name.
 * A comma with just one digit after it, as in "12,5", is a decimal one.
 * @param {string} text
 */
export function typedList(text) {
  const words = text.split(/[\s;]+/).flatMap((word) => {
    const bare = word.replace(/^,|,$/g, "");
    return /^\d+,\d$/.test(bare) ? [bare.replace(",", ".")] : bare.split(",");
  });
  return words.filter(Boolean).map((word) => (Number.isFinite(Number(word)) ? Number(word) : word));
}

/**
 * The names in a list, in any case, and with spaces or hyphens inside them. What is no name is passed on as it is.
 * @param {string} text
 * @param {string[]} names
 */
export function typedNames(text, names) {
  const joined = names.reduce(
    (all, name) => all.replace(new RegExp(name.replaceAll("-", "[\\s_-]*"), "g"), name),
    text.toLowerCase(),
  );
  return joined.split(/[\s,;]+/).filter(Boolean);
}
