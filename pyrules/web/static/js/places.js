// Where the reader was in each entry of the browser's history, so that Back returns there.
// The browser cannot do this itself: it scrolls before the view is shown.

history.scrollRestoration = "manual";

const places = new Map();
let here = null;

/** Notes the place that is being left. Gives the one to return to, if this entry has been seen. */
export function turnPage() {
  const boxes = [...document.querySelectorAll("main *")].filter((node) => node.scrollTop || node.scrollLeft);
  places.set(here, {
    top: scrollY,
    focus: document.activeElement,
    boxes: boxes.map((node) => [node, node.scrollLeft, node.scrollTop]),
  });
  here = history.state?.place ?? Math.random();
  history.replaceState({ ...history.state, place: here }, "");
  return places.get(here);
}

export function returnTo({ top, focus, boxes }) {
  focus?.focus({ preventScroll: true });
  for (const [node, ...offsets] of boxes) node.scrollTo(...offsets);
  scrollTo(0, top);
}

/** The address of a view, of something in it, and of its filters. Empty filters are left out. */
export function address(parts, filters = []) {
  const query = String(new URLSearchParams([...filters].filter(([, value]) => value)));
  return `#/${parts.map(encodeURIComponent).join("/")}${query && `?${query}`}`;
}

/** Changes the address without a new entry, so that Back does not step through each keystroke. */
export const readdress = (hash) => history.replaceState(history.state, "", hash);
