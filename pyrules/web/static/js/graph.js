// An explanation drawn as boxes and lines that fold. A node that several share is drawn under each.

import { button, element, fill } from "./dom.js";
import { badge, capitalised, cite, sign } from "./words.js";

const STATUSES = { holds: "In your favour", fails: "Against you", open: "Not settled" };
const FIRST_SIGHT = 14; // levels start unfolded while the widest has no more boxes than this
const MOST_LEVELS = 4; // that fit side by side

for (const name of ["beforeprint", "afterprint"]) {
  addEventListener(name, () => document.querySelector(".canvas")?.dispatchEvent(new CustomEvent("printing", { detail: name === "beforeprint" })));
}

export function drawGraph({ nodes, edges }) {
  const byId = new Map(nodes.map((node) => [node.id, { ...node, parts: [] }]));
  for (const { source, target } of edges) byId.get(source).parts.push(byId.get(target));
  const root = byId.get("verdict");
  const tree = element("ul", { class: "tree" }, branch(root, levelsAtFirst(root)));
  const canvas = element("div", { class: "scroll canvas", tabindex: 0, role: "group", "aria-label": "The explanation" }, tree);
  // Paper cannot be unfolded, so it gets every reason that the verdict needs.
  canvas.addEventListener("printing", ({ detail: isPrinting }) =>
    fill(canvas, isPrinting ? element("ul", { class: "tree" }, branch(root, Infinity)) : tree));

  // However wide the graph is, its first branch shows the way down.
  let first = tree.firstChild;
  for (let level = 1; first && level < MOST_LEVELS; level++) {
    first.querySelector(':scope > .node > [aria-expanded="false"]')?.click();
    first = first.querySelector("li");
  }

  function unfoldAll() {
    // Unfolding makes further buttons, so go on until there are none.
    for (let folded; (folded = tree.querySelector('[aria-expanded="false"]')); ) folded.click();
  }

  function foldAll() {
    [...tree.querySelectorAll('[aria-expanded="true"]')].slice(1).forEach((each) => each.click());
  }

  return [
    element("div", { class: "legend" },
      Object.entries(STATUSES).map(([status, word]) => element("span", {}, sign(status), word)),
      element("div", { class: "actions" }, button("Unfold all", unfoldAll), button("Fold all", foldAll))),
    canvas,
  ];
}

const isInSight = (node) => !node.folded;

// The parts that the verdict needs, and one button that gives way to the rest.
function branches(node, levels) {
  const first = node.folded ? node.parts : node.parts.filter(isInSight);
  const rest = node.parts.filter((part) => !first.includes(part));
  const items = first.map((part) => branch(part, levels));
  if (!rest.length) return items;
  const more = element("li", {}, button(`Show ${rest.length} more`, () => {
    const shown = rest.map((part) => branch(part, 0));
    more.replaceWith(...shown);
    shown[0].querySelector("button")?.focus({ preventScroll: true });
  }, { class: "more", "aria-expanded": "false" }));
  return [...items, more];
}

function levelsAtFirst(root) {
  let [levels, last] = [2, root.parts.filter(isInSight)];
  while (levels < MOST_LEVELS && (last = last.flatMap((node) => node.parts.filter(isInSight))).length <= FIRST_SIGHT) levels++;
  return levels;
}

function branch(node, openLevels) {
  const item = element("li", {});
  const parts = element("ul", {});
  const toggle = button("", () => setOpen(parts.hidden, 0), { class: "toggle" });

  function setOpen(isOpen, levels) {
    if (isOpen && !parts.children.length) parts.append(...branches(node, levels));
    parts.hidden = !isOpen;
    toggle.textContent = isOpen ? "−" : `+${node.parts.length}`;
    toggle.setAttribute("aria-expanded", isOpen);
    toggle.setAttribute("aria-label", `Reasons for: ${node.citation ?? node.text}`);
  }

  item.append(element("div", { class: `node of-${node.kind} is-${node.neutral ? "neutral" : node.status}` }, content(node), node.parts.length > 0 && toggle));
  if (node.parts.length) {
    item.append(parts);
    setOpen(openLevels > 1, openLevels - 1);
  }
  return item;
}

function content(node) {
  if (node.kind === "verdict") return element("div", {}, badge(node.text), node.note && element("p", {}, node.note));
  const isGiven = node.kind === "fact" || node.kind === "reading";
  const isJudged = !isGiven && !node.neutral;
  return [
    isJudged && [sign(node.status), element("span", { class: "unseen" }, `${STATUSES[node.status]}: `)],
    element("div", {},
      node.citation && cite(node.citation),
      isGiven && element("span", { class: "kind" }, capitalised(node.kind)),
      element("span", {}, capitalised(node.text))),
  ];
}
