// Seeds and challenge codes that are typed, pasted, or spelt out with a pad.

import { forget } from "../address.js";
import { element, make, readSeed, write } from "../page.js";
import { freshSeed, readChallenge } from "../pkg/headwater.js";
import { adopt } from "../words/markup.js";
import { msg, t, told } from "../words/words.js";
import { remember } from "./focus.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789- ";
const DELETE = "⌫";
/** A code as the game prints it, though it may be mistyped or cut short. */
const SHAPE = /^(?=.*\d)(?=.*[A-Z])([0-9A-Z]{4}-){3,}[0-9A-Z]{0,4}$/;

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @param {string} text */
function isCode(text) {
  try {
    return Boolean(readChallenge(text));
  } catch {
    return false;
  }
}

/**
 * The code in a text, which may have been pasted with words round it. Failing a valid one, what is most like one.
 * @param {string} text
 */
function findCode(text) {
  const grouped = text.match(/\w+(?:[\p{Pd}\u2212]\w+){2,}/gu) ?? [];
  const guesses = [text, text.replace(/^.*code:?/is, ""), ...grouped, ...text.split(/\s+/)];
  return guesses.find(isCode) ?? grouped.sort((a, b) => b.length - a.length)[0] ?? guesses[1];
}

export class Seeds {
  #app;
  /** The seed that a stage is being chosen for. */
  #chosen = "";
  /** The field that the letters spell into. */
  #spelt = field("seed-field");

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
    const keys = [...LETTERS, DELETE].map((letter) => {
      const key = make(
        "button",
        { type: "button", ariaLabel: { " ": msg("Space"), [DELETE]: msg("Delete") }[letter] ?? letter },
        letter === " " ? "␣" : letter,
      );
      key.translate = !/\w/.test(letter);
      key.addEventListener("click", () => {
        const { value, maxLength } = this.#spelt;
        this.#spelt.value =
          letter === DELETE ? [...value].slice(0, -1).join("") : value + (value.length < maxLength ? letter : "");
        write("spelt", this.#spelt.value);
      });
      return key;
    });
    element("alphabet").append(...keys);
    adopt(element("alphabet"));
    field("code-field").addEventListener("input", () => write("code-problem", ""));
  }

  /** @type {import("../app.js").Actions} */
  actions = {
    seed: () => (this.#takeCode() ? this.actions.accept() : this.chooseMode(this.#typed() || freshSeed())),
    seeded: ({ stage = "" } = {}) => this.#app.play({ stage, seed: this.#chosen }),
    accept: () => {
      const challenge = this.#challenge();
      if (challenge) this.#app.play(challenge.options, { challenge: challenge.code });
    },
    type: ({ field: id = "" } = {}) => {
      this.#spelt = field(id);
      write("spelt", this.#spelt.value);
      this.#app.open("letters");
    },
  };

  /** Offers the challenge of the page's address, or shows what is wrong with it. @param {string} code */
  offer(code) {
    field("code-field").value = code.slice(0, field("code-field").maxLength);
    const challenge = this.#challenge();
    forget("code");
    this.#app.open(challenge ? "dare" : "seeds");
    if (!challenge) return remember("seeds", field("code-field"));
    const { title, result } = readChallenge(challenge.code);
    write("dare-title", told(title));
    write("dare-result", t("To beat: {result}", { result: told(result) }));
  }

  /** The seed in its field. */
  #typed() {
    return readSeed(field("seed-field"));
  }

  /** Moves a challenge code that was given as a seed to its own field, and says whether there was one. */
  #takeCode() {
    const code = findCode(this.#typed());
    const isMeant = isCode(code) || SHAPE.test(code);
    if (isMeant) [field("seed-field").value, field("code-field").value] = ["", code];
    return isMeant;
  }

  /** Opens the choice of a stage for a seed. @param {string} seed */
  chooseMode(seed) {
    this.#chosen = seed;
    write("chosen-seed", seed);
    this.#app.open("modes");
  }

  /** The challenge in its field. If that is no code, the screen says why. */
  #challenge() {
    const code = findCode(field("code-field").value);
    try {
      return { code, options: readChallenge(code).options };
    } catch (error) {
      write("code-problem", told(error instanceof Error ? error.message : String(error)));
    }
  }
}
