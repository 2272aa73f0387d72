import { expect } from "@playwright/test";
import { openStepped, step, test } from "./game.js";

// The browser restyles the HUD after any write, even of the value that was there.
for (const stage of ["river&players=2", "highlands", "rooftops", "tower", "journey"]) {
  test(`a frame of ${stage} in which no time passes writes nothing to the page`, async ({ page }) => {
    await openStepped(page, `?stage=${stage}&seed=test&quality=low&bot=1`);
    for (let look = 0; look < 4; look++) {
      await step(page, 90);
      const written = await page.evaluate(() => {
        const observer = new MutationObserver(() => {});
        observer.observe(document, { subtree: true, attributes: true, childList: true, characterData: true });
        window.step(0);
        const records = observer.takeRecords();
        observer.disconnect();
        return records.map(({ target, attributeName }) => `${target.id || target.nodeName} ${attributeName}`);
      });
      expect(written).toEqual([]);
    }
  });
}

for (const stage of ["river", "highlands", "rooftops", "tower"]) {
  test(`nothing of another stage shows in the ${stage}`, async ({ page }) => {
    await openStepped(page, `?stage=${stage}&seed=test&quality=low`);
    await step(page, 1);
    const parts = await page.locator(".offstage").evaluateAll((all) => all.map((part) => part.checkVisibility()));
    expect(new Set(parts)).toEqual(new Set([false]));
  });
}

// One `:has()` with a broad subject, anywhere in the style sheets, makes each new node restyle the whole page.
test("a new node on the HUD restyles only a few elements", async ({ browser, page }) => {
  await openStepped(page, "?stage=tower&seed=test&quality=low");
  await step(page, 1);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.locator("#score").evaluate((score) => {
    const before = score.offsetWidth;
    console.timeStamp();
    score.replaceChildren("123456");
    return score.offsetWidth - before;
  });
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  const written = events.slice(events.findIndex(({ name }) => name === "TimeStamp"));
  expect(written.find(({ name }) => name === "UpdateLayoutTree").args.elementCount).toBeLessThan(40);
});
