// The audit: what a search of every possible case found in the law.

import { attempt } from "./alert.js";
import { button, element, fill, labelled, option, section, table } from "./dom.js";
import { download, get } from "./server.js";
import { site } from "./site.js";
import { load } from "./store.js";
import { badge, citations, complaint, counted, quiet, sentence, spoken, tag, titled } from "./words.js";

const PAGE = 20;

const body = element("div", {});
const printable = button("Printable audit", attempt(() => download("audit.html", "/page/report/audit")), { hidden: true });
let isStarted = false;

export const node = element("div", {},
  element("div", { class: "toolbar" }, element("h1", {}, "The audit"), element("div", { class: "actions" }, printable)),
  body);

export async function show() {
  if (isStarted) return;
  isStarted = true;
  fill(body, element("div", { class: "panel waiting", role: "status" }, element("progress", { "aria-label": "Searching" }),
    element("p", {}, "Searching every possible case. This is done once, and you can check cases meanwhile.")));
  try {
    let audit;
    do audit = await get("/api/audit"); // the server holds each request a moment
    while (audit.running);
    fill(body, report(audit));
    printable.hidden = false;
  } catch (error) {
    isStarted = false;
    fill(body, complaint(error));
  }
}

function report({ findings, searches }) {
  let shown = PAGE;
  const types = searches.filter((each) => each.found);
  const type = element("select", { onchange: () => draw(PAGE) }, option("", "All"),
    types.map((each) => option(each.type, `${titled(each.type)} (${each.found})`)));
  const search = element("input", { type: "search", oninput: () => draw(PAGE) });
  const count = element("p", { class: "quiet", role: "status" });
  const cards = element("div", {});
  const more = button("Show more findings", () => draw(shown + PAGE));
  const cut = searches.filter((each) => each.status !== "complete");

  function draw(most) {
    const wanted = search.value.trim().toLowerCase();
    const kept = findings.filter((each) => (!type.value || each.type === type.value)
      && [each.text, ...each.citations].join(" ").toLowerCase().includes(wanted));
    shown = most;
    count.textContent = `${counted(kept.length, "finding")}, the weightiest first`;
    fill(cards, kept.slice(0, shown).map(finding));
    more.hidden = kept.length <= shown;
  }

  draw(PAGE);
  return [
    element("p", {}, "Gaps, clashes and oddities, from a search of every possible case. ", site.words.audit_caveat),
    cut.length > 0 && element("p", { class: "callout undetermined" },
      `These searches ran out of time, so there may be more: ${cut.map((each) => each.type).join(", ")}.`),
    element("div", { class: "filters" }, labelled("Find by citation or words", search), labelled("Type", type), count),
    cards,
    element("p", {}, more),
    section("What was searched", table(["Type", "Over", "Status", "Found"],
      searches.map((each) => [titled(each.type), [each.over, each.bounds && quiet(sentence(each.bounds))], titled(each.status), String(each.found)]))),
  ];
}

function finding({ id, type, citations: cited, text, witnesses }) {
  return element("article", { class: "panel finding", "data-id": id },
    element("h2", {}, tag(titled(type), "changed"), " ", citations(cited)),
    element("p", {}, text),
    element("div", { class: "witnesses" }, witnesses.map(witness)));
}

function witness({ case: written, readings, verdict, violations }, at) {
  const open = attempt(async () => {
    // A witness with a log gives the verdict on its last application.
    await load(written, { readings, application: (written.applications?.length ?? 1) - 1 });
    location.hash = "#/case";
  });
  const under = Object.entries(readings).map(([name, value]) => `${spoken(name)} read as “${spoken(value)}”`);
  return element("div", { class: "witness" },
    element("p", {}, element("strong", {}, `Witness ${at + 1} `), badge(verdict), " ", citations(violations),
      under.length > 0 && element("span", { class: "quiet" }, ` with ${under.join(", ")}`)),
    button("Open in the form", open, { class: "small" }));
}
