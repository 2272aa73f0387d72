// Languages: how one is chosen, that nothing is left in English, and that nothing clips. `SHOTS=folder` also saves pictures.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { drop, finishRun, openStepped, pick, playOn, press, reopen, step, stored, test } from "./game.js";
import { faults } from "./layout.js";

const TAGS = ["en", "es", "pt-BR", "fr", "de", "ru", "ja", "zh-CN"];
const catalogue = (tag) => JSON.parse(readFileSync(`www/words/page/${tag}.json`, "utf8"));
/** What stays in Latin letters in any language: the game's name, keys, formats, the field's names, and codes. */
const NAMES =
  /^(Headwater|Enter|Esc|Shift|Backspace|Num|View|Menu|vrm|glb|fbx|dae|obj|zip|Dab|Parr|Kype|Kelt|Grilse|Smolt|Silver|test)$/i;

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("the browser chooses, then Options, in mid-game too, and the address before either", async ({ page }) => {
    await openStepped(page, "?quality=low");
    await expect(page.locator("#journey")).toHaveText(catalogue("es").Play);
    await press(page, "Enter", "Escape");
    await page.locator("#paused [data-menu=options]").click();
    await page.getByRole("button", { name: new RegExp(`^${catalogue("es").Language}`) }).click();
    await expect(page.locator("#options h2")).toHaveText("Options");
    await press(page, "Escape");
    await expect(page.locator("#paused .chosen")).toHaveText("Carry on Enter");
    expect((await stored(page, "settings")).settings.language).toBe("en");
    await reopen(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await reopen(page, "?lang=ZH_tw&quality=low");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  });

  test("a catalogue that does not come leaves a game in English", async ({ page, errors }) => {
    await page.route("**/*.json", (route) => route.fulfill({ status: 403 }));
    await openStepped(page, "?quality=low");
    await expect(page.locator("#notice")).toContainText("That language did not load");
    await pick(page, "Play");
    expect(errors.splice(0).join()).toContain("403");
  });
});

/** Runs in the page. The words of three Latin letters or more that can be seen. */
function latinWords() {
  const texts = [...document.querySelectorAll("main :not(h1, .given, #seed)")]
    .filter((element) => element.checkVisibility())
    .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
  return texts.join(" ").match(/[A-Za-z]{3,}/g) ?? [];
}

/** Runs in the page. It checks each prompt of the HUD in turn with `faults`. */
function promptFaults(faults) {
  const prompts = [...document.querySelectorAll(":is(#moves, .pane) p[data-prompt], #lesson p")];
  const show = (shown) => {
    for (const prompt of prompts) {
      prompt.hidden = prompt !== shown;
      prompt.classList.toggle("shown", prompt === shown);
    }
  };
  const own = prompts.filter((prompt) => !prompt.closest(".offstage"));
  const longest = own.sort((a, b) => b.textContent.length - a.textContent.length).slice(0, 5);
  return longest.flatMap((prompt) => {
    show(prompt);
    return faults();
  });
}

for (const tag of TAGS) {
  test(`in ${tag} no screen clips, at 640x360 or on an upright phone`, async ({ page }) => {
    const sizes = [
      { width: 640, height: 360 },
      { width: 360, height: 720 },
    ];
    const act = async (selector) => {
      await page.locator(`.menu.up ${selector}`).first().dispatchEvent("click");
      await step(page, 1);
    };
    const check = async (name) => {
      const isPlaying = (await page.locator("html").getAttribute("data-screen")) === "playing";
      for (const size of sizes.reverse()) {
        await page.setViewportSize(size);
        const found = await page.evaluate(`{
          for (const notice of document.getElementById("notice").getAnimations()) notice.finish();
          ${isPlaying ? `(${promptFaults})(${faults})` : `(${faults})()`}
        }`);
        if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${tag}-${name}-${size.width}.png` });
        expect.soft([...new Set(found)], `${name} at ${size.width}`).toEqual([]);
      }
      // A large resize pauses a game.
      if (isPlaying)
        await page.evaluate(() => [window.step(0), document.querySelector("[data-action=resume]").click()]);
      const english = ["ru", "ja", "zh-CN"].includes(tag) ? await page.evaluate(latinWords) : [];
      expect
        .soft(
          english.filter((word) => !NAMES.test(word)),
          `English in ${name}`,
        )
        .toEqual([]);
    };
    /** Checks a screen, and comes back from it. */
    const visit = async (name, selector) => {
      await act(selector);
      await check(name);
      await press(page, "Escape");
    };

    await page.setViewportSize(sizes[1]);
    await openStepped(page, `?lang=${tag}&quality=low&seed=test`);
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
    await check("title");
    await act("[data-menu=stages]");
    for (const stage of ["highlands", "rooftops", "tower"]) {
      await act(`.place[data-stage=${stage}]`);
      await step(page, 100);
      await check(`${stage}-hud`);
      await press(page, "Escape");
      await check(`${stage}-paused`);
      await press(page, "Enter");
      await (stage === "highlands" ? playOn(page) : finishRun(page, 600).then(() => step(page, 1)));
      await check(`${stage}-results`);
      await press(page, "Escape");
      await act("[data-menu=stages]");
    }
    await act("[data-trial=first-falls]");
    await step(page, 100);
    await check("trial-hud");
    await playOn(page);
    await check("trial-results");
    await act("[data-action=share]");
    await check("share");
    await visit("film", "[data-action=film]");
    await press(page, "Escape");
    await act("[data-action=watch]");
    await act("[data-action=camera]");
    await check("theatre");
    await visit("photo", "[data-menu=photo]");
    await press(page, "Escape", "Escape");
    await check("valley");
    for (const menu of ["races", "missions", "almanac", "seeds"]) await visit(menu, `[data-menu=${menu}]`);
    await visit("daily", "[data-action=daily]");
    await act("[data-action=journey]");
    await page.evaluate(() => {
      const { game } = window.headwater;
      while (!game.snapshot().journey.offer) game.tick(Uint32Array.of(game.botInput(0)));
    });
    await step(page, 2);
    await check("shrine");
    await press(page, "Escape");
    await act("[data-action=title]");
    await check("continue");
    await visit("records", "[data-menu=records]");
    await act("[data-menu=options]");
    await check("options");
    await visit("keys", "[data-menu=keys]");
    await press(page, "Escape");
    await act("[data-menu=wardrobe]");
    await drop(page, { "1.glb": "" });
    await expect(page.locator("#problem")).toContainText('"1.glb"');
    await check("wardrobe");
  });
}
