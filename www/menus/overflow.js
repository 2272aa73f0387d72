// A panel that scrolls says so, as a phone shows no scroll bar until it is dragged.

/** Marks each panel that scrolls with the way in which it has more. Call it when a screen has come up. */
export function markOverflow() {
  for (const panel of document.querySelectorAll(".menu.up .panel")) {
    const hidden = panel.scrollHeight - panel.clientHeight;
    panel.setAttribute("data-more", hidden <= 1 ? "" : hidden - panel.scrollTop > 1 ? "below" : "above");
  }
}

for (const type of ["scroll", "resize"]) addEventListener(type, markOverflow, { capture: true });
