// The farm's open questions, each to be answered for the whole farm or for one field, and the answers given.

import { factOptions } from "./columns.js";
import { control } from "./controls.js";
import { button, element, fill, fold, labelled, list, option } from "./dom.js";
import { answer, change, shelf } from "./farm-store.js";
import { form, labelOf, refused } from "./farm-words.js";
import { post } from "./server.js";
import { formOf } from "./site.js";
import { capitalised, counted, quiet, spoken } from "./words.js";

const FEW = 3;
let made = 0;

/** Each step has a `fact`, its `fields`, `words` on what it bears on, and maybe `is_probing`. */
export async function questions(steps, rows) {
  const forms = await Promise.all([...new Set(rows.map((row) => row.kind))].map(formOf));
  const ask = (fact, fields, words, isProbing) => {
    const own = [form, ...forms].find((each) => each.byName.has(fact));
    return question(own.byName.get(fact), own.kind, placesOn(rows, fields, isProbing), words);
  };
  const asked = steps.map((step) => ask(step.fact, new Set(step.fields), step.words, step.is_probing));
  const other = element("div", {});
  const facts = element("select", { onchange: () => fill(other, facts.value && ask(facts.value, null, "", false)) },
    option("", "Choose…"), factOptions(form.facts.filter((fact) => fact.type !== "date" && fact.type !== "text"), ""));
  return [
    element("h2", {}, asked.length ? "Open questions" : "Facts beyond the sheets"),
    asked.length > 0 && quiet("An answer fills a gap in your sheets, or narrows a range. What they state still stands.",
      shelf.work.farm.layers.length > 0 && " An answer for a field holds for all of it, in place of the map’s depths and soils. A mapped well or sinkhole keeps its setback."),
    asked.slice(0, FEW),
    asked.length > FEW && fold(counted(asked.length - FEW, "more question"), asked.slice(FEW)),
    element("div", { class: "unprinted" },
      fold("State another fact, such as the county or a permit", element("div", { class: "fields" }, labelled("Fact", facts)), other)),
  ];
}

/** Whom an answer may be for. A range is narrowed field by field. */
function placesOn(rows, fields, isProbing) {
  const places = new Map(isProbing ? [] : [["The whole farm", null]]);
  for (const { name, kind, area } of rows.filter((row) => row.name && (fields?.has(row.name) ?? true))) {
    const field = kind === form.kind ? { name } : { name, kind };
    places.set(`All of ${name}`, field);
    if (area) places.set(`${name}, ${area}`, { ...field, area });
  }
  return [...places];
}

function question(fact, kind, places, words) {
  const [id, trouble] = [`farm-question-${++made}`, element("div", {})];
  const where = element("select", { "aria-label": `Where: ${fact.label}` }, places.map(([label], at) => option(String(at), label)));
  let value = "";

  async function submit(event) {
    event.preventDefault();
    try {
      if (!value) throw new Error("Give an answer first.");
      await post("/page/ask/check", { case: { kind, [fact.name]: value } }); // or a slip would stop the whole farm
      await change((farm) => answer(farm, places[where.value][1], fact.name, value));
    } catch (error) {
      fill(trouble, refused(error));
    }
  }

  // In a form of its own, its radio buttons are not grouped with those of the case.
  return places.length > 0 && element("form", { class: "farm-question", onsubmit: submit, "aria-labelledby": id },
    element("div", {}, element("strong", { id }, fact.question), words && quiet(words)),
    control(fact, "", { "aria-labelledby": id }, (written) => (value = written)),
    where, element("button", { type: "submit" }, "Answer"), trouble);
}

export function given() {
  const { set, answers } = shelf.work.farm;
  const said = (fact, value) => `${capitalised(labelOf(fact))}: ${[value].flat().map((each) => spoken(String(each))).join(" or ")}`;
  const line = (where, words, undo) => [element("span", {}, element("strong", {}, where), " ", words), " ",
    button("Take back", () => change(undo), { class: "link", "aria-label": `Take back: ${where}, ${words}` })];
  const lines = [
    ...Object.entries(set).map(([fact, value]) => line("Whole farm", said(fact, value), (farm) => answer(farm, null, fact))),
    ...answers.map((entry) => {
      const { name, kind, area, date, ...facts } = entry;
      return line([name, area, date].filter(Boolean).join(", "), Object.entries(facts).map((pair) => said(...pair)).join("; "),
        (farm) => (farm.answers = farm.answers.filter((each) => each !== entry)));
    }),
  ];
  return lines.length > 0 && [element("h3", {}, "Your answers"), list(lines, { class: "notes" })];
}
