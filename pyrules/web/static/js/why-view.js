// See why.

import { drawChart } from "./chart.js";
import { element, section } from "./dom.js";
import { follow } from "./follow.js";
import { drawGraph } from "./graph.js";
import { ask, desk } from "./store.js";
import { verdictBar } from "./verdict.js";

const chart = follow(async () => {
  if (!desk.form.has_chart) return null;
  const result = await ask("chart");
  return section(`The highest lawful ${result.up.label}, by ${result.across.label}`, drawChart(result));
});
const graph = follow(async () => section("From the verdict to the facts", drawGraph((await ask("explain")).graph)));

export const node = element("div", {},
  element("div", { class: "toolbar" }, element("h1", {}, "See why")),
  verdictBar(element("a", { class: "button", href: "#/case" }, "Change the case")),
  chart.node, graph.node);

export function show() {
  graph.update();
  chart.update();
}
