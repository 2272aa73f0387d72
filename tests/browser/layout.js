// Finds words and controls that overlap, or that are cut off with no way to scroll to them.

/** It runs in the page, and returns a line for each fault. */
export function faults() {
  const SLACK = 1.5;
  for (const animation of document.getAnimations()) {
    // A notice or a cheer is looked at while it is up, and the rest once they have come to rest.
    if (animation.id === "held") animation.pause();
    else if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
  const isSeen = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const marks = [];
  for (const element of document.querySelectorAll("main :not(h1, option, optgroup), .touch-button, .stick")) {
    if (!isSeen(element)) continue;
    const name = `${element.closest("[id]").id} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 24)}"`;
    if (
      element.matches(
        "button, input, select, #logo, #poster, .gauge, .stamina, #notice, #safekeeping, #stealth, #touch > *",
      )
    )
      marks.push({ element, name, box: element.getBoundingClientRect() });
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim()) continue;
      const range = new Range();
      range.selectNodeContents(node);
      // A line's box is taller than its letters.
      for (const { x, y, width, height } of range.getClientRects())
        marks.push({ element, name, box: new DOMRect(x, y + 0.2 * height, width, 0.6 * height) });
    }
  }

  const common = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [width, height] = [Math.min(a.right, b.right) - left, Math.min(a.bottom, b.bottom) - top];
    return new DOMRect(left, top, Math.max(width, 0), Math.max(height, 0));
  };
  const found = new Set();
  for (const mark of marks) {
    for (let holder = mark.element; holder && mark.box.height > 0; holder = holder.parentElement) {
      const { overflowY, clipPath, textOverflow } = getComputedStyle(holder);
      if (overflowY === "visible" && clipPath === "none") continue;
      const inside = common(mark.box, holder.getBoundingClientRect());
      const isTaller = mark.box.height - inside.height > SLACK && !["auto", "scroll"].includes(overflowY);
      const isWider = mark.box.width - inside.width > SLACK && textOverflow !== "ellipsis";
      if (isTaller || isWider) found.add(`${mark.name} is cut off`);
      mark.box = inside;
    }
  }
  for (const [i, a] of marks.entries()) {
    for (const b of marks.slice(i + 1)) {
      const { width, height } = common(a.box, b.box);
      const isKin = a.element.contains(b.element) || b.element.contains(a.element);
      // Round controls may share the corners of their boxes.
      const isRound = a.element.matches("#touch > *") && b.element.matches("#touch > *");
      const apart = Math.hypot(
        ...["x", "y"].map((axis) => a.box[axis] - b.box[axis] + (a.box.width - b.box.width) / 2),
      );
      if (isRound && apart > (a.box.width + b.box.width) / 2) continue;
      if (width > SLACK && height > SLACK && !isKin) found.add(`${a.name} overlaps ${b.name}`);
    }
  }
  return [...found];
}
