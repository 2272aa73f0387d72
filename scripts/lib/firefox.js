// Finds Firefox, and a screen for it.

import { need, onPath } from "./find.js";

const USUAL_PLACES = [
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
];

/** The path of Firefox. */
export function needFirefox() {
  const places = [...["firefox", "firefox-esr"].flatMap(onPath), ...USUAL_PLACES];
  return need("Firefox", "FIREFOX", places, ["firefox-esr", "libgl1", "libgl1-mesa-dri", "libegl1"]);
}

/** What to put before a command that opens a window: nothing, unless this is a Linux with no screen. */
export function needScreen() {
  if (process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return [];
  return [need("xvfb-run", "XVFB_RUN", onPath("xvfb-run"), ["xvfb", "xauth"]), "--auto-servernum"];
}
