// What a check found, and its small print.

import { button, element, fold, list, section, table } from "./dom.js";
import { reveal } from "./form.js";
import { site } from "./site.js";
import { setReading } from "./store.js";
import { badge, capitalised, citations, foldedNotes, notes, quiet } from "./words.js";

const FEW = 3;

export function findings(result) {
  const told = new Set(result.one_of.map((each) => each.citation));
  const possible = result.possible_violations.filter((each) => !told.has(each.citation));
  const either = result.one_of.map((each) => ({ ...each, text: each.when ? `${each.when}: ${each.text}` : each.text }));
  const mayBreak = result.verdict === "violation" ? "May also break" : "May break";
  const isBrief = result.verdict !== "violation" && possible.length <= FEW;
  const parts = [
    result.scope.length > 0 && notes(result.scope),
    either.length > 0 && [subheading("Whatever the open facts are, one of these is broken"), notes(either)],
    result.violations.length > 0 && [subheading("Broken"), notes(result.violations)],
    result.verdict === "undetermined" && possible.length > FEW && element("p", {},
      "Nothing is sure to be broken, but the open facts leave room for it. Answer what you can, and the list below narrows."),
    stretches(result.stretches),
    possible.length > 0 && (isBrief ? [subheading(mayBreak), notes(possible)] : foldedNotes(mayBreak, possible)),
    callout("Warning", result.warnings),
    callout("Caution", result.cautions),
    result.deadlines.length > 0 && [subheading("Deadlines"), notes(result.deadlines)],
    result.information.length > 0 && notes(result.information),
    result.readings.map(otherReading),
  ].flat().filter(Boolean);
  const isClear = result.verdict === "compliant";
  return section("What the check found", isClear && element("p", {}, "None of the provisions checked is broken."), parts);
}

export function smallPrint(result) {
  return section("What this verdict leaves out",
    result.not_checked.length > 0 && [subheading("Not checked"), notes(result.not_checked)],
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
