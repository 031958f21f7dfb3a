// See why.

import { drawChart } from "./chart.js";
import { element, fold, section } from "./dom.js";
import { follow } from "./follow.js";
import { drawGraph } from "./graph.js";
import { highest, wayOf } from "./practices.js";
import { provisos } from "./repairs.js";
import { ask, desk } from "./store.js";
import { verdictBar } from "./verdict.js";
import { spoken } from "./words.js";

const chart = follow(async () => {
  if (!desk.form.has_chart) return null;
  const result = await ask("chart");
  const hasFigure = result.steps.some((step) => step.reached && step.lawful?.high);
  return section(`The highest lawful ${result.up.label}, by ${result.across.label}`,
    hasFigure ? drawChart(result) : await withBestPractice(result));
});

/** Where the case's own practice has no rate that is sure to be lawful, the site's best is drawn first. */
async function withBestPractice(own) {
  const [best] = highest((await ask("allowed", { keep: desk.keep })).practices).filter((practice) => practice.top_rate);
  if (!best) return drawChart(own);
  const offAxes = (values) => Object.entries(values).filter(([name]) => name !== own.across.fact);
  const result = await ask("chart", {}, Object.fromEntries(offAxes({ ...best.provided, ...best.set })));
  const relies = offAxes(best.provisos).map(([, text]) => text);
  return [
    element("p", {}, "As the case stands, no rate is sure to be lawful. ", element("strong", {}, "This chart is for: "), `${spoken(wayOf(best).join("; "))}.`),
    relies.length > 0 && provisos("Only if:", relies),
    drawChart({ ...result, up: { ...result.up, stated: null } }),
    own.steps.length > 0 && fold("The chart for the case as it stands", drawChart(own)),
  ];
}

const graph = follow(async () => section("From the verdict to the facts", drawGraph((await ask("explain")).graph)));

export const node = element("div", {},
  element("div", { class: "toolbar" }, element("h1", {}, "See why")),
  verdictBar(element("a", { class: "button", href: "#/case" }, "Change the case")),
  chart.node, graph.node);

export function show() {
  graph.update();
  chart.update();
}
