// The season's plan: on the map, field by field, and as sheets to hand over.

import { attempt } from "./alert.js";
import { button, element, fill, fold, list, refill, section, table } from "./dom.js";
import { change, sent, shelf } from "./farm-store.js";
import { acres, callout, plainly } from "./farm-words.js";
import { mapCanvas } from "./map-canvas.js";
import { drawForm, isReady, listed, planForm } from "./plan-form.js";
import { download, post } from "./server.js";
import { site } from "./site.js";
import { citations, foldedNotes, quiet, sentence } from "./words.js";

const TONES = 6; // in the style sheet

const [chosen, lead, legend, card, below] = Array.from({ length: 5 }, () => element("div", {}));
const canvas = mapCanvas("Map of the plan");
const mapped = element("section", { class: "panel beside" }, element("div", {}, canvas.node, legend), card);
const body = element("div", { id: "plan" }, lead, mapped, below);
let picked = null;

export const node = element("div", {}, planForm, chosen, body);

const nameOf = (entry) => entry.name ?? entry;
const isIn = (key, field) => listed(key).some((each) => nameOf(each).toLowerCase() === field.toLowerCase());
const number = (amount) => amount.toLocaleString("en-US", { maximumFractionDigits: 0 });
const place = ({ name, area }) => [name, area].filter(Boolean).join(", ");
const job = (each) => `${each.rate} from ${each.source}`;
const options = () => ({ every_reading: Boolean(shelf.work.isCautious) });

/** Puts a field under `pin` or `leave_out`, or under neither. */
function decide(field, key) {
  return change(({ plan }) => {
    for (const each of ["pin", "leave_out"]) {
      plan[each] = [...listed(each).filter((entry) => nameOf(entry).toLowerCase() !== field.toLowerCase()), ...(each === key ? [field] : [])];
    }
  });
}

function decisions(field, where) {
  return element("div", { class: "actions" }, Object.entries({ pin: "Pin", leave_out: "Drop" }).map(([key, words]) =>
    button(words, () => decide(field, isIn(key, field) ? null : key), {
      class: "small", "aria-pressed": String(isIn(key, field)), "aria-label": `${words} ${field}`, "data-key": `${where} ${key} ${field}`,
    })));
}

export async function draw(isLatest) {
  drawForm();
  // These stay in view when the plan is refused, since a pin may be why.
  const undo = (key, words) => listed(key).map(nameOf).map((field) => element("span", {}, `${words}: ${field}`,
    button("✕", () => decide(field, null), { class: "link", "aria-label": `Let the plan decide ${field}` })));
  const cautious = shelf.work.isCautious && element("span", {}, "Holds under every reading",
    button("✕", () => change((_, work) => (work.isCautious = false)), { class: "link", "aria-label": "Use the farm’s readings" }));
  refill(chosen, isReady() ? element("div", { class: "chips" }, undo("pin", "Pinned"), undo("leave_out", "Dropped"), cautious)
    : callout("note", "The plan appears once it has its first and last day, an amount and a machine."));
  let plan;
  try {
    plan = isReady() && await post("/page/plan/results", options(), sent(), isLatest.signal);
  } finally {
    if (isLatest()) body.hidden = !plan;
  }
  if (!isLatest() || !plan) return;
  const onMap = plan.applications.filter((each) => each.geometry);
  const save = (name, path) => attempt(() => download(name, `/page/plan/${path}`, options(), sent()));
  refill(lead, element("h2", {}, plan.headline),
    plan.applications.length > 0 && element("div", { class: "actions" },
      button("Hauler’s sheet", save("hauler-sheet.html", "hauler"), { class: "primary" }),
      button("Download the plan as a log", save("plan.xlsx", "workbook")),
      onMap.length > 0 && button("Rates as a shapefile", save("rates.zip", "shapefile"))),
    plan.problems.length > 0 && callout("violation", "The files have mistakes, and those fields get nothing. Results lists them."),
    !plan.optimal && callout("undetermined", "This is the best plan that was found. It is not proved to be the best."),
    plan.doubt && callout("undetermined", element("p", {}, plan.doubt),
      plan.cautious && button("Plan for every reading", () => change((_, work) => (work.isCautious = true)))));
  mapped.hidden = !plan.fields.length;
  if (plan.fields.length) drawMap(plan, onMap);
  refill(below, byField(plan),
    plan.unlocks.length > 0 && section("What would do better", list(plan.unlocks.map((each) => each.text))),
    [...plan.notes, plan.unchecked].map((line) => quiet(plainly(line))),
    foldedNotes("Assumed", plan.assumed), foldedNotes(site.words.notes.duties, plan.duties));
}

function drawMap(plan, onMap) {
  const jobs = [...new Set(onMap.map(job))].sort();
  const tone = (words) => `tone-${jobs.indexOf(words) % TONES}`;
  const pick = (field) => {
    picked = field;
    refill(card, field ? [element("h2", {}, field), decisions(field, "map"), given(plan, field)]
      : [element("h2", {}, "Pick a field"), quiet("Click one to see what it gets, or to pin or drop it.")]);
  };
  canvas.draw(plan.fields.map((each) => each.geometry), ({ path, name }) => [
    plan.fields.map((each) => path(each.geometry, { class: "zone idle", onclick: () => pick(each.name) }, `${each.name}: nothing here`)),
    onMap.map((each) => path(each.geometry, {
      class: `zone ${tone(job(each))}${isPart(each) ? " part" : ""}`, onclick: () => pick(each.name),
    }, `${place(each)}: ${job(each)}`)),
    plan.fields.map((each) => [path(each.geometry, { class: "outline" }), name(each.geometry, each.name)]),
  ]);
  const key = (className, words) => [element("span", { class: `key ${className}` }), words];
  fill(legend, list([...jobs.map((each) => key(tone(each), each)), key("idle", "Nothing"),
    ...(onMap.some(isPart) ? ["Paler ground is only part done"] : [])], { class: "legend" }));
  pick(plan.fields.some((each) => each.name === picked) && picked);
}

const isPart = (application) => application.acres_left >= 0.05;

/** What one field gets, and why the rest of it gets nothing. */
function given(plan, field) {
  const unit = (each) => plan.sources.find((source) => source.name === each.source).unit;
  const days = ({ date, until }) => (date === until ? `on ${date}` : `${date} to ${until}`);
  const unused = plan.unused.filter((each) => each.name === field);
  const reasons = Map.groupBy(unused, (each) => each.uncited);
  const lines = [...reasons].map(([reason, own]) => quiet(
    own[0].area && `${own.map((each) => each.area).join(", ")}: `, reason, " ", citations(own.flatMap((each) => each.citations))));
  const spread = plan.applications.filter((each) => each.name === field).map((each) => element("p", {},
    each.area && `${each.area}: `, element("strong", {}, each.rate),
    ` on ${acres(each.acres)}${isPart(each) ? ` of ${acres(each.acres + each.acres_left)}` : ""}`,
    element("span", { class: "quiet" }, ` · ${number(each.amount)} ${unit(each)}${each.loads ? ` (${each.loads} loads)` : ""} from ${each.source} by ${each.equipment}, ${days(each)}`)));
  return [spread, spread.length && lines.length ? fold(`Why the rest of ${field} gets nothing`, lines) : lines];
}

function byField(plan) {
  const fields = [...new Set([...plan.applications, ...plan.unused].map((each) => each.name))].sort(new Intl.Collator("en", { numeric: true }).compare);
  return section("Field by field",
    plan.unused.some((each) => each.cause === "law") && quiet("Where it turns on a fact, answer that under ", element("a", { href: `#/farm/${plan.fields.length ? "map" : "results"}` }, "the open questions"), ", or for the machine above."),
    Object.entries(plan.equipment).map(([machine, steps]) => steps && element("p", {}, element("strong", {}, `${machine}: `), sentence(steps))),
    quiet("Pin a field to have it spread in full. Drop it to give it nothing."),
    table(["Field", "What it gets", "Your say"], fields.map((field) => [element("strong", {}, field), given(plan, field), decisions(field, "table")])));
}
