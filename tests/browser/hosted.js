// The game as itch.io hosts it: the release zip, unpacked, in a frame on another site's page.

import { zipSite } from "../../scripts/lib/itch.js";
import { portal } from "../../scripts/lib/portal.js";
import { test as base, openStepped, pick, reaches } from "./game.js";

export const FRAME = { width: 400, height: 225 };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await portal(zipSite(), FRAME);
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
});

export const clickBesideTheMenu = (page) => page.mouse.click(FRAME.width - 6, 36);

/** Opens the host's page, and returns the game's frame with the keys in it, at the title. */
export async function openHosted(page, site) {
  await openStepped(page, site.page, () => page.frames()[1]);
  await clickBesideTheMenu(page);
  return page.frames()[1];
}

/** The same, and then goes through the menus. The host's address never reaches the frame, so there is no other way. */
export async function startHosted(page, site, path = ["Rooftops"]) {
  const frame = await openHosted(page, site);
  for (const name of path) await pick(page, name, frame);
  await reaches(frame, "playing");
  return frame;
}
