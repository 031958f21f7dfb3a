// The highest lawful rate on the site, and its other lawful practices, whatever was planned.

import { element, fold, list, section } from "./dom.js";
import { follow } from "./follow.js";
import { failingReadings, inAll, provisos } from "./repairs.js";
import { ask, desk, isBlank, on } from "./store.js";
import { capitalised, citations, notes, quiet, titled } from "./words.js";

/** For each thing spread, the practice with the highest rate. A figure beats a rate not yet known. */
export function highest(all) {
  const bySubject = Map.groupBy(all.filter((practice) => practice.main && practice.rate_text), (practice) => practice.subject);
  const better = (one, other) => (other.top_rate ?? -1) - (one.top_rate ?? -1) || one.conditions.length - other.conditions.length;
  return [...bySubject.values()].map((own) => own.sort(better)[0]);
}

const cards = follow(async () => {
  if (isBlank()) return quiet("Give a fact about the site to see this.");
  const result = await ask("allowed", { keep: desk.keep });
  const tops = highest(result.practices);
  const rest = result.practices.filter((practice) => practice.main && !tops.includes(practice));
  const partial = result.partial_practices.filter((practice) => practice.main);
  const none = Object.keys(result.ruled_out).length ? "No kind of system is shown to fit." : "No practice is sure to comply here.";
  return [
    desk.keep.length > 0 && quiet("What you locked is left as it is."),
    tops.map(top),
    rest.length > 0 && fold(`${tops.length ? "Other lawful" : "Lawful"} practices (${rest.length})`, deck(rest)),
    !tops.length && !rest.length && !result.scope.length && element("p", {}, none),
    notes([...result.scope, ...result.barriers]),
    partial.length > 0 && fold("Practices that break no provision checked, but leave a caution", deck(partial)),
  ];
});

document.addEventListener("change", (event) => event.target.closest(".locks") && cards.redraw());

export const practices = { node: section("What this site allows", cards.node), update: cards.update };

on("answered", () => ((practices.node.hidden = !desk.result), cards.update()));

export const wayOf = (practice) => [Object.values(practice.way).join(", "), ...practice.steps].filter(Boolean);

function top(practice) {
  const lead = practice.conditions.length || desk.trials.length ? "Highest rate that could be lawful" : "Highest lawful rate";
  return element("div", { class: "top-rate" },
    element("p", {}, `${lead}${practice.subject ? ` for ${practice.subject}` : ""}: `,
      element("strong", {}, practice.rate_text), ` ${practice.rate_period} `, citations(practice.limited_by)),
    wayOf(practice).length > 0 && element("p", { class: "proviso" }, element("strong", {}, "How: "), `${titled(wayOf(practice).join("; "))}.`),
    smallPrint(practice, []));
}

function deck(all) {
  const shared = inAll(all);
  return [
    element("ul", { class: "cards" }, all.map((practice) => card(practice, shared))),
    shared.length > 0 && provisos("Confirm too:", shared),
  ];
}

function card(practice, shared) {
  const way = Object.values(practice.way).join(", ");
  return element("li", { class: "card" }, element("div", {},
    way && element("h3", {}, titled(way)),
    practice.rate_text && element("p", {}, "Highest rate: ", element("strong", {}, practice.rate_text),
      ` ${practice.rate_period} `,
      citations(practice.limited_by)),
    list(practice.steps.map(capitalised), { class: "steps" }),
    smallPrint(practice, shared)));
}

function smallPrint(practice, shared) {
  const relies = practice.conditions.filter((text) => !shared.includes(text));
  return [relies.length > 0 && provisos("Only if:", relies), failingReadings(practice.readings), notes(practice.cautions)];
}
