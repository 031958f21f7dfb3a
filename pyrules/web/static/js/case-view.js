// Check a case.

import { attempt } from "./alert.js";
import { button, element, fileButton, fill, labelled, option } from "./dom.js";
import { earlier } from "./earlier.js";
import { findings, smallPrint } from "./findings.js";
import { follow } from "./follow.js";
import { form } from "./form.js";
import { practices } from "./practices.js";
import { readings } from "./readings.js";
import { repairs } from "./repairs.js";
import { download, get, post } from "./server.js";
import { held, site } from "./site.js";
import { desk, factsOf, load, on, question, recheck } from "./store.js";
import { verdictBar } from "./verdict.js";
import { capitalised, complaint, fileName, titled } from "./words.js";

const kinds = element("select", { onchange: attempt(() => open([{ kind: kinds.value }])) },
  site.kinds.map((kind) => option(kind, titled(kind))));
const examples = element("select", { onchange: attempt(openExample) },
  option("", "Choose…"), site.examples.map((name) => option(name, capitalised(name.replaceAll("-", " ")))));
const picker = element("div", {});
const mistakes = element("div", {});
const found = follow(() => findings(desk.result));
const leftOut = follow(() => smallPrint(desk.result));
const answer = element("div", { class: "answer", tabindex: -1 },
  mistakes, found.node, repairs.node, leftOut.node, readings);

const saveAs = (suffix, path) => attempt(() => download(fileName(desk.case.name ?? "", suffix), path, question()));

export const node = element("div", {},
  element("div", { class: "toolbar" },
    element("h1", {}, "Check a case"),
    labelled("Kind", kinds),
    labelled("Example", examples),
    picker,
    element("div", { class: "actions" },
      button("New", attempt(() => open([{ kind: desk.form.kind }]))),
      fileButton("Open…", { accept: ".yaml,.yml,.json,.txt", id: "case-file" }, attempt(openFiles)),
      button("Save as YAML", saveAs(".yaml", "/page/save")),
      button("Printable finding", saveAs("-finding.html", "/page/report/finding")))),
  earlier,
  verdictBar(
    button("Details", showDetails, { class: "narrow-only" }),
    element("a", { class: "button", href: "#/why" }, "See why")),
  element("div", { class: "desk" }, form, element("div", { class: "beside" }, practices.node, answer)));

function showDetails() {
  answer.focus({ preventScroll: true });
  answer.scrollIntoView({ block: "start" });
}

export function show() {
  for (const part of [found, repairs, leftOut, practices]) part.update();
}

let isOwnLoad = false;
let shownId;
on("loaded", () => {
  kinds.value = desk.form.kind;
  if (!isOwnLoad && desk.id !== shownId) {
    examples.value = ""; // the case came from another view
    fill(picker);
  }
  shownId = desk.id;
});
on("answered", () => {
  // A fact's own row tells of its mistake.
  const isTold = desk.result && desk.refusal?.problems?.every((each) => factsOf(each).length);
  fill(mistakes, desk.refusal && !isTold && [complaint(desk.refusal), button("Check again", recheck)]);
});

async function openExample() {
  const name = examples.value;
  if (name) await open((await get("/page/example", { name })).cases, name);
}

async function openFiles(files) {
  await open((await post("/page/open", {}, await held(files))).cases);
}

async function open(cases, example = "") {
  const which = element("select", { onchange: attempt(() => take(cases[which.value])) },
    cases.map((each, at) => option(at, each.name ?? `Case ${at + 1}`)));
  await take(cases[0]);
  examples.value = example;
  fill(picker, cases.length > 1 && labelled("Case", which));
}

async function take(written) {
  isOwnLoad = true;
  await load(written).finally(() => (isOwnLoad = false));
}
