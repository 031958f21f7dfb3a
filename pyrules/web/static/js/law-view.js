// The law: its contents, a search, and one provision. The address holds all three.

import { element, fill, labelled, list, option, section, table } from "./dom.js";
import { address, readdress } from "./places.js";
import { provision, status, statusName } from "./provision.js";
import { get, kept, turns } from "./server.js";
import { complaint, counted, quiet } from "./words.js";

const beginShow = turns();
const beginSearch = turns();
const drawn = new Map(); // by citation, so that Back finds its folds and focus as they were
let shown = "";
let listed = null; // the filters that the index answers

const words = element("input", { type: "search", oninput: filter });
const statuses = element("select", { onchange: filter }, option("", "Any"));
const count = element("p", { class: "quiet", role: "status" });
const index = element("div", { class: "index" });
const page = element("div", { class: "follows", id: "provision", tabindex: -1 });

export const node = element("div", {},
  element("div", { class: "toolbar" }, element("h1", {}, "The law")),
  element("div", { class: "library" },
    element("nav", { class: "panel", "aria-label": "Provisions" },
      labelled("Find by citation or words", words), labelled("Status", statuses), count, index),
    page));

const filters = () => Object.entries({ words: words.value.trim(), status: statuses.value });
const addressOf = (citation) => address(citation ? ["law", citation] : ["law"], filters());

export async function show(citation, asked) {
  const isLatest = beginShow();
  page.setAttribute("aria-busy", "true");
  if (!page.children.length) fill(page, quiet("Loading the law…"));
  const content = await draw(citation, asked, isLatest).catch(complaint);
  if (!isLatest()) return;
  fill(page, content).removeAttribute("aria-busy");
  node.classList.toggle("has-provision", Boolean(citation));
  if (citation) page.focus({ preventScroll: true });
}

async function draw(citation, asked, isLatest) {
  const contents = await kept("/page/law/contents");
  if (!isLatest()) return null;
  if (statuses.length === 1) {
    statuses.append(...Object.entries(contents.statuses).map(([name, units]) => option(name, `${statusName(name)} (${units})`)));
  }
  shown = citation;
  words.value = asked.get("words") ?? "";
  statuses.value = Object.hasOwn(contents.statuses, asked.get("status")) ? asked.get("status") : "";
  await drawIndex();
  if (!citation) return overview(contents);
  if (!drawn.has(citation)) {
    const [found, { readings }] = await Promise.all([get("/page/law/provision", { citation }), kept("/page/readings")]);
    drawn.set(citation, provision(found, readings));
  }
  return drawn.get(citation);
}

function overview(contents) {
  return section("What is encoded",
    element("p", {}, "Each provision is summarised in our own words, with its figures, its rules and a link to the official text, or to a report where that is all that we have. Choose a section, or search."),
    table(["Status", "Units"], Object.entries(contents.statuses).map(([name, units]) =>
      [element("a", { href: address(["law"], [["status", name]]) }, statusName(name)), String(units)])));
}

function filter() {
  readdress(addressOf(shown));
  drawIndex();
}

async function drawIndex() {
  const wanted = addressOf("");
  if (wanted === listed) return;
  const isLatest = beginSearch();
  const isFiltered = filters().some(([, value]) => value);
  listed = null;
  try {
    const found = isFiltered
      ? (await get("/page/law/search", filters(), isLatest.signal)).provisions
      : (await kept("/page/law/contents")).sections;
    if (!isLatest()) return;
    listed = wanted;
    node.classList.toggle("is-filtered", isFiltered);
    count.textContent = counted(found.length, isFiltered ? "provision" : "section");
    fill(index, list(found.map(item))).scrollTo(0, 0);
  } catch (error) {
    if (isLatest()) fill(index, complaint(error));
  }
}

function item({ citation, summary, status: name, units }) {
  return element("a", { href: addressOf(citation) }, element("strong", {}, citation),
    summary || units ? element("span", {}, summary ?? counted(units, "unit")) : [" ", status(name)]);
}
