// The pictures on the touch buttons, which the prompts repeat.

const RING = "M12 1.5a10.5 10.5 0 1 0 .01 0";
/** Strokes on a grid of 24. A stick or a swipe points up. @type {Record<string, string>} */
const PATHS = {
  burst: "M12 3l7 6M12 3 5 9M12 9.5l7 6M12 9.5l-7 6M12 16l4.5 4M12 16l-4.5 4",
  brake: "M12 15 5 9M12 15l7-6M5 20h14",
  jump: "M12 16V4M6 10l6-6 6 6M5 20.5q3.5-2 7 0t7 0",
  roll: "M19.5 13A7.7 7.7 0 1 1 17 6.3M18 2v5h-5",
  strike: "M20.5 3.5 20 8 10.5 16.5l-3-3L16 4zM5 11.5l7.5 7.5M8.5 15.5 4 20",
  cast: "M12 2.5c3 4.5 6.5 7.5 6.5 12a6.5 6.5 0 0 1-13 0c0-4.5 3.5-7.5 6.5-12zM9.2 15a3 3 0 0 0 2.6 2.7",
  door: "M6 21V9a6 6 0 0 1 12 0v12M3.5 21h17M14.5 13v1",
  retry: "M6 21V3M6 4h13l-3.5 4.5L19 13H6",
  pause: "M8.5 5v14M15.5 5v14",
  stick: `${RING}M12 9a3 3 0 1 0 .01 0`,
  lean: `${RING}M12 17V7M8 11l4-4 4 4`,
  swipe: "M12 14V2.5M7 7.5l5-5 5 5M12 17a2.5 2.5 0 1 0 .01 0",
};
const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} name
 * @param {number} quarters of a turn, clockwise
 */
export function icon(name, quarters = 0) {
  const [svg, path] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
  path.setAttribute("d", PATHS[name]);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.classList.add("icon");
  svg.style.rotate = `${90 * quarters}deg`;
  svg.ariaHidden = "true";
  svg.append(path);
  return svg;
}
