// Matching a spreadsheet's headings to facts.

import { element, fold, option, section, table } from "./dom.js";
import { formOf } from "./site.js";
import { capitalised, counted, quiet } from "./words.js";

const OTHER_TARGETS = { ignore: "Leave this column out", name: "The name of the field", kind: "The kind of case" };

/** `matches` holds what the user chose, by heading: `{ target, unit }`. */
export async function drawColumns(columns, matches, changed) {
  const forms = await Promise.all([...new Set(columns.flatMap((column) => column.kinds))].map(formOf));
  const facts = new Map(forms.flatMap((form) => [...form.byName]));
  const distinct = [...new Map(columns.map((column) => [column.heading, column])).values()];
  const strange = distinct.filter((column) => !column.target);
  const known = distinct.filter((column) => column.target);
  const rows = (some) => table(["Your heading", "For example", "What it holds", "Unit of bare numbers"],
    some.map((column) => row(column, facts, matches, changed)));
  const recognised = known.length > 0 && fold(`${counted(known.length, "heading")} recognised`, rows(known));
  if (!strange.length) return recognised && element("div", { class: "panel slim" }, recognised);
  return section(`Match ${counted(strange.length, "heading")}`,
    quiet("These were not recognised. Until you match one, its column is not read."), rows(strange), recognised);
}

/** As the server takes them, such as `Soil depth: the_fact (in)`. */
export function written(matches) {
  return Object.fromEntries([...matches].map(([heading, { target, unit }]) => [heading, unit ? `${target} (${unit})` : target]));
}

function row({ heading, samples, target: recognised }, facts, matches, changed) {
  const match = matches.get(heading);
  const byLabel = [...facts.values()].sort((one, other) => one.label.localeCompare(other.label));
  const own = facts.get(recognised)?.label ?? recognised;
  const target = element("select", { "aria-label": `What “${heading}” holds`, "data-key": `target ${heading}` },
    option("", own ? `As recognised: ${own}` : "Not matched"),
    Object.entries(OTHER_TARGETS).map(([name, words]) => option(name, words)),
    element("optgroup", { label: "Facts" }, byLabel.map((fact) => option(fact.name, capitalised(fact.label)))));
  target.value = match?.target ?? "";
  const fact = facts.get(target.value);
  const units = fact && fact.type !== "date" ? [fact.unit, ...Object.values(fact.units)].filter(Boolean) : [];
  const unit = element("input", {
    type: "text", value: match?.unit, hidden: !units.length, placeholder: `e.g. ${units.join(" or ")}`,
    "aria-label": `Unit of “${heading}”`, "data-key": `unit ${heading}`,
  });

  function report(chosenUnit) {
    if (target.value) matches.set(heading, { target: target.value, unit: chosenUnit });
    else matches.delete(heading);
    changed();
  }

  target.addEventListener("change", () => report(""));
  unit.addEventListener("change", () => report(unit.value.trim()));
  return [element("strong", {}, heading), samples.join(" · "), target, unit];
}
