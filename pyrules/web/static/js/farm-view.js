// A whole farm.

import { attempt } from "./alert.js";
import { drawColumns, written } from "./columns.js";
import { button, element, fileButton, fill, fold, list, refill, section } from "./dom.js";
import { farmTable } from "./farm-table.js";
import { download, get, post, turns } from "./server.js";
import { held, site } from "./site.js";
import { load } from "./store.js";
import { badge, capitalised, complaint, counted, foldedNotes, notes, quiet } from "./words.js";

const FEW = 5;
const MOST_PROBLEMS = 200;

let files = [];
const matches = new Map();
const begin = turns();
const chosen = element("div", { class: "chips" });
const matching = element("div", { id: "matching" });
const results = element("div", { class: "follows", id: "farm-results" });

const zone = element("section", { class: "drop" },
  element("p", {}, element("strong", {}, "Drop a spreadsheet here")),
  quiet("XLSX, CSV or TSV, with your own headings. A table of fields and a log of applications are joined by name."),
  element("div", { class: "actions" },
    fileButton("Choose files…", { multiple: true, accept: ".xlsx,.xlsm,.csv,.tsv,.tab,.txt", id: "farm-files" }, attempt(add)),
    button("Try the example farm", attempt(example)),
    button("Get a blank workbook", attempt(() => download("farm.xlsx", "/page/farm/blank")))),
  chosen);

export const node = element("div", {
  ondragover: (event) => (event.preventDefault(), zone.classList.add("over")),
  ondragleave: () => zone.classList.remove("over"),
  ondrop: attempt((event) => {
    event.preventDefault();
    zone.classList.remove("over");
    return add([...event.dataTransfer.files]);
  }),
}, element("div", { class: "toolbar" }, element("h1", {}, "A whole farm")), zone, matching, results);

export function show() {}

const options = () => ({ columns: written(matches) });
let isExample = false;

async function add(more) {
  // A file of the same name is a newer version, and the example is no part of anyone's farm.
  const kept = isExample ? [] : files.filter((file) => !more.some((other) => other.name === file.name));
  files = await held([...kept, ...more]);
  isExample = false;
  await read();
}

async function example() {
  files = Object.entries((await get("/page/farm/example")).files).map(([name, text]) => new File([text], name));
  isExample = true;
  await read();
}

async function read() {
  const isLatest = begin();
  refill(chosen, files.map((file) => element("span", {}, file.name, button("✕", () => {
    files = files.filter((other) => other !== file);
    read();
  }, { class: "link", "aria-label": `Remove ${file.name}` }))));
  zone.classList.toggle("filled", files.length > 0);
  results.setAttribute("aria-busy", "true");
  if (!results.children.length) fill(results, quiet("Checking…"));
  let content = null;
  try {
    const { columns } = files.length ? await post("/page/farm/columns", {}, files) : { columns: [] };
    if (!isLatest()) return;
    for (const heading of matches.keys()) {
      if (!columns.some((column) => column.heading === heading)) matches.delete(heading);
    }
    refill(matching, await drawColumns(columns, matches, read));
    content = files.length > 0 && report(await post("/page/farm/results", options(), files));
  } catch (error) {
    content = complaint(error);
  }
  if (isLatest()) fill(results, content).removeAttribute("aria-busy");
}

async function openRow(row) {
  const found = await post(`/page/farm/case?position=${row.position}`, options(), files);
  await load(found.case, found);
  location.hash = "#/case";
}

function report({ rows, summary, problems, notices }) {
  const save = (name, path) => attempt(() => download(name, path, options(), files));
  const { cautions, not_checked: notChecked, duties, warnings } = summary.small_print;
  const unanswered = problems.slice(0, MOST_PROBLEMS).map((each) => each.text);
  return [
    element("h2", {}, summary.words.title),
    tiles(summary),
    problems.length > 0 && element("div", { class: "callout violation" }, element("div", {},
      element("strong", {}, `${counted(problems.length, "mistake")} in the files. Those rows get no verdict.`),
      list(unanswered.slice(0, FEW)),
      problems.length > FEW && fold("More (the workbook lists them all)", list(unanswered.slice(FEW))))),
    notices.length > 0 && element("div", { class: "callout note" }, list(notices)),
    summary.words.parts.map(({ heading, tone, lines }) => element("div", { class: `callout ${tone}` },
      element("div", {}, element("strong", {}, heading), list(lines)))),
    summary.words.closing.map((line) => quiet(line)),
    section("Results",
      element("div", { class: "actions corner" },
        button("Download the workbook", save("results.xlsx", "/page/farm/workbook"), { class: "primary" }),
        button("Hauler’s sheet", save("hauler-sheet.html", "/page/report/hauler"))),
      farmTable(rows, attempt(openRow))),
    section("What these verdicts leave out",
      element("h3", {}, "Not checked"), notes(notChecked),
      foldedNotes("Warnings, on some rows", warnings), foldedNotes("Cautions, on some rows", cautions),
      foldedNotes(site.words.notes.duties, duties)),
  ];
}

const acres = (amount) => `${amount.toLocaleString("en-US", { maximumFractionDigits: 2 })} ac`;

function tiles(summary) {
  const tile = (figure, words) => element("li", {}, element("strong", {}, figure), element("span", {}, words));
  const rows = Object.keys(site.words.verdicts).filter((verdict) => summary.verdicts[verdict]);
  return element("ul", { class: "tiles", "aria-label": "Totals" },
    rows.map((verdict) => tile(counted(summary.verdicts[verdict], "row"), badge(verdict))),
    summary.unanswered > 0 && tile(counted(summary.unanswered, "row"), "Not answered"),
    Object.entries(summary.acres).map(([standing, amount]) =>
      amount > 0 && tile(acres(amount), capitalised(site.words.standings[standing]))));
}
