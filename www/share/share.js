// The share screen: a result's card, and the ways to pass it, its code, its replay or its video on.

import copyText from "clipboard-copy";
import { HOME } from "../audio/speaker.js";
import { NAME } from "../identity.js";
import { attempt, download, element, notify, write } from "../page.js";
import { language, t, told } from "../words/words.js";
import { paintCard } from "./card.js";
import { fileName, pngOf } from "./saving.js";

/** @typedef {{ title: string, result: string, remark: string, code: string, name: (string | null)[] }} Boast */

const card = /** @type {HTMLCanvasElement} */ (element("card"));

/** The address that opens a challenge, unless the game is in another site's frame, whose address it never gets. @param {string} code */
function linkTo(code) {
  return code && window.top === window ? `${location.origin}${location.pathname}?code=${code}` : "";
}

export class ShareScreen {
  #studio;
  /** @type {Boast} */
  #boast = { title: "", result: "", remark: "", code: "", name: [] };
  /** Ready beforehand, as a browser shares only within a press. @type {File[]} */
  #files = [];

  /** @param {import("../session.js").Studio} studio */
  constructor(studio) {
    this.#studio = studio;
  }

  /** @type {import("../app.js").Actions} */
  actions = {
    copy: () => this.#copy(),
    send: async () => {
      const text = this.#text();
      const data = [{ text, files: this.#files }, { text }].find((data) => navigator.canShare?.(data));
      if (!data) return this.#copy();
      await navigator.share(data).catch((error) => (error.name === "AbortError" ? undefined : this.#copy()));
    },
    saveCard: () =>
      attempt(t("No picture was saved"), async () => {
        download(fileName("png", ...this.#boast.name), await pngOf(card), "image/png");
        notify(t("Picture saved"));
      }),
  };

  /**
   * Call it before opening the screen.
   * @param {import("../pkg/headwater.js").ReplayNotes} notes
   * @param {string} code empty for a game that has none
   * @param {{ result?: string, remark?: string }} said by the results, in the player's language
   */
  load({ title, result }, code, { result: headline = "", remark = "" }) {
    const named = told(title).replace(/^./u, (first) => first.toLocaleUpperCase(language()));
    this.#boast = {
      title: named,
      result: result ? told(result) : headline,
      remark: remark.replace(named, "").replace(/^[\s:：]+/, ""),
      code,
      name: [title, result],
    };
  }

  open() {
    const { title, result, code } = this.#boast;
    paintCard(card, this.#studio.display, { ...this.#boast, codeLabel: t("Challenge code") });
    card.ariaLabel = `${title} ${result}`;
    write("share-code", code);
    this.#files = [];
    const name = fileName("png", ...this.#boast.name);
    pngOf(card).then(
      (png) => this.#files.push(new File([png], name, png)),
      () => {},
    );
  }

  shut() {}

  frame() {
    this.#studio.speaker.play(HOME);
  }

  #text() {
    const { title, result, code } = this.#boast;
    const challenge = code && `${t("Challenge code")} ${code}`;
    return [`${NAME} · ${title} · ${result}`, challenge, linkTo(code)].filter(Boolean).join("\n");
  }

  async #copy() {
    try {
      await copyText(this.#text());
      notify(t("Copied. Paste it to a friend"));
    } catch {
      // A browser may not count a pad's button as a press.
      getSelection()?.selectAllChildren(element("share-code"));
      notify(t("The browser would not copy it. Click or tap Copy, or save the picture"));
    }
  }
}
