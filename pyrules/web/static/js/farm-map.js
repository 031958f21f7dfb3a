// The farm's map: each field's zones, and the rate and reason of the one that is picked.

import { attempt } from "./alert.js";
import { button, element, fill, fold, list, refill, table } from "./dom.js";
import { place, placed, placedList, placer } from "./farm-placing.js";
import { given, questions } from "./farm-questions.js";
import { sent, shelf } from "./farm-store.js";
import { acres, callout, features, form, tiles } from "./farm-words.js";
import { mapCanvas } from "./map-canvas.js";
import { download, post } from "./server.js";
import { capitalised, citations, counted, quiet } from "./words.js";

let [armed, picked, framed] = [null, null, ""];

const [lead, card, legend, hint, own, asked, below] = Array.from({ length: 7 }, () => element("div", {}));
const canvas = mapCanvas("Map of the zones", (point) => {
  if (!armed) return false;
  place(armed, point);
  adding.disarm();
  return true;
});
const adding = placer((sort) => {
  armed = sort;
  canvas.node.classList.toggle("armed", Boolean(sort));
  fill(hint, sort && callout("note", `Click where the ${features[sort]} is. Or move it under the cross with the arrow keys, and press Enter on the map.`));
});
const body = element("div", {},
  element("section", { class: "panel beside" },
    element("div", {}, canvas.node, legend),
    element("div", {}, card, element("div", { class: "unprinted" }, adding.node, hint), own)),
  asked, below);
card.setAttribute("aria-live", "polite");
card.id = "zone";

export const node = element("div", {}, lead, body);

export async function draw(isLatest, field) {
  const byHand = await placed();
  let found;
  try {
    found = shelf.work.farm.boundaries && await post("/page/farm/map", {}, sent(), isLatest.signal);
  } finally {
    if (isLatest()) body.hidden = !fill(lead) || !found?.fields.length;
  }
  if (!isLatest()) return;
  if (!found) return void fill(lead, callout("note", "Drop the fields’ boundaries above, and say what they are. Then add wells, sinkholes, depth to bedrock and soils."));
  const { fields, statuses, problems } = found;
  fill(lead, problems.length > 0 && callout("violation", `${counted(problems.length, "mistake")} in the files. Those fields are left off the map.`),
    tiles(Object.values(statuses).map((words, at) => [`${found.acres[at + 1]} ac`, capitalised(words)])));
  if (!fields.length) return;
  const zones = fields.flatMap((each) => each.zones.map((zone) => ({ ...zone, field: each, title: `${each.name}, ${zone.area}` })));
  const nearby = [...fields.flatMap((each) => each.features), ...byHand];
  const sorts = [...new Set(nearby.map((each) => each.sort))];
  const mark = (sort) => `feature sort-${Object.keys(features).indexOf(sort)}`;

  function pick(zone) {
    picked = zone?.title;
    for (const each of canvas.svg.querySelectorAll(".zone")) each.setAttribute("aria-pressed", each.dataset.zone === picked);
    fill(card, zone ? about(zone, statuses) : [element("h2", {}, "Pick a zone"), quiet("Click one for its rate and the reason. Drag to move the map.")]);
  }

  canvas.draw(fields.map((each) => each.geometry), ({ path, name }) => [
    zones.map((zone) => path(zone.geometry, {
      class: `zone ${zone.status}`, role: "button", "data-zone": zone.title, onclick: () => pick(zone),
    }, `${zone.title}: ${statuses[zone.status]}`)),
    fields.map((each) => path(each.geometry, { class: "outline" })),
    fields.map((each) => name(each.geometry, each.name)),
    nearby.map((each) => path(each.geometry, { class: mark(each.sort) }, capitalised(features[each.sort]))),
  ]);
  const wanted = field !== framed && fields.find((each) => each.name.toLowerCase() === field.toLowerCase());
  framed = field;
  if (wanted) canvas.fit([wanted.geometry]);
  pick(zones.find((zone) => (wanted ? zone.field === wanted : zone.title === picked)));
  const key = (className, words) => [element("span", { class: `key ${className}` }), capitalised(words)];
  fill(legend, list([...Object.entries(statuses).map((pair) => key(...pair)), ...sorts.map((sort) => key(mark(sort), features[sort]))], { class: "legend" }));
  refill(own, placedList(byHand));
  const show = (zone) => () => (pick(zone), canvas.fit([zone.field.geometry]), canvas.svg.focus());
  refill(below, element("section", { class: "panel" },
    element("h2", {}, "Every zone"),
    element("div", { class: "actions corner" }, button("Printable map", attempt(() => download("map.html", "/page/report/map", {}, sent())))),
    fields.map((each) => fold([each.name, " ", element("span", { class: "quiet" }, `${each.acres[1]} of ${each.acres[0]} ac ${statuses.can}`)],
      table(["Zone", "Acres", "Top rate", "Reason"], zones.filter((zone) => zone.field === each).map((zone) => [
        button(zone.area, show(zone), { class: "link", "aria-label": `Show ${zone.title}` }), acres(zone.acres),
        capitalised(zone.status === "can" ? zone.rates : statuses[zone.status]), [zone.text, " ", citations(zone.citations)],
      ])))),
    found.small_print.map((line) => quiet(line))));
  const inSheets = fields.filter((each) => each.is_in_sheets).map(({ name }) => ({ name, kind: form.kind }));
  const open = await questions(doubts(zones), inSheets);
  if (isLatest()) refill(asked, element("section", { class: "panel" }, open, given()));
}

/** The facts that keep ground in doubt, those that bear on the most acres first. */
function doubts(zones) {
  const byFact = Map.groupBy(zones.flatMap((zone) => zone.questions.map(({ fact }) => ({ fact, zone }))), (each) => each.fact);
  return [...byFact]
    .map(([fact, own]) => ({ fact, fields: own.map(({ zone }) => zone.field.name), size: own.reduce((sum, { zone }) => sum + zone.acres, 0) }))
    .filter(({ fact }) => form.byName.has(fact))
    .sort((one, other) => other.size - one.size)
    .map((step) => ({ ...step, words: `Bears on ${acres(step.size)} in doubt.` }));
}

function about(zone, statuses) {
  return [
    element("h2", {}, zone.title),
    element("p", {}, element("span", { class: `key ${zone.status}` }), `${capitalised(statuses[zone.status])} · ${acres(zone.acres)}`),
    zone.rates && element("p", {}, element("strong", {}, `${zone.status === "can" ? "Top rate" : "At most, if it is cleared"}: ${zone.rates}`)),
    element("p", {}, zone.text, " ", citations(zone.citations)),
    zone.warnings.map((each) => callout("undetermined", each.text)),
    zone.questions.length > 0 && list(zone.questions.map((each) => each.text)),
    zone.field.gains.map((each) => quiet(each.text)),
  ];
}
