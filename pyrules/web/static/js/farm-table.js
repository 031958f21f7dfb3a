// A farm's rows, which can be sorted and filtered.

import { button, element, fill, fold, labelled, option } from "./dom.js";
import { form, labelOf, plainly } from "./farm-words.js";
import { site } from "./site.js";
import { badge, capitalised, citations, counted, quiet, tag, titled } from "./words.js";

const PAGE = 100;
const MOST_CITATIONS = 8; // shown unfolded
const BAD = "not_answered";
const VERDICTS = [BAD, ...Object.keys(site.words.verdicts)]; // the worst first
const LEADS = { violations: "Breaks", one_of: "Breaks one or more of", possible_violations: "May break", cautions: "Caution:", warnings: "Warning:" };
const { compare } = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

// Ground with no manure logged breaks nothing.
const leads = (row) => (!row.verdict ? {} : row.applied ? LEADS : { warnings: LEADS.warnings });
const cited = (row) => Object.keys(leads(row)).flatMap((key) => row[key]);
const outcome = (row) => (!row.verdict ? BAD : row.applied ? row.verdict : null);
const name = (row) => [row.name ?? "Unnamed", row.area].filter(Boolean).join(", ");
const place = ({ source }) => [source.file, source.sheet, `row ${source.row}`].filter(Boolean).join(", ");
const inches = (depth) => (parseFloat(depth.match(/[\d.]+/)) || 0) * (depth.endsWith("ft") ? 12 : 1);
const KEYS = {
  Field: name,
  Date: (row) => row.date ?? "",
  Rate: (row) => row.rate.replaceAll(",", ""),
  Depth: (row) => inches(row.depth).toFixed(2),
  Verdict: (row) => String(outcome(row) ? VERDICTS.indexOf(outcome(row)) : VERDICTS.length),
  Reason: (row) => row.reason,
  From: place,
};

/** `show` takes the rows, and leaves the order and the filters as they are. */
export function farmTable(openRow) {
  let [rows, sortedBy, direction, shown] = [[], "Verdict", 1, PAGE];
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

  function draw(most = shown) {
    const wanted = search.value.trim().toLowerCase();
    const key = KEYS[sortedBy];
    const kept = rows
      .filter((row) => !verdict.value || outcome(row) === verdict.value)
      .filter((row) => [name(row), row.date, row.reason, ...cited(row)].join(" ").toLowerCase().includes(wanted))
      .sort((one, other) => direction * compare(key(one), key(other)));
    for (const heading of headings) {
      if (heading.textContent === sortedBy) heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
      else heading.removeAttribute("aria-sort");
    }
    fill(body, kept.slice(0, most).map((row) => line(row, openRow, most > shown)));
    count.textContent = `Showing ${Math.min(most, kept.length).toLocaleString("en-US")} of ${counted(rows.length, "row")}`;
    more.hidden = kept.length <= most;
  }

  addEventListener("beforeprint", () => body.checkVisibility() && draw(Infinity));
  addEventListener("afterprint", () => draw());
  return {
    show: (all) => ((rows = all), draw()),
    node: [
      element("div", { class: "filters" }, labelled("Find a field, date or citation", search), labelled("Show", verdict), count),
      element("div", { class: "scroll" }, element("table", { id: "rows" }, element("thead", {}, element("tr", {}, headings)), body)),
      more,
    ],
  };
}

function provisions(lead, all, isUnfolded) {
  if (all.length > MOST_CITATIONS && !isUnfolded) return fold(`${lead} ${counted(all.length, "provision")}`, citations(all));
  return all.length > 0 && quiet(`${lead} `, citations(all));
}

function reasons(row, isUnfolded) {
  if (!row.verdict) return element("p", {}, capitalised(plainly(row.reason)));
  const sure = new Set([...row.violations, ...row.one_of]);
  const lists = { ...row, possible_violations: row.possible_violations.filter((each) => !sure.has(each)) };
  const unclear = form.readings.filter((each) => row.readings.includes(each.name)).map((each) => each.citation);
  return [
    element("p", {}, row.applied ? plainly(row.reason) : `This ground ${site.words.standings[row.ground]}.`),
    row.applied && row.questions.length > 0 && element("p", {}, `Turns on: ${row.questions.map(labelOf).join(", ")}.`),
    Object.entries(leads(row)).map(([key, lead]) => provisions(lead, lists[key], isUnfolded)),
    row.applied && row.readings.length > 0 && quiet("Another reading of the text would change this. ", citations(unclear)),
    row.notices.map((text) => quiet(plainly(text))),
  ];
}

function line(row, openRow, isUnfolded) {
  const opener = () => button(name(row), () => openRow(row), {
    class: "link", "aria-label": `${row.is_mapped ? "See on the map" : "Open as a case"}: ${name(row)}, ${row.date ?? place(row)}`,
  });
  return element("tr", {},
    element("th", { scope: "row" }, row.verdict ? opener() : name(row)),
    [row.date, row.rate, row.depth || (row.is_mapped && "As mapped")].map((text) => element("td", { class: "figure" }, text)),
    element("td", {}, !row.verdict ? tag(titled(BAD), "undetermined") : row.applied ? badge(row.verdict) : tag(capitalised(site.words.not_applied))),
    element("td", { class: "provisions" }, reasons(row, isUnfolded)),
    element("td", { class: "quiet place" }, place(row)));
}
