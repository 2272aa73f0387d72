// What is downloaded, and how long the title takes on a slow line.

import { drawOnRequest } from "../../tests/browser/drawing.js";
import { launch } from "../lib/chrome.js";
import { downloadsOf, MOST, total } from "../lib/download.js";
import { zipSite } from "../lib/itch.js";
import { portal } from "../lib/portal.js";
import { percentile, report } from "./figures.js";

const LINE = { offline: false, latency: 30, downloadThroughput: 10e6 / 8, uploadThroughput: 1e6 / 8 };

const zip = zipSite();
const sizes = downloadsOf(zip);
const [site, fetched, times] = [await portal(zip, { width: 0, height: 0 }), new Set(), []];

// A new browser each time, so that neither a file nor compiled code is cached.
for (let round = 0; round < 3; round++) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", LINE);
  page.on("request", (request) => fetched.add(request.url()));
  await page.addInitScript(() => {
    window.titled = new Promise((resolve) => {
      const look = () => document.documentElement.dataset.state === "title" && resolve(performance.now());
      new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["data-state"] });
    });
  });
  await page.goto(site.game, { waitUntil: "commit" });
  times.push(await page.evaluate("titled"));
  await browser.close();
}

/** Seconds from opening the page to a salmon that answers the keys, with one press of Enter as soon as the title is up. */
async function timeToSteer() {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", LINE);
  // A GPU would draw meanwhile, and the software rasteriser would take both cores.
  await page.addInitScript(drawOnRequest);
  await page.goto(site.game, { waitUntil: "commit" });
  await page.locator("html[data-state=title]").waitFor({ state: "attached" });
  await page.keyboard.press("Enter");
  await page.keyboard.down("ArrowLeft");
  const now = await page.waitForFunction(() => window.headwater.game.snapshot().journey?.time > 0 && performance.now());
  return (await now.jsonValue().finally(() => browser.close())) / 1000;
}
const steering = [await timeToSteer(), await timeToSteer(), await timeToSteer()];
site.close();

for (const { path, size } of sizes.filter(({ size }) => size > 20)) report(path, size, "KB");
report(
  "before the title, gzipped",
  total(sizes.filter(({ path }) => [...fetched].some((url) => url.endsWith(path)))),
  "KB",
  MOST.beforeTitle,
);
report("to play everything, gzipped", total(sizes.filter((file) => !file.isImporter)), "KB", MOST.toPlay);
report("the importer and its transcoder, gzipped", total(sizes.filter((file) => file.isImporter)), "KB", MOST.importer);
report("page open to title at 10 Mbit/s and 30 ms, the middle of three", percentile(times, 0.5) / 1000, "s", 2);
report("page open to steering, with nothing rasterised, the middle of three", percentile(steering, 0.5), "s", 3);
