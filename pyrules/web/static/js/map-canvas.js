// Draws shapes that are in longitude and latitude, and lets them be panned and zoomed.

import { button, element, fill, shape } from "./dom.js";

const FEET_IN_A_DEGREE = 364_600; // of latitude; near enough for a picture of one farm
const STEP = 1.5;
const DRAG = 4; // pixels, under which it is a click
const NARROWEST = 100; // feet
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const parts = (geometry) => geometry.geometries?.flatMap(parts) ?? [geometry];
const pointsOf = (coordinates) => (typeof coordinates[0] === "number" ? [coordinates] : coordinates.flatMap(pointsOf));
const linesOf = (coordinates) => (typeof coordinates[0]?.[0] === "number" ? [coordinates] : coordinates.flatMap(linesOf));

function bounds(geometries) {
  const points = geometries.flatMap(parts).flatMap((each) => pointsOf(each.coordinates));
  const end = (pick, axis) => points.reduce((most, point) => pick(most, point[axis]), points[0][axis]);
  return [end(Math.min, 0), end(Math.min, 1), end(Math.max, 0), end(Math.max, 1)];
}

/** `onPlace` is given a longitude and latitude that were clicked, or the middle's on Enter. */
export function mapCanvas(label, onPlace = () => {}) {
  let [origin, view, press] = [null, { x: 0, y: 0, width: 1, height: 1 }, null];
  const drawing = shape("g", {});
  const svg = shape("svg", { tabindex: 0, role: "group", "aria-label": `${label}. Arrow keys move it, and plus and minus zoom.` }, hatching(label), drawing);
  const scale = element("span", { class: "scale" });
  let whole = [];

  const across = () => FEET_IN_A_DEGREE * Math.cos((origin[1] * Math.PI) / 180);
  const toFeet = ([x, y]) => [(x - origin[0]) * across(), (origin[1] - y) * FEET_IN_A_DEGREE];
  const toDegrees = (x, y) => [origin[0] + x / across(), origin[1] - y / FEET_IN_A_DEGREE];
  const under = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
  const feetInAPixel = () => Math.max(view.width / svg.clientWidth, view.height / svg.clientHeight);

  function look(changes) {
    const { x, y, width, height } = Object.assign(view, changes);
    svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
    if (!svg.clientWidth) return;
    const pixel = feetInAPixel();
    svg.style.setProperty("--pixel", `${pixel}px`);
    for (const pattern of svg.querySelectorAll("pattern")) pattern.setAttribute("patternTransform", `scale(${pixel})`);
    const feet = Number((100 * pixel).toPrecision(1));
    scale.textContent = `${feet.toLocaleString("en-US")} ft`;
    scale.style.width = `${feet / pixel}px`;
  }

  function zoom(factor, { x, y } = view) {
    if (factor < 1 && Math.max(view.width, view.height) < NARROWEST) return;
    look({ x: x + (view.x - x) * factor, y: y + (view.y - y) * factor, width: view.width * factor, height: view.height * factor });
  }

  function fit(geometries) {
    const [west, south, east, north] = bounds(geometries);
    const [[left, top], [right, bottom]] = [toFeet([west, north]), toFeet([east, south])];
    look({ x: (left + right) / 2, y: (top + bottom) / 2, width: 1.2 * (right - left), height: 1.2 * (bottom - top) });
  }

  svg.addEventListener("wheel", (event) => {
    if (document.activeElement?.closest("svg") !== svg && !event.ctrlKey) return; // or the page could not be scrolled past it
    event.preventDefault();
    zoom(STEP ** Math.max(-1, Math.min(1, event.deltaY / 200)), under(event));
  }, { passive: false });
  svg.addEventListener("pointerdown", (event) => (press = { event, ...view, isDrag: false }));
  svg.addEventListener("pointermove", (event) => {
    if (!press || !event.buttons || !event.isPrimary) return;
    const [right, down] = [event.clientX - press.event.clientX, event.clientY - press.event.clientY];
    if (!(press.isDrag ||= Math.hypot(right, down) > DRAG)) return;
    svg.setPointerCapture(event.pointerId);
    look({ x: press.x - right * feetInAPixel(), y: press.y - down * feetInAPixel() });
  });
  svg.addEventListener("click", (event) => {
    if (press?.isDrag || onPlace(toDegrees(under(event).x, under(event).y))) event.stopPropagation();
  }, { capture: true });
  svg.addEventListener("keydown", (event) => {
    const [right, down] = ARROWS[event.key]?.map((each) => each * (event.shiftKey ? 4 : 40) * feetInAPixel()) ?? [];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (right !== undefined) look({ x: view.x + right, y: view.y + down });
    else if ("+=-".includes(event.key)) zoom(event.key === "-" ? STEP : 1 / STEP);
    else if (event.key === "Enter" && event.target === svg) onPlace(toDegrees(view.x, view.y));
    else return;
    event.preventDefault();
  });
  new ResizeObserver(() => look({})).observe(svg);

  /** A point is drawn as a dot that keeps its size. */
  function path(geometry, attributes, title) {
    const spelt = (point) => toFeet(point).map((each) => each.toFixed(1)).join(" ");
    const steps = parts(geometry).flatMap(({ type, coordinates }) => (type.endsWith("Point")
      ? pointsOf(coordinates).map((point) => `M${spelt(point)}h0`)
      : linesOf(coordinates).map((line) => `M${line.map(spelt).join("L")}${type.endsWith("Polygon") ? "z" : ""}`)));
    return shape("path", { d: steps.join(""), "data-type": parts(geometry)[0]?.type, ...attributes }, title && shape("title", {}, title));
  }

  function name(geometry, text) {
    const [west, south, east, north] = bounds([geometry]);
    const [x, y] = toFeet([(west + east) / 2, (south + north) / 2]);
    return shape("text", { x, y, "aria-hidden": "true" }, text);
  }

  return {
    fit,
    svg,
    node: element("div", { class: "map" }, svg, element("span", { class: "north", "aria-hidden": "true" }, "↑ N"), scale,
      element("div", { class: "actions" },
        button("+", () => zoom(1 / STEP), { "aria-label": "Zoom in" }), button("−", () => zoom(STEP), { "aria-label": "Zoom out" }),
        button("Whole farm", () => fit(whole)))),

    /** `layers` gives the shapes, from `path` and `name`. The view stays put unless the outlines moved. */
    draw(outlines, layers) {
      const corner = bounds((whole = outlines));
      const isMoved = String(corner) !== String(origin);
      origin = corner;
      fill(drawing, layers({ path, name }));
      if (isMoved) fit(outlines);
    },
  };
}

/** So that doubt and a ban are told apart without colour. */
function hatching(label) {
  const tile = (status, d) => shape("pattern", { id: `${label.split(" ").pop()}-${status}`, class: status, width: 8, height: 8, patternUnits: "userSpaceOnUse" },
    shape("rect", { width: 8, height: 8 }), shape("path", { d }));
  return shape("defs", {}, tile("may", "M0 4h8"), tile("cannot", "M0 4h8M4 0v8"));
}
