// The audit: what a search of every possible case found in the law.
//
// Addresses: #/audit?words=…&group=…&type=…&top=…&reading=name=value, #/audit/FINDING, #/audit/FINDING/WITNESS.

import { attempt } from "./alert.js";
import { button, element, fill, fold, labelled, list, option, section, table } from "./dom.js";
import { address, readdress } from "./places.js";
import { download, get, kept, turns } from "./server.js";
import { site } from "./site.js";
import { desk, load, resume } from "./store.js";
import { badge, capitalised, citations, complaint, counted, quiet, sentence, spoken, tag, titled } from "./words.js";

const TOPS = [5, 10, 20];

const beginShow = turns();
const beginFilter = turns();
let current = null; // the audit that is drawn, with its `chosen` readings and its `cards`

const words = element("input", { type: "search", oninput: filter });
const group = element("select", { onchange: filter });
const type = element("select", { onchange: filter });
const top = element("select", { onchange: filter }, option("", "Any"), TOPS.map((most) => option(most, `The top ${most}`)));
const count = element("p", { class: "quiet", role: "status" });
const controls = element("div", { class: "filters" },
  labelled("Find by citation or words", words), labelled("Rests on", group), labelled("Type", type), labelled("Rank", top), count);
const single = element("div", {});
const body = element("div", {});
const printable = button("Printable audit", attempt(async () => {
  await finished("/api/audit", current.chosen); // the server may have started afresh
  await download("audit.html", `/page/report/audit?${new URLSearchParams(current.chosen)}`);
}));

export const node = element("div", { class: "audit" },
  element("div", { class: "toolbar" }, element("h1", {}, "The audit"), element("div", { class: "actions" }, printable)),
  body);

const filters = () => Object.entries({ words: words.value.trim(), group: group.value, type: type.value, top: top.value });

export async function show(detail, asked) {
  const isLatest = beginShow();
  const chosen = asked.getAll("reading").map((each) => ["reading", each]);
  const [id, number] = detail.split("/");
  try {
    if (!current || String(current.chosen) !== String(chosen)) await draw(chosen, isLatest.signal);
    if (!isLatest() || node.hidden) return;
    const own = current.findings.find((each) => each.id === id || each.former_ids?.includes(id));
    const witness = own?.witnesses[number - 1];
    if (witness) return await open(witness);
    for (const [name, control] of Object.entries({ words, group, type, top })) {
      control.value = asked.get(name) ?? "";
      if (control.selectedIndex < 0) control.value = "";
    }
    await narrow(own?.id ?? id);
  } catch (error) {
    if (!isLatest()) return;
    current = null;
    fill(body, complaint(error), element("a", { href: "#/audit" }, "The whole audit"));
  }
}

async function finished(path, parameters, signal) {
  let answer;
  do answer = await get(path, parameters, signal); // the server holds each request a moment
  while (answer.running);
  return answer;
}

async function draw(chosen, signal) {
  current = null;
  printable.hidden = true;
  fill(body, element("div", { class: "panel waiting", role: "status" }, element("progress", { "aria-label": "Searching" }),
    element("p", {}, "Searching every possible case. This is done once, and you can check cases meanwhile.")));
  const { readings } = await kept("/page/readings");
  const { findings, searches, parallels = [], withdrawn = [], gone = [] } = await finished("/api/audit", chosen, signal);
  const meanings = new Map(searches.map((each) => [each.type, each.meaning]));
  const cards = findings.map((each, at) => card(each, `${at + 1} of ${findings.length}`, meanings.get(each.type), chosen, readings));
  const types = Map.groupBy(findings, (each) => each.type);
  const cut = searches.filter((each) => each.status !== "complete");
  current = { chosen, findings, cards, withdrawn };
  printable.hidden = false;
  fill(group, option("", "Any"), Object.entries(site.words.audit_groups).map(([name, [title]]) => option(name, title)));
  fill(type, option("", "Any"), [...types].map(([name, own]) => option(name, `${titled(name)} (${own.length})`)));
  fill(body,
    element("p", {}, "Gaps, clashes and oddities, from a search of every possible case. ", site.words.audit_caveat),
    cut.length > 0 && element("p", { class: "callout undetermined" },
      `These searches ran out of time, so there may be more: ${cut.map((each) => spoken(each.type)).join(", ")}.`),
    chooser(readings, chosen), controls, single, cards,
    gone.length > 0 && section("Gone, under the amendments or packs", list(gone.map((each) => each.opening))),
    parallels.length > 0 && section("Parallel provisions, side by side", parallels.map(({ units, rows }) =>
      table(["Subject", ...units, "Differs in"], rows.map((row) => [row.subject, ...row.cells, row.differs.join(", ")])))),
    section("What was searched", table(["Type", "Meaning", "Over", "Status", "Found"], searches.map((each) =>
      [titled(each.type), each.meaning, sentence(each.over), titled(each.status), String(each.found)]))));
}

function filter() {
  readdress(address(["audit"], [...filters(), ...current.chosen]));
  attempt(narrow)("");
}

/** Shows the one finding, or those that pass the filters. */
async function narrow(id) {
  const isLatest = beginFilter();
  const { findings, cards, chosen, withdrawn } = current;
  const query = words.value.trim();
  const found = query && await finished("/page/findings/audit", [["words", query], ...chosen]);
  if (!isLatest()) return;
  const passes = (each, at) => (!found || found.ids.includes(each.id))
    && [each.group, ""].includes(group.value) && [each.type, ""].includes(type.value) && at < (top.value || Infinity);
  for (const [at, each] of findings.entries()) cards[at].hidden = id ? each.id !== id : !passes(each, at);
  const shown = cards.filter((each) => !each.hidden).length;
  const part = shown < findings.length ? `${shown} of ` : "";
  count.textContent = `${part}${counted(findings.length, "finding")}, the weightiest first`;
  controls.hidden = Boolean(id);
  const reason = withdrawn.find((each) => each.id === id)?.reason;
  fill(single, id && element("p", {}, !shown && (reason ? `This finding was withdrawn. ${reason} ` : "The audit has no such finding. "),
    element("a", { href: address(["audit"], chosen) }, "All findings")));
}

function chooser(readings, chosen) {
  const selects = readings.map(({ name, values }) => element("select", {}, Object.entries(values).map(([value, meaning], at) =>
    element("option", { value: at ? `${name}=${value}` : "", selected: chosen.some(([, each]) => each === `${name}=${value}`) },
      capitalised(meaning), !at && " (default)"))));
  const run = () => (location.hash = address(["audit"], selects.map((select) => ["reading", select.value])));
  const told = chosen.map(([, each]) => meaningOf(readings, ...each.split("=")));
  return element("div", { class: "chooser" },
    told.length > 0 && element("p", { class: "callout note" }, `Audited as if the text means that ${told.join("; and that ")}.`),
    fold("Audit under other readings", readings.map((each, at) => labelled(each.question, selects[at])),
      element("p", {}, button("Audit under these readings", run, { class: "primary" }))));
}

const meaningOf = (readings, name, value) => readings.find((each) => each.name === name).values[value];

function card(finding, rank, meaning, chosen, readings) {
  const { id, type: name, citations: cited, opening, particulars, witnesses, change, cure } = finding;
  const [basis] = site.words.audit_groups[finding.group] ?? [];
  const goesWithoutSaying = ([reading, value]) => chosen.some(([, each]) => each === `${reading}=${value}`)
    && witnesses.every((each) => each.readings[reading] === value);
  const witness = ({ readings: own, verdict, violations }, at) => {
    const under = Object.entries(own).filter((pair) => !goesWithoutSaying(pair)).map((pair) => meaningOf(readings, ...pair));
    return element("div", { class: "witness" },
      element("p", {}, element("strong", {}, `Witness ${at + 1} `), badge(verdict), " ", citations(violations),
        under.length > 0 && element("span", { class: "quiet" }, ` if ${under.join("; and ")}`)),
      element("a", { class: "button", href: address(["audit", id, at + 1], chosen) }, "Open in the form"));
  };
  return element("article", { class: "panel finding", "data-id": id },
    element("h2", {}, element("a", { class: "rank", href: address(["audit", id], chosen), title: "This finding's own address" }, `Rank ${rank}`),
      " ", citations(cited)),
    quiet(["new", "changed"].includes(change) && [tag(titled(change), "changed"), " "],
      basis && [tag(basis, "changed"), " "], tag(titled(name), "changed"), " ", meaning),
    element("p", {}, element("strong", {}, opening), " ", particulars),
    cure && fold(`Draft cure: ${cure.text}`, element("pre", {}, cure.amendment),
      quiet(`Save it as a file that ends in .lp, for --amend. "pyrules audit ${id}" proves it.`)),
    element("div", { class: "witnesses" }, witnesses.map(witness)));
}

async function open({ case: written, readings }) {
  if (!desk.form) await resume(); // so that the user's own case is set aside, and not lost
  // A witness with a log gives the verdict on its last application.
  await load(written, { readings, application: (written.applications?.length ?? 1) - 1 });
  location.replace("#/case"); // in this address's place, so that Back does not open it again
}
