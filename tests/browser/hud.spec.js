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
        observer.observe(document, { subtree: true, attributes: true, childList: true });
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
