// Where the browsers other than Chrome are, and a screen for them.

import { onPath } from "./find.js";

/** @import { Wanted } from "./find.js" */

/** WebGL without a GPU. */
const MESA = ["libgl1", "libgl1-mesa-dri", "libegl1"];

/** @type {Wanted} */
export const FIREFOX = {
  what: "Firefox",
  variable: "FIREFOX",
  places: [
    ...["firefox", "firefox-esr"].flatMap(onPath),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ],
  packages: ["firefox-esr", ...MESA],
};

/** @type {Wanted} */
export const WEBKIT = {
  what: "WebKitGTK's WebKitWebDriver",
  variable: "WEBKIT_DRIVER",
  places: onPath("WebKitWebDriver"),
  packages: ["webkit2gtk-driver", "libgles2", ...MESA],
};

/** @type {Wanted} */
export const XVFB = { what: "xvfb-run", variable: "XVFB_RUN", places: onPath("xvfb-run"), packages: ["xvfb", "xauth"] };

/** Whether a window can be opened without `XVFB`. */
export const HAS_SCREEN = process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
