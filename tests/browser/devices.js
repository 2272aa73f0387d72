// A stubbed gamepad and real fingers, and how each picks from a menu.

import { expect } from "@playwright/test";
import { isInValley, wayTo } from "../support/menus.js";
import { screenOf, step } from "./game.js";

export const [A, B, X, Y, START, DOWN] = [0, 1, 2, 3, 9, 13];
const D_PAD = { Up: 12, Down: DOWN, Left: 14, Right: 15 };

const named = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });

/** A pad in the second slot, plugged in now. What it is asked to play gathers in `window.rumbles`. */
export async function plugIn(page, mapping = "standard") {
  await page.evaluate((mapping) => {
    window.rumbles = [];
    const vibrationActuator = { playEffect: async (_, effect) => window.rumbles.push(effect) };
    const buttons = Array.from({ length: 20 }, () => ({ pressed: false }));
    window.pad = { id: "Stub", mapping, axes: [0, 0, 0, 0], buttons, vibrationActuator };
    navigator.getGamepads = () => [null, window.pad];
  }, mapping);
  const pad = {
    set: (index, pressed) =>
      page.evaluate(([i, pressed]) => Object.assign(window.pad.buttons[i], { pressed }), [index, pressed]),
    lean: (...axes) => page.evaluate((axes) => Object.assign(window.pad.axes, axes), axes),
    async press(index) {
      for (const pressed of [true, false]) {
        await pad.set(index, pressed);
        await step(page, 1);
      }
    },
    async pick(name) {
      if (isInValley(name, await screenOf(page))) await pad.pick("Valley");
      for (let steps = 0; !(await named(page, name).evaluate((button) => button.matches(".chosen"))); steps++) {
        expect(steps).toBeLessThan(20);
        await pad.press(D_PAD[await page.evaluate(wayTo, name)]);
      }
      await pad.press(A);
    },
  };
  return pad;
}

/** Touches that go through the browser's own input handling. A point is `[x, y]`, or a button's name. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const place = async (point, id) => {
    if (Array.isArray(point)) return { x: point[0], y: point[1], id };
    const { x, y, width, height } = await named(page, point).boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  };
  const send =
    (type) =>
    async (...points) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: await Promise.all(points.map(place)) });
  const hand = {
    down: send("touchStart"),
    move: send("touchMove"),
    lift: send("touchEnd"),
    async pick(name) {
      if (isInValley(name, await screenOf(page))) await hand.pick("Valley");
      const screen = await screenOf(page);
      await named(page, name).scrollIntoViewIfNeeded();
      await hand.down(name);
      await hand.lift();
      await step(page, 1);
      // Any sooner, a touch nearby would be the second of a double tap.
      if (screen !== (await screenOf(page))) await page.waitForTimeout(500);
    },
  };
  return hand;
}

/** Goes from the title into a stage, by a device that can `pick`. */
export async function enter(page, device, name) {
  await device.pick(name);
  if (name === "River") await device.pick("Against the clock");
  await expect(page.locator(`html[data-state=playing][data-stage=${name.toLowerCase()}]`)).toBeAttached();
}
