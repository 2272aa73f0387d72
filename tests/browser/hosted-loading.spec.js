// The title comes with the first part of the wasm, and the rest follows it.

import { expect } from "@playwright/test";
import { pick, reaches, snapshot, step } from "./game.js";
import { openHosted, test } from "./hosted.js";

/** Leaves the fetch in the background unanswered. Returns the requests that block, which `answer` is given. */
async function holdRest(page, answer) {
  const blocking = [];
  await page.route("**/rest*.wasm", (route) => {
    if (route.request().resourceType() !== "xhr") return;
    blocking.push(route.request().url());
    return answer(route);
  });
  return blocking;
}

test("the title plays without the rest, and a stage that is chosen before it has come still starts", async ({
  page,
  site,
}) => {
  const blocking = await holdRest(page, (route) => route.continue());
  const frame = await openHosted(page, site);
  await step(frame, 120);
  await reaches(frame, "title");
  expect(blocking).toEqual([]);

  await pick(page, "Tower", frame);
  await reaches(frame, "playing");
  expect((await snapshot(frame)).stage).toBe("tower");
  expect(blocking).toHaveLength(1);
});

test("if the rest is refused, choosing a stage says so", async ({ page, site, errors }) => {
  await holdRest(page, (route) => route.fulfill({ status: 403 }));
  const frame = await openHosted(page, site);
  await pick(page, "Tower", frame);
  await expect(frame.locator("#cause")).toContainText("WebAssembly file did not load (the server answered 403)");
  for (const error of errors.splice(0)) expect(error).toContain("403");
});
