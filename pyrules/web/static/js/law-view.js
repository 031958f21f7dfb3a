// The law: every provision, with its rules and how it bears on others.

import { element, fill, fold, labelled, list, section, table } from "./dom.js";
import { get, turns } from "./server.js";
import { formOf, site } from "./site.js";
import { capitalised, citations, cite, complaint, counted, quiet, spoken, tag, titled } from "./words.js";

const MOST_MATCHES = 60;
// How an edge reads from its source, and from its target.
const TIES = {
  requires: ["Requires, or has as an option", "Required by"],
  exempts: ["Exempts from", "Lifted by"],
  cites: ["Cites", "Cited by"],
  shares_fact: ["Shares a fact with", "Shares a fact with"],
};

let everything = null;
const begin = turns();
const search = element("input", { type: "search", oninput: drawIndex });
const index = element("div", { class: "index" });
const page = element("div", { class: "follows", id: "provision", tabindex: -1 });

export const node = element("div", {},
  element("div", { class: "toolbar" }, element("h1", {}, "The law")),
  element("div", { class: "library" },
    element("nav", { class: "panel", "aria-label": "Provisions" }, labelled("Find by citation or words", search), index),
    page));

export async function show(citation) {
  const isLatest = begin();
  page.setAttribute("aria-busy", "true");
  if (!page.children.length) fill(page, quiet("Loading the law…"));
  const content = await draw(citation).catch(complaint);
  if (!isLatest()) return;
  fill(page, content).removeAttribute("aria-busy");
  if (citation) page.focus({ preventScroll: true });
  node.classList.toggle("has-provision", Boolean(citation));
}

const sectionOf = (entry) => entry.citation.split("(")[0];
const status = (entry) => tag(capitalised(site.words.statuses[entry.status] ?? entry.status), entry.status === "not_obtained" ? "undetermined" : "");

async function draw(citation) {
  if (!everything) {
    everything = (await get("/api/law")).provisions;
    drawIndex();
  }
  if (!citation) return overview();
  const [{ provisions }, graph] = await Promise.all(["law", "graph"].map((verb) => get(`/api/${verb}`, { citation })));
  const own = provisions.find((entry) => entry.citation === graph.citation);
  const beneath = provisions.filter((entry) => entry !== own);
  const above = everything.filter((entry) => holds(entry.citation, graph.citation));
  return [
    section(graph.citation, above.length > 0 && quiet("Within ", citations(above.map((entry) => entry.citation))),
      own && (await details(own)), ties(graph)),
    beneath.length > 0 && section(`${counted(beneath.length, "unit")} beneath it`,
      table(["Citation", "In our words", "Status"], beneath.map((entry) => [cite(entry.citation), entry.summary, status(entry)]))),
  ];
}

function holds(unit, citation) {
  const endsALevel = /[).]$/.test(unit) || /[(.]/.test(citation.charAt(unit.length));
  return unit !== citation && citation.startsWith(unit) && endsALevel;
}

function overview() {
  const statuses = [...new Set(everything.map((entry) => entry.status))];
  return section("What is encoded",
    element("p", {}, "Each provision is summarised in our own words, with its figures, its rules and a link to the official text, or to a report where that is all that we have. Choose a section, or search."),
    table(["Status", "Units"], statuses.map((name) =>
      [status({ status: name }), String(everything.filter((entry) => entry.status === name).length)])));
}

/** The chapters that say most about the usual kind of case come first, each in its own order. */
function sections() {
  const chapterOf = (name) => name.split(".")[0];
  const weights = new Map();
  for (const entry of everything) {
    const chapter = chapterOf(sectionOf(entry));
    weights.set(chapter, (weights.get(chapter) ?? 0) + Number(entry.kinds.includes(site.kinds[0])));
  }
  const weight = (name) => weights.get(chapterOf(name));
  return [...new Set(everything.map(sectionOf))].sort((one, other) => weight(other) - weight(one));
}

function drawIndex() {
  const squeezed = (text) => text.toLowerCase().replace(/\s/g, "");
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const item = (citation, summary) => element("a", { href: cite(citation).hash }, element("strong", {}, citation), element("span", {}, summary));
  if (!everything) return;
  if (!words.length) {
    const summary = (name) => everything.find((entry) => entry.citation === name)?.summary
      ?? counted(everything.filter((entry) => sectionOf(entry) === name).length, "unit");
    fill(index, list(sections().map((name) => item(name, summary(name)))));
    return;
  }
  const found = everything.filter((entry) => squeezed(entry.citation).includes(squeezed(search.value))
    || words.every((word) => entry.summary.toLowerCase().includes(word)));
  fill(index, quiet(counted(found.length, "provision"), found.length > MOST_MATCHES && `, of which these are the first ${MOST_MATCHES}`),
    list(found.slice(0, MOST_MATCHES).map((entry) => item(entry.citation, entry.summary))));
}

const outside = (href, text) => href?.startsWith("http") && element("a", { href, target: "_blank", rel: "noreferrer" }, text);

async function details(entry) {
  const forms = entry.readings.length ? await Promise.all(entry.kinds.map(formOf)) : [];
  const readings = entry.readings.map((name) => forms.flatMap((form) => form.readings).find((each) => each.name === name));
  const heading = (text) => element("h3", {}, text);
  return [
    element("p", { class: "summary" }, entry.summary),
    element("p", { class: "actions" }, status(entry), entry.kinds.map((kind) => tag(titled(kind))),
      entry.url !== entry.report && outside(entry.url, "Official text"), outside(entry.report, "A report of it, not the text")),
    entry.figures.length > 0 && [heading("Figures"), table(["Name", "Value", "Set by"],
      entry.figures.map((each) => [element("code", {}, each.name), each.value,
        each.source === "text" ? cite(each.citation) : capitalised(site.words.sources[each.source])]))],
    entry.rules.length > 0 && [heading("Rules, as encoded"), table(["Role", "Condition"],
      entry.rules.map((each) => [titled(each.role), element("code", {}, each.condition)]))],
    readings.length > 0 && [heading("Readings"), readings.filter(Boolean).map((each) => [
      element("p", {}, each.question),
      list(Object.entries(each.values).map(([value, meaning]) => [capitalised(meaning), value === each.default && " (default)"])),
    ])],
  ];
}

function ties({ citation, nodes, edges }) {
  const summaries = new Map(nodes.map((each) => [each.citation, each.summary]));
  const shared = (edge) => edge.facts.length > 0 && ` (${edge.facts.map(spoken).join(", ")})`;
  const own = edges.filter((edge) => [edge.source, edge.target].includes(citation));
  const others = edges.filter((edge) => !own.includes(edge) && edge.kind !== "shares_fact");
  return [
    own.length > 0 && [element("h3", {}, "Interactions"), table(["This provision", "The other", "In our words"], own.map((edge) => {
      const [side, other] = edge.source === citation ? [0, edge.target] : [1, edge.source];
      return [[TIES[edge.kind]?.[side] ?? titled(edge.kind), shared(edge)], cite(other), summaries.get(other)];
    }))],
    others.length > 0 && fold(`${counted(others.length, "interaction")} of the units beneath it`, table(["Provision", "Tie", "The other"],
      others.map((edge) => [cite(edge.source), TIES[edge.kind]?.[0] ?? titled(edge.kind), cite(edge.target)]))),
  ];
}
