// A farm's rows, which can be sorted and filtered.

import { button, element, fill, fold, labelled, option } from "./dom.js";
import { site } from "./site.js";
import { badge, capitalised, citations, counted, quiet, spoken, tag, titled } from "./words.js";

const PAGE = 100;
const MOST_CITATIONS = 8; // shown unfolded
const VERDICTS = Object.keys(site.words.verdicts); // the worst first
const LEADS = { violations: "Breaks", one_of: "Breaks one or more of", possible_violations: "May break", cautions: "Caution:", warnings: "Warning:" };
const { compare } = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

// Ground with no manure logged breaks nothing.
const leads = (row) => (row.applied ? LEADS : { warnings: LEADS.warnings });
const cited = (row) => Object.keys(leads(row)).flatMap((key) => row[key]);
const name = (row) => [row.name ?? "Unnamed", row.area].filter(Boolean).join(", ");
const place = ({ source }) => [source.file, source.sheet, `row ${source.row}`].filter(Boolean).join(", ");
const KEYS = {
  Field: name,
  Date: (row) => row.date ?? "",
  Verdict: (row) => String(row.applied ? VERDICTS.indexOf(row.verdict) : VERDICTS.length),
  Provisions: (row) => cited(row).join(" "),
  From: place,
};

export function farmTable(rows, openRow) {
  let [sortedBy, direction, shown] = ["Verdict", 1, PAGE];
  const reset = () => ((shown = PAGE), draw());
  const search = element("input", { type: "search", oninput: reset });
  const verdict = element("select", { onchange: reset }, option("", "All"), VERDICTS.map((each) => option(each, titled(each))));
  const count = element("p", { class: "quiet", role: "status" });
  const body = element("tbody", {});
  const more = button("Show more rows", () => ((shown += PAGE), draw()));
  const headings = Object.keys(KEYS).map((heading) => element("th", { scope: "col" }, button(heading, () => {
    [sortedBy, direction] = [heading, heading === sortedBy ? -direction : 1];
    draw();
  }, { class: "sort" })));

  function draw() {
    const wanted = search.value.trim().toLowerCase();
    const key = KEYS[sortedBy];
    const kept = rows
      .filter((row) => !verdict.value || (row.applied && row.verdict === verdict.value))
      .filter((row) => [name(row), row.date, row.reason, ...cited(row)].join(" ").toLowerCase().includes(wanted))
      .sort((one, other) => direction * compare(key(one), key(other)));
    for (const heading of headings) {
      if (heading.textContent === sortedBy) heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
      else heading.removeAttribute("aria-sort");
    }
    fill(body, kept.slice(0, shown).map((row) => line(row, openRow)));
    count.textContent = `Showing ${Math.min(shown, kept.length).toLocaleString("en-US")} of ${counted(rows.length, "row")}`;
    more.hidden = kept.length <= shown;
  }

  draw();
  return [
    element("div", { class: "filters" }, labelled("Find a field, date or citation", search), labelled("Show", verdict), count),
    element("div", { class: "scroll" }, element("table", { id: "rows" }, element("thead", {}, element("tr", {}, headings)), body)),
    more,
  ];
}

function provisions(lead, all) {
  if (all.length > MOST_CITATIONS) return fold(`${lead} ${counted(all.length, "provision")}`, citations(all));
  return all.length > 0 && element("p", {}, `${lead} `, citations(all));
}

function line(row, openRow) {
  const sure = new Set([...row.violations, ...row.one_of]);
  const lists = { ...row, possible_violations: row.possible_violations.filter((each) => !sure.has(each)) };
  return element("tr", {},
    element("th", { scope: "row" }, button(name(row), () => openRow(row), {
      class: "link", "aria-label": `Open as a case: ${name(row)}, ${row.date ?? place(row)}`,
    })),
    element("td", { class: "date" }, row.date),
    element("td", {}, row.applied ? badge(row.verdict) : tag(capitalised(site.words.not_applied))),
    element("td", { class: "provisions" },
      !row.applied && element("p", {}, `This ground ${site.words.standings[row.ground]}.`),
      row.applied && row.reason && element("p", {}, row.reason),
      Object.entries(leads(row)).map(([key, lead]) => provisions(lead, lists[key])),
      row.applied && row.readings.length > 0 && quiet(`Turns on the reading of: ${row.readings.map(spoken).join(", ")}.`),
      row.notices.map((text) => quiet(text))),
    element("td", { class: "quiet place" }, place(row)));
}
