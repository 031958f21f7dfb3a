// Builds elements. Strings only ever become text nodes, so nobody's words can become markup.

const SVG = "http://www.w3.org/2000/svg";

export function element(tag, attributes, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

export function shape(tag, attributes, ...children) {
  return dress(document.createElementNS(SVG, tag), attributes, children);
}

export function fill(parent, ...children) {
  parent.replaceChildren(...present(children));
  return parent;
}

export function button(text, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, text);
}

export function list(items, attributes = {}) {
  return element("ul", attributes, items.map((item) => element("li", {}, item)));
}

export function section(heading, ...children) {
  return element("section", { class: "panel" }, element("h2", {}, heading), children);
}

export function fold(summary, ...children) {
  return element("details", {}, element("summary", {}, summary), children);
}

export function labelled(text, control) {
  control.id ||= `control-${++controls}`;
  return element("div", { class: "labelled" }, element("label", { for: control.id }, text), control);
}
let controls = 0;

export function option(value, text = value) {
  return element("option", { value }, text);
}

export function table(headings, rows) {
  const cells = (row) => row.map((cell) => element("td", {}, cell));
  return element("div", { class: "scroll", tabindex: 0 }, element("table", {},
    element("thead", {}, element("tr", {}, headings.map((text) => element("th", { scope: "col" }, text)))),
    element("tbody", {}, rows.map((row) => element("tr", {}, cells(row))))));
}

/** A button that opens the browser's file chooser. */
export function fileButton(text, attributes, onFiles) {
  const input = element("input", { type: "file", hidden: true, ...attributes });
  input.addEventListener("change", () => {
    const files = [...input.files];
    input.value = ""; // so that choosing the same file again still counts as a change
    if (files.length) onFiles(files);
  });
  return [button(text, () => input.click()), input];
}

/** Like `fill`, but open folds stay open, and the control with the same `data-key` keeps the focus. */
export function refill(parent, ...children) {
  const name = (details) => details.firstChild.textContent.replace(/\d+/g, "");
  const open = new Set([...parent.querySelectorAll("details[open]")].map(name));
  const hadFocus = parent.contains(document.activeElement);
  const key = document.activeElement?.dataset.key;
  fill(parent, children);
  for (const details of parent.querySelectorAll("details")) details.open ||= open.has(name(details));
  if (hadFocus) {
    const same = [...parent.querySelectorAll("[data-key]")].find((node) => node.dataset.key === key);
    parent.tabIndex = -1;
    (same ?? parent).focus({ preventScroll: true });
  }
}

function dress(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

// So that `condition && child` may stand among children.
function present(children) {
  return children.flat(Infinity).filter(Boolean);
}
