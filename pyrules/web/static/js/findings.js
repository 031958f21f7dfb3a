// What a check found, and its small print.

import { button, element, fold, list, section, table } from "./dom.js";
import { reveal } from "./form.js";
import { site } from "./site.js";
import { setReading } from "./store.js";
import { badge, capitalised, citations, foldedNotes, notes, quiet } from "./words.js";

export function findings(result) {
  const { summary } = result;
  const toFindOut = summary.find_out.length > 0 && [subheading(summary.find_out_lead),
    list(summary.find_out.map((each) => button(each.question, () => reveal(each.fact), { class: "link" }))),
    summary.confirm && quiet(summary.confirm)];
  return section("What the check found",
    toFindOut,
    summary.lead && element("p", {}, summary.lead),
    summary.causes.length > 0 && list(summary.causes.map((each) => [each.text, " ", citations(each.citations)]), { class: "notes" }),
    !toFindOut && summary.confirm && element("p", {}, summary.confirm),
    callout("Warning", result.warnings),
    callout("Caution", result.cautions),
    result.deadlines.length > 0 && [subheading("Deadlines"), notes(result.deadlines)],
    result.information.length > 0 && notes(result.information),
    // A reading is told once, beside the button that tries it.
    summary.remarks.filter((text) => !summary.on_readings.includes(text)).map((text) => element("p", {}, text)),
    result.readings.map(otherReading),
    inFull(result));
}

function inFull(result) {
  const told = new Set(result.one_of.map((each) => each.citation));
  const possible = result.possible_violations.filter((each) => !told.has(each.citation));
  const either = result.one_of.map((each) => ({ ...each, text: each.when ? `${each.when}: ${each.text}` : each.text }));
  const headed = (heading, entries) => entries.length > 0 && [subheading(heading), notes(entries)];
  const parts = [
    headed("Not reached", result.scope),
    headed("One of these is broken", either),
    headed("Broken", result.violations),
    ...stretches(result.stretches),
    headed(result.verdict === "violation" ? "May also break" : "May break", possible),
  ].filter(Boolean);
  return parts.length > 0 && fold("Each provision in full", parts);
}

export function smallPrint(result) {
  return section("What this verdict leaves out",
    [...result.summary.rests_on, result.summary.not_checked].filter(Boolean).map((text) => element("p", {}, text)),
    foldedNotes("Not checked", result.not_checked),
    foldedNotes("Assumed", result.assumed),
    Object.entries(site.words.notes).map(([key, heading]) => foldedNotes(heading, result[key])),
    result.enforcement && enforcement(result.enforcement));
}

const subheading = (text) => element("h3", {}, text);

function callout(heading, entries) {
  return entries.length > 0 && element("div", { class: "callout undetermined" },
    element("div", {}, element("strong", {}, heading), notes(entries)));
}

function stretches(all) {
  return [...new Set(all.map((each) => each.label))].map((label) => table(
    [capitalised(label), "Verdict", "Breaks"],
    all.filter((each) => each.label === label).map((each) => [each.text, badge(each.verdict), citations(each.violations)])));
}

function otherReading({ name, value, verdict, text }) {
  return element("div", { class: "callout note" },
    element("p", {}, "The verdict would be ", badge(verdict), ` if the text means that ${text}.`),
    button("Read it that way", () => setReading(name, value), { "data-key": name }));
}

function enforcement({ must_comply: answer, reasons, notes: remarks, questions }) {
  const words = site.words.must_comply[answer];
  return fold(words ? `The owner ${words}` : "Whether the owner can be made to comply now",
    notes([...reasons, ...remarks]),
    questions.length > 0 && [quiet("That turns on:"), list(questions.map((each) =>
      button(each.text, () => reveal(each.fact), { class: "link" })))]);
}
