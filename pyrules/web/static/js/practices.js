// The lawful practices on the site, whatever was planned.

import { element, fold, list } from "./dom.js";
import { follow } from "./follow.js";
import { failingReadings, provisos } from "./repairs.js";
import { ask } from "./store.js";
import { capitalised, citations, notes, titled } from "./words.js";

const cards = follow(async () => {
  const result = await ask("allowed");
  const main = result.practices.filter((practice) => practice.main);
  const partial = result.partial_practices.filter((practice) => practice.main);
  return [
    main.length ? deck(main) : !result.scope.length && element("p", {}, "No practice is sure to comply here."),
    partial.length > 0 && [element("h3", {}, "These break no provision checked, but leave a caution"), deck(partial)],
    notes([...result.scope, ...result.barriers]),
  ];
});

const details = fold(element("h2", {}, "What this site allows"), cards.node);
details.addEventListener("toggle", cards.update);

export const practices = { node: element("section", { class: "panel" }, details), update: cards.update };

function deck(all) {
  return element("ul", { class: "cards" }, all.map(card));
}

function card(practice) {
  const way = Object.values(practice.way).join(", ");
  const relies = Object.values(practice.provisos);
  return element("li", { class: "card" }, element("div", {},
    way && element("h3", {}, titled(way)),
    practice.rate_text && element("p", {}, "Highest rate: ", element("strong", {}, practice.rate_text), " ",
      citations(practice.limited_by)),
    list(practice.steps.map(capitalised), { class: "steps" }),
    relies.length > 0 && provisos("Provided that", relies),
    failingReadings(practice.readings),
    notes(practice.cautions)));
}
