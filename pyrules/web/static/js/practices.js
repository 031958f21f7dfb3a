// The lawful practices on the site, whatever was planned.

import { element, fold, list } from "./dom.js";
import { follow } from "./follow.js";
import { failingReadings, inAll, provisos } from "./repairs.js";
import { ask, desk } from "./store.js";
import { capitalised, citations, notes, quiet, titled } from "./words.js";

const cards = follow(async () => {
  const result = await ask("allowed", { keep: desk.keep });
  const main = result.practices.filter((practice) => practice.main);
  const partial = result.partial_practices.filter((practice) => practice.main);
  const none = Object.keys(result.ruled_out).length ? "No kind of system is shown to fit." : "No practice is sure to comply here.";
  return [
    desk.keep.length > 0 && quiet("What you locked is left as it is."),
    main.length ? deck(main) : !result.scope.length && element("p", {}, none),
    notes([...result.scope, ...result.barriers]),
    partial.length > 0 && [element("h3", {}, "These break no provision checked, but leave a caution"), deck(partial)],
  ];
});

const details = fold(element("h2", {}, "What this site allows"), cards.node);
details.addEventListener("toggle", cards.update);
document.addEventListener("change", (event) => event.target.closest(".locks") && cards.redraw());

export const practices = { node: element("section", { class: "panel" }, details), update: cards.update };

function deck(all) {
  const shared = inAll(all);
  return [
    element("ul", { class: "cards" }, all.map((practice) => card(practice, shared))),
    shared.length > 0 && provisos("Confirm too:", shared),
  ];
}

function card(practice, shared) {
  const way = Object.values(practice.way).join(", ");
  const relies = practice.conditions.filter((text) => !shared.includes(text));
  return element("li", { class: "card" }, element("div", {},
    way && element("h3", {}, titled(way)),
    practice.rate_text && element("p", {}, "Highest rate: ", element("strong", {}, practice.rate_text),
      ` ${practice.rate_period} `,
      citations(practice.limited_by)),
    list(practice.steps.map(capitalised), { class: "steps" }),
    relies.length > 0 && provisos("If:", relies),
    failingReadings(practice.readings),
    notes(practice.cautions)));
}
