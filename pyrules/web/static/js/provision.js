// One provision in full: its figures, rules, readings and ties to others.

import { element, fold, list, section, table } from "./dom.js";
import { site } from "./site.js";
import { capitalised, citations, cite, counted, quiet, spoken, tag, titled } from "./words.js";

// How a tie reads from its source, and from its target.
const TIES = {
  requires: ["Requires", "Required by"],
  option: ["Has as an option", "An option under"],
  condition: ["Turns on", "A condition of"],
  exempts: ["Exempts from", "Lifted by"],
  cites: ["Cites", "Cited by"],
  shares_fact: ["Shares a fact with", "Shares a fact with"],
};
const UNREAD = ["not_obtained", "not_encoded"];

export const statusName = (name) => capitalised(site.words.statuses[name] ?? spoken(name));
export const status = (name) => tag(statusName(name), UNREAD.includes(name) ? "undetermined" : "");

const heading = (text) => element("h3", {}, text);
const outside = (href, text) => href?.startsWith("http") && element("a", { href, target: "_blank", rel: "noreferrer" }, text);
const units = (entries) => table(["Citation", "In our words", "Status"],
  entries.map((entry) => [cite(entry.citation), entry.summary, status(entry.status)]));

export function provision({ citation, entry, above, beneath, cited_by: citing, rules, tables, graph }, readings) {
  const own = readings.filter((each) => entry?.readings.includes(each.name));
  return [
    section(citation,
      above.length > 0 && quiet("Within ", citations(above), rules.length > 0 && ", whose conditions also apply"),
      entry && opening(entry),
      rules.length > 0 && [heading(own.length ? "Rules, under the default readings" : "Rules"), worded(rules, entry)],
      tables.map(({ name, headings, rows }) => [heading(name), element("div", { class: "grid" }, table(headings, rows))]),
      entry && figures(entry.figures.filter((each) => !tables.some(({ name }) => titled(each.name).startsWith(`${name}(`)))),
      own.length > 0 && [heading("Readings"), own.map(reading)],
      graph ? ties(graph) : citing.length > 0 && [heading("Cited by"), units(citing)]),
    beneath.length > 0 && section(`${counted(beneath.length, "unit")} beneath it`, units(beneath)),
  ];
}

function opening(entry) {
  return [
    element("p", { class: "summary" }, entry.summary || "This law is not encoded, so no verdict checks it."),
    element("p", { class: "sources" }, status(entry.status), entry.kinds.map((kind) => tag(titled(kind))),
      entry.url !== entry.report && outside(entry.url, "Official text"), outside(entry.report, "A report of it, not the text")),
  ];
}

function worded(rules, entry) {
  const only = (kinds) => kinds.length < entry.kinds.length && tag(kinds.map(titled).join(", "));
  return [
    list(rules.map((rule) => [only(rule.kinds), ` ${rule.lead} `, clause(rule.clause, ".")]), { class: "rules" }),
    fold("The code", list([...new Set(rules.map((rule) => rule.code))].map((code) => element("code", {}, code)))),
  ];
}

function clause({ text, parts, citation, meaning }, stop = "") {
  if (parts.length) return [`${text}:`, list(parts.map((part) => clause(part)))];
  if (citation) return [cite(citation), " ", text, stop];
  return [text, stop, meaning && fold("What that means", list([clause(meaning)]))];
}

function figures(all) {
  return all.length > 0 && [heading("Figures"), table(["Name", "Value", "Set by"], all.map((each) => [
    titled(each.name).replace("(", " ("), each.value,
    each.source === "text" ? cite(each.citation) : capitalised(site.words.sources[each.source])]))];
}

function reading({ question, values }) {
  return [element("p", {}, question),
    list(Object.values(values).map((meaning, at) => [capitalised(meaning), at === 0 && " (default)"]))];
}

function ties({ citation, nodes, edges }) {
  const known = new Map(nodes.map((each) => [each.citation, each.summary]));
  const told = (edge, side) => TIES[edge.manner]?.[side] ?? titled(edge.manner);
  const own = edges.filter((edge) => [edge.source, edge.target].includes(citation));
  const others = edges.filter((edge) => !own.includes(edge) && edge.kind !== "shares_fact");
  const shared = (edge) => edge.facts.length > 0 && ` (${edge.facts.map(spoken).join(", ")})`;
  return [
    own.length > 0 && [heading("Interactions"), table(["This provision", "The other", "In our words"], own.map((edge) => {
      const [side, other] = edge.source === citation ? [0, edge.target] : [1, edge.source];
      return [[told(edge, side), shared(edge)], cite(other), known.get(other)];
    }))],
    others.length > 0 && fold(`${counted(others.length, "interaction")} of the units beneath it`,
      table(["Provision", "Tie", "The other"], others.map((edge) => [cite(edge.source), told(edge, 0), cite(edge.target)]))),
  ];
}
