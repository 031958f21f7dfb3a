// The highest lawful rate along a measurement, as a picture and as a table.

import { element, fill, list, shape, table } from "./dom.js";
import { capitalised, citations, quiet } from "./words.js";

const HEIGHT = 290;
const MARGIN = { top: 26, right: 12, bottom: 48, left: 58 };
const ROOM = 1.3; // beyond the last threshold

export function drawChart(result) {
  const { across, up, steps } = result;
  if (!steps.length) {
    return [element("p", {}, "To draw this, first answer:"), list(result.questions.map((each) => each.text))];
  }
  const hasDoubt = steps.some((step) => step.lawful?.text !== step.possible?.text);
  const frame = element("div", { class: "chart" });
  new ResizeObserver(([{ contentRect: { width } }]) => width && fill(frame, picture(result, width))).observe(frame);
  const key = (name, text) => element("span", {}, element("span", { class: `key ${name}` }), text);
  const rate = (step, extent) => (step.reached ? extent?.text ?? "none" : "rules do not apply");
  return element("div", { class: "chart-and-table" },
    element("div", {}, frame, element("div", { class: "legend" },
      key("lawful", "Lawful"), hasDoubt && key("possible", "Undetermined"), key("barred", "Violation"),
      (across.stated || up.stated) && key("own", `This case: ${[across, up].map((axis) => axis.stated?.text).filter(Boolean).join(", ")}`))),
    element("div", {},
      table([capitalised(across.label), hasDoubt ? "Surely lawful" : `Lawful ${up.label}`, ...(hasDoubt ? ["May be lawful"] : []), "Limited by"],
        steps.map((step) => [
          step.over.text, rate(step, step.lawful), ...(hasDoubt ? [rate(step, step.possible)] : []), citations(step.limited_by),
        ])),
      quiet("Only the two facts on the axes vary. Where no rate is lawful, something else must change.")));
}

const figure = (rate) => rate.toLocaleString("en-US", { maximumFractionDigits: rate < 100 ? 2 : 0, roundingMode: "floor" });

function picture({ across, up, steps }, width) {
  const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, HEIGHT - MARGIN.bottom];
  const reach = (axis) => Math.max(1, ...axis.ticks.map((tick) => tick.at), axis.stated?.high ?? axis.stated?.low ?? 0) * ROOM;
  // By square roots, since the thresholds crowd toward nothing.
  const x = (value) => left + (right - left) * Math.sqrt(Math.min(1, (value ?? Infinity) / (reach(across) * ROOM)));
  const y = (value) => bottom - (bottom - top) * Math.min(1, (value ?? Infinity) / reach(up));
  const text = (words, at, level, attributes = {}) => shape("text", { x: at, y: level, "text-anchor": "middle", ...attributes }, words);
  const line = (x1, y1, x2, y2, name) => shape("line", { x1, y1, x2, y2, class: name });

  function column(step) {
    const [from, to] = [x(step.over.low), x(step.over.high)];
    const block = (name, high) => shape("rect", {
      class: name, x: from, y: y(high), width: Math.max(2, to - from), height: bottom - y(high),
    });
    const label = (words, level) => to - from > words.length * 6.5 && text(words, (from + to) / 2, level, { class: "inside" });
    if (!step.reached) return [block("beyond", null), label("Not applicable", bottom - 12) || label("N/A", bottom - 12)];
    const { lawful, possible } = step;
    return [
      block("barred", null), possible && block("possible", possible.high), lawful && block("lawful", lawful.high),
      possible?.high && line(from, y(possible.high), to, y(possible.high), "ceiling possible"),
      lawful?.high && line(from, y(lawful.high), to, y(lawful.high), "ceiling"),
      !possible && label("No rate", bottom - 12),
      lawful?.high && label(figure(lawful.high), y(lawful.high) - 7),
    ];
  }

  function own() {
    if (!across.stated && !up.stated) return null;
    const [from, to] = across.stated ? [x(across.stated.low), x(across.stated.high)] : [left, right];
    const [low, high] = up.stated ? [y(up.stated.low), y(up.stated.high)] : [bottom, top];
    const middle = Math.min(right - 34, Math.max(left + 34, (from + to) / 2));
    return shape("g", { class: "own" },
      across.stated && [from, to].map((at) => line(at, bottom, at, high, "guide")),
      up.stated && line(left, high, from, high, "guide"),
      shape("rect", { x: from - 4, y: high - 4, width: to - from + 8, height: low - high + 8, rx: 4, class: low - high > 1 ? "area" : "mark" }),
      text("This case", middle, low + 24 < bottom - 24 ? low + 20 : high - 10));
  }

  const rates = [...up.ticks, ...(up.stated?.high ? [{ at: up.stated.high }] : []), { at: 0 }];
  const title = `The highest lawful ${up.label} against ${across.label}. The table gives the same figures.`;
  return shape("svg", { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": title },
    shape("pattern", { id: "hatch", width: 7, height: 7, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
      shape("rect", { width: 7, height: 7 }), line(0, 0, 0, 7)),
    steps.map(column),
    across.ticks.map((tick) => line(x(tick.at), top, x(tick.at), bottom + 5, "grid")),
    spaced(across.ticks, x, 26).map((tick) => text(tick.text, x(tick.at), bottom + 19)),
    spaced(rates, y, 14).map(({ at }) => [
      line(left - 5, y(at), left, y(at), "axis"),
      text(figure(at), left - 8, y(at) + 4, { "text-anchor": "end" }),
    ]),
    line(left, top, left, bottom, "axis"), line(left, bottom, right, bottom, "axis"),
    text(`${capitalised(up.label)} (${up.unit})`, 2, 13, { class: "title", "text-anchor": "start" }),
    text(`${capitalised(across.label)} (square-root scale)`, (left + right) / 2, HEIGHT - 6, { class: "title" }),
    own());
}

/** The ticks whose labels would not run into an earlier one's. */
function spaced(ticks, position, gap) {
  const kept = [];
  for (const tick of ticks) {
    if (kept.every((other) => Math.abs(position(other.at) - position(tick.at)) >= gap)) kept.push(tick);
  }
  return kept;
}
