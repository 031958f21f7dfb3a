// The form, built from the declared facts. Each fact has one row, which moves between sections.

import { control } from "./controls.js";
import { element, fill, fold, labelled, option } from "./dom.js";
import { site } from "./site.js";
import { desk, on, setValue, showApplication, valueOf } from "./store.js";
import { capitalised, counted, quiet, tag } from "./words.js";

const FEW = 3;

const rows = new Map();
const heading = element("div", { class: "heading" });
const [leading, asked, answered] = ["leading", "asked", "answered"].map((id) => element("div", { id }));
const progress = quiet();
const search = element("input", { type: "search", oninput: filter });
const others = element("div", { id: "others" });
const nothingFound = element("p", { class: "quiet", hidden: true }, "No other fact is called that. It may be above.");
const bySort = new Map();

const part = (title, ...children) => element("section", { class: "panel" }, element("h2", {}, title), children);
const answeredPart = part("Answered", answered);

export const form = element("form", { "aria-label": "The facts of the case", onsubmit: (event) => event.preventDefault() },
  part("The case", heading, leading,
    quiet("A range will do for a measurement: “2-5 ft”, “over 300 ft”.")),
  part("Questions that matter now", asked, progress),
  answeredPart,
  part("Every other fact", labelled("Find a fact", search), others, nothingFound));

on("loaded", build);
on("answered", arrange);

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
  const trial = desk.trial?.repair;
  return element("div", { class: "fact", id, "data-fact": fact.name },
    element("div", { class: "words" },
      element("span", { class: "label", id: `${id}-label` }, capitalised(fact.label)),
      tag("could decide it", "decides"),
      trial && fact.name in trial.set && tag("changed", "changed"),
      trial && fact.name in trial.provided && tag("assumed: confirm it", "undetermined"),
      element("span", { class: "question", id: `${id}-question` }, fact.question)),
    control(fact, valueOf(fact.name), about, (value) => setValue(fact.name, value)),
    element("p", { class: "problem", id: `${id}-problem` }));
}

function arrange() {
  const open = [...new Set(desk.result?.questions.map((each) => each.fact))].filter((name) => rows.has(name));
  const isAnswered = (name) => valueOf(name) !== undefined;
  const unplaced = new Set(rows.keys());
  // The row being worked on stays where it is, so that nothing moves from under the hand.
  const busy = [...rows.values()].find((row) => row.contains(document.activeElement));
  unplaced.delete(busy?.dataset.fact);

  function place(holder, names) {
    const wanted = names.filter((name) => unplaced.delete(name)).map((name) => rows.get(name));
    if (busy?.parentNode !== holder) return fill(holder, wanted);
    const before = holder === asked ? [] : wanted.filter((row) => names.indexOf(row.dataset.fact) < names.indexOf(busy.dataset.fact));
    for (const row of [...holder.children]) if (row !== busy) row.remove();
    busy.before(...before);
    busy.after(...wanted.filter((row) => !before.includes(row)));
  }

  place(leading, desk.form.leading);
  const waiting = open.filter((name) => unplaced.has(name) && !isAnswered(name));
  // A mistake elsewhere is no reason to take the questions away.
  place(asked, desk.refusal ? [...asked.children].map((row) => row.dataset.fact) : waiting.slice(0, FEW));
  const names = [...rows.keys()];
  place(answered, names.filter(isAnswered));
  for (const [sort, holder] of bySort) place(holder, names.filter((name) => desk.form.byName.get(name).sort === sort));

  answeredPart.hidden = !answered.children.length;
  progress.textContent = progressText(open, waiting.length - FEW);
  for (const [name, row] of rows) mark(row, name, open.includes(name) && isAnswered(name));
  filter();
}

function progressText(open, later) {
  if (!desk.result) return "";
  if (later > 0) return `${counted(later, "more question")} could matter. Your answers may rule some out.`;
  if (!open.length) return "No further answer would change whether there is a violation.";
  return asked.children.length ? "" : "The verdict now turns on facts that are blank above, ranged or not known.";
}

function mark(row, name, decides) {
  const problems = desk.refusal?.problems?.filter((each) => each.fact?.split(" and ").includes(name)) ?? [];
  row.classList.toggle("decides", decides);
  row.querySelector(".problem").textContent = problems.map((each) => capitalised(each.message)).join(" ");
  for (const input of row.querySelectorAll("[aria-labelledby]")) input.setAttribute("aria-invalid", problems.length > 0);
}

function filter(event) {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const [name, row] of rows) {
    const fact = desk.form.byName.get(name);
    const text = [name, fact.label, fact.question, ...fact.aliases].join(" ").toLowerCase();
    row.hidden = others.contains(row) && !words.every((word) => text.includes(word));
  }
  for (const holder of bySort.values()) {
    holder.parentNode.hidden = [...holder.children].every((row) => row.hidden);
    if (event) holder.parentNode.open = words.length > 0;
  }
  nothingFound.hidden = !words.length || [...bySort.values()].some((holder) => !holder.parentNode.hidden);
}
