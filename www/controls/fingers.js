// Touch gestures: what a finger does, from when it lands until it lifts.

import { live } from "./hands.js";

/** @import { Hands } from "./hands.js" */
/** @import { Move } from "./bindings.js" */
/** @typedef {{ move(event: PointerEvent): void, lift(): void }} Finger */

/** Pixels that make a swipe, and that lean the stick all the way. */
const SWIPE = 24;
const REACH = 44;
const DEAD_ZONE = 0.14;
/** Milliseconds that a finger must rest before it swipes the same way again, or one long swipe would be several. */
const REST = 160;
/** Radians that the camera turns for each pixel. */
const DRAG = 0.007;

/**
 * Fires as soon as it is long enough. A swipe up holds the jump until the finger lifts or swipes down.
 * @param {PointerEvent} from
 * @param {Hands} hands
 * @returns {Finger}
 */
export function swiping(from, hands) {
  /** @type {Move | undefined} */
  let last;
  let movedAt = from.timeStamp;
  return {
    move(event) {
      if ((event.getCoalescedEvents?.()[0] ?? event).timeStamp - movedAt > REST) last = undefined;
      movedAt = event.timeStamp;
      const [x, y] = [event.x - from.x, event.y - from.y];
      if (Math.hypot(x, y) < SWIPE) return;
      const move = Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "jump" : "duck";
      from = event;
      if (move === last) return;
      last = move;
      if (move === "duck") hands.lift("jump");
      hands.press(move);
      if (move !== "jump") hands.lift(move);
    },
    lift: () => hands.lift("jump"),
  };
}

/**
 * A stick that appears under the thumb, and is towed along past its reach so that turning back is quick.
 * @param {PointerEvent} from
 * @param {HTMLElement} stick
 * @param {(lean: number[] | undefined) => void} onLean
 * @returns {Finger}
 */
export function steering(from, stick, onLean) {
  let centre = [from.x, from.y];
  /** @param {PointerEvent} event */
  const move = ({ x, y }) => {
    const away = [x - centre[0], y - centre[1]];
    const [right, down] = away.map((pixels) => pixels * Math.min(REACH / Math.hypot(...away), 1));
    centre = [x - right, y - down];
    stick.style.cssText = `left: ${centre[0]}px; top: ${centre[1]}px; --lean: ${right}px ${down}px`;
    onLean(live([right / REACH, -down / REACH], DEAD_ZONE));
  };
  move(from);
  stick.classList.add("held");
  return {
    move,
    lift() {
      stick.style.cssText = "";
      stick.classList.remove("held");
      onLean(undefined);
    },
  };
}

/**
 * @param {PointerEvent} from
 * @param {(right: number, down: number) => void} onTurn in radians
 * @returns {Finger}
 */
export function looking(from, onTurn) {
  return {
    move(event) {
      onTurn(DRAG * (event.x - from.x), DRAG * (event.y - from.y));
      from = event;
    },
    lift() {},
  };
}

/**
 * A finger that holds its button wherever it strays. From jump it may also slide on to duck and off again, to dive in a
 * glide.
 * @param {Move} first
 * @param {(event: PointerEvent) => Move | undefined} moveAt
 * @param {(move: Move, isDown: boolean) => void} set
 * @returns {Finger}
 */
export function pressing(first, moveAt, set) {
  let isDiving = false;
  const dive = (/** @type {boolean} */ dives) => {
    if (dives !== isDiving) set("duck", dives);
    isDiving = dives;
  };
  set(first, true);
  return {
    move: (event) => dive(first === "jump" && moveAt(event) === "duck"),
    lift() {
      dive(false);
      set(first, false);
    },
  };
}
