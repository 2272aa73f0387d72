// The second click or tap of a double one does not act on a screen that the first brought up.

/** Milliseconds and pixels within which a press repeats the one before. */
export const QUICK = 500;
const NEAR = 40;

/** Starts to watch every press, ahead of whatever it lands on. */
export function guardDoubleClicks() {
  /** The last press that counted, and whether the one before it was on another screen. */
  let last = { x: 0, y: 0, timeStamp: -Infinity, screen: "", isOnNewScreen: false };
  let [isStray, isMouse] = [false, false];
  const early = { capture: true, passive: false };
  const swallow = (/** @type {Event} */ event) => {
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  };
  addEventListener(
    "pointerdown",
    (event) => {
      const { x, y, timeStamp } = event;
      const { screen = "" } = document.documentElement.dataset;
      const isOnNewScreen = screen !== last.screen;
      isMouse = event.pointerType === "mouse";
      isStray = isOnNewScreen && timeStamp - last.timeStamp < QUICK && Math.hypot(x - last.x, y - last.y) < NEAR;
      if (isStray) event.stopPropagation();
      else last = { x, y, timeStamp, screen, isOnNewScreen };
    },
    early,
  );
  addEventListener(
    "mousedown",
    (event) => {
      // The system counts a mouse's clicks, at the pace that the player has set there.
      if (isMouse) isStray = isStray ? event.detail > 1 : event.detail === 2 && last.isOnNewScreen;
      if (isStray) swallow(event);
    },
    early,
  );
  addEventListener("touchstart", (event) => isStray && swallow(event), early);
  // A click that a key or a pad has made has no count.
  addEventListener("click", (event) => isStray && event.detail > 0 && swallow(event), early);
}
