// Keeps the question that is being answered in its place on the screen.

/** Scrolls by as much as `action` moves the row under the pointer, or else the one with the focus. */
export function holdingStill(action) {
  const row = document.querySelector(".fact:hover") ?? document.querySelector(".fact:focus-within");
  const before = row?.getBoundingClientRect().top;
  action();
  if (row?.offsetParent) scrollBy(0, row.getBoundingClientRect().top - before);
}
