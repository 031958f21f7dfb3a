// The form, built from the declared facts. Each fact has one row, which moves between sections.

import { control } from "./controls.js";
import { button, element, fill, fold, labelled, option } from "./dom.js";
import { site } from "./site.js";
import { holdingStill } from "./steady.js";
import { UNKNOWN, desk, evidenceOf, factsOf, on, setEvidence, setValue, showApplication, trialOf, valueOf } from "./store.js";
import { capitalised, counted, quiet, tag } from "./words.js";

const FEW = 3;
// What "Don't know" comes to where the check cannot hold a fact open.
const TAKEN_AS = {
  optional: "Nothing that turns on this is checked.",
  opt_in: "The rules that turn on this are not checked.",
  permission: "It is taken as not held.",
  scope: "A value is assumed. See “What this verdict leaves out”.",
};

const rows = new Map();
const heading = element("div", { class: "heading" });
const [leading, asked, answered] = ["leading", "asked", "answered"].map((id) => element("div", { id }));
const progress = quiet();
const search = element("input", { type: "search", oninput: (event) => (filter(event), search.value || holdingStill(arrange)) });
const others = element("div", { id: "others" });
const foundAbove = element("p", { class: "quiet", role: "status" });
const bySort = new Map();

const part = (title, ...children) => element("section", { class: "panel" }, element("h2", {}, title), children);
const answeredPart = part("Answered", answered);

export const form = element("form", { "aria-label": "The facts of the case", onsubmit: (event) => event.preventDefault() },
  part("The case", heading, leading,
    quiet("A range will do for a measurement: “2-5 ft”, “over 300 ft”.")),
  part("Questions that matter now", asked, progress),
  answeredPart,
  part("Every other fact", labelled("Find a fact", search), foundAbove, others));

on("loaded", build);
on("answered", () => holdingStill(arrange));

/** Brings a fact's row into view, wherever it is. */
export function reveal(name) {
  const row = rows.get(name);
  if (!row) return;
  row.hidden = false;
  const details = row.closest("details");
  if (details) Object.assign(details, { hidden: false, open: true });
  row.scrollIntoView({ block: "center" });
  row.querySelector("input:checked, select, input").focus({ preventScroll: true });
}

function build() {
  rows.clear();
  bySort.clear();
  for (const fact of desk.form.facts) {
    rows.set(fact.name, makeRow(fact));
    if (!bySort.has(fact.sort)) bySort.set(fact.sort, element("div", {}));
  }
  const name = element("input", { type: "text", value: desk.case.name, oninput: () => setValue("name", name.value) });
  const focused = heading.contains(document.activeElement);
  fill(heading, labelled("Name", name), desk.case.applications && applicationPicker());
  if (focused) heading.querySelector("select")?.focus();
  fill(others, [...bySort].map(([sort, holder]) => fold(site.words.sorts[sort] ?? sort, holder)));
  for (const holder of [leading, asked, answered]) fill(holder);
  search.value = "";
  arrange();
}

function applicationPicker() {
  const { applications } = desk.case;
  const picker = element("select", { onchange: () => showApplication(Number(picker.value)) },
    applications.map((each, at) => option(at, [`${at + 1} of ${applications.length}`, each.date].filter(Boolean).join(", "))));
  picker.value = desk.application;
  return labelled("Application", picker);
}

function makeRow(fact) {
  const id = `fact-${fact.name}`;
  const about = { "aria-labelledby": `${id}-label`, "aria-describedby": `${id}-question ${id}-problem` };
  return element("div", { class: "fact", id, "data-fact": fact.name },
    element("div", { class: "words" },
      element("span", { class: "label", id: `${id}-label` }, capitalised(fact.label)),
      element("span", { class: "tags" }),
      element("span", { class: "question", id: `${id}-question` }, fact.question)),
    control(fact, valueOf(fact.name), about, (value) => change(fact, value)),
    evidence(fact),
    element("p", { class: "quiet taken" }),
    element("p", { class: "problem", id: `${id}-problem` }));
}

function change(fact, value) {
  setValue(fact.name, value);
  if (value !== fact.dont_know) return;
  // What a yes would have said of other facts is now in doubt too.
  for (const other of fact.implies.filter((name) => !isAnswered(name)).map((name) => desk.form.byName.get(name))) {
    setValue(other.name, other.dont_know);
    const stale = rows.get(other.name);
    stale.replaceWith(rows.set(other.name, makeRow(other)).get(other.name));
  }
}

/** In view beside its fact, or it would go on vouching for a value that has since changed. */
function evidence(fact) {
  const text = evidenceOf(fact.name);
  if (!text) return null;
  const input = element("input", { type: "text", value: text, oninput: () => setEvidence(fact.name, input.value) });
  return labelled(`Evidence for ${fact.label}`, input);
}

const isAnswered = (name) => valueOf(name) !== undefined;

/** The check's questions, and the permissions that a breach was found for want of. */
function openFacts() {
  const { questions = [], violations = [], one_of: oneOf = [], possible_violations: possible = [] } = desk.result ?? {};
  const permissions = (breaches) => breaches.flatMap((each) => each.reasons ?? [])
    .flatMap((reason) => reason.test?.actual.facts ?? [])
    .filter((name) => desk.form.byName.get(name)?.sort === "permission" && !isAnswered(name));
  const names = [...permissions([...violations, ...oneOf]), ...questions.map((each) => each.fact), ...permissions(possible)];
  return [...new Set(names)].filter((name) => rows.has(name));
}

function arrange() {
  const open = openFacts();
  const unplaced = new Set(rows.keys());
  // A section that is being worked in keeps its rows in their order, and only grows at its end.
  // So does every section while there is a mistake.
  const isBusy = (holder) => holder.closest(".panel").matches(":hover, :focus-within") || (desk.result && desk.refusal);
  const namesIn = (holder) => [...holder.children].map((row) => row.dataset.fact);
  const isSearching = search.value.trim() || others.matches(":hover, :focus-within");
  const held = [leading, asked, answered].filter(isBusy);
  if (isSearching) held.push(...[...bySort.values()].filter((holder) => holder.parentNode.open));
  for (const holder of held) for (const name of namesIn(holder)) if (rows.get(name).offsetParent) unplaced.delete(name);

  function place(holder, names) {
    const wanted = names.filter((name) => unplaced.delete(name)).map((name) => rows.get(name));
    if (held.includes(holder)) holder.append(...wanted.filter((row) => row.parentNode !== holder));
    else fill(holder, wanted);
  }

  place(leading, desk.form.leading);
  const waiting = open.filter((name) => !isAnswered(name) && !desk.form.leading.includes(name));
  const inView = waiting.filter((name) => held.includes(asked) && asked.contains(rows.get(name)));
  place(asked, waiting.filter((name) => unplaced.has(name)).slice(0, Math.max(0, FEW - inView.length)));
  const names = [...rows.keys()];
  place(answered, names.filter(isAnswered));
  for (const [sort, holder] of bySort) place(holder, names.filter((name) => desk.form.byName.get(name).sort === sort));

  answeredPart.hidden = !answered.children.length;
  progress.textContent = progressText(open, waiting.filter((name) => !asked.contains(rows.get(name))).length);
  for (const [name, row] of rows) mark(row, name, open.includes(name) && isAnswered(name));
  filter();
}

function progressText(open, later) {
  if (!desk.result) return "";
  if (later > 0) return `${counted(later, "more question")} could matter. Your answers may rule some out.`;
  if (!open.length) return "Nothing more is needed for this verdict. A fact that is left out below, such as a permission, can still change it.";
  return asked.children.length ? "" : "The verdict now turns on facts that are blank above, ranged or not known.";
}

function mark(row, name, decides) {
  const problems = desk.refusal?.problems?.filter((each) => factsOf(each).some((fact) => fact.name === name)) ?? [];
  const trial = trialOf(name);
  fill(row.querySelector(".tags"), decides && tag("could decide it", "undetermined"),
    trial && (name in trial.repair.set ? tag("changed", "changed") : tag("assumed: confirm it", "undetermined")));
  row.querySelector(".taken").textContent = (valueOf(name) === UNKNOWN && TAKEN_AS[desk.form.byName.get(name).sort]) || "";
  row.querySelector(".problem").textContent = problems.map((each) => capitalised(each.message)).join(" ");
  for (const input of row.querySelectorAll("[aria-labelledby]")) input.setAttribute("aria-invalid", problems.length > 0);
}

function filter(event) {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const above = [];
  for (const [name, row] of rows) {
    const fact = desk.form.byName.get(name);
    const text = words.length ? `${fact.found_by} ${JSON.stringify(valueOf(name) ?? "")}`.toLowerCase() : "";
    const fits = words.every((word) => text.includes(word));
    row.hidden = others.contains(row) && !fits;
    if (words.length && fits && !others.contains(row)) above.push(fact);
  }
  for (const holder of bySort.values()) {
    holder.parentNode.hidden = [...holder.children].every((row) => row.hidden);
    if (event) holder.parentNode.open = words.length > 0;
  }
  const isNone = words.length > 0 && [...bySort.values()].every((holder) => holder.parentNode.hidden);
  const links = above.map((fact, at) => [at > 0 && ", ", button(fact.label, () => reveal(fact.name), { class: "link" })]);
  fill(foundAbove, links.length ? ["Above: ", links] : isNone && "No fact is called that.");
}
