// How the tests of every browser and device find their way through the menus.

const IN_VALLEY = ["River", "Highlands", "Rooftops", "Tower", "Daily", "Seed or code", "Workshop"];

/**
 * Whether the way to a button is through the title's Valley.
 * @param {string} name
 * @param {string} screen that is up
 */
export function isInValley(name, screen) {
  return screen === "title" && IN_VALLEY.includes(name);
}

/**
 * Runs in the page. Which way a player would go next toward the button whose name starts so, or null once it is chosen.
 * @param {string} name
 * @returns {"Up" | "Down" | "Left" | "Right" | null}
 */
export function wayTo(name) {
  const chosen = document.querySelector(".chosen");
  if (chosen?.textContent.startsWith(name)) return null;
  const inGrid = [...(chosen?.closest("[data-grid]")?.querySelectorAll("button") ?? [])];
  const wanted = inGrid.find((button) => button.offsetParent && button.textContent.startsWith(name));
  if (!wanted) return "Down";
  const [from, to] = [chosen, wanted].map((button) => button.getBoundingClientRect());
  const level = to.top + to.height / 2;
  if (level < from.top) return "Up";
  if (level > from.bottom) return "Down";
  return to.left < from.left ? "Left" : "Right";
}
