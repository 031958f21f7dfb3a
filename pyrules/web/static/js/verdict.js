// The bar that gives the verdict, and says when it rests on a trial or on other readings.

import { button, element, fill, refill } from "./dom.js";
import { desk, endTrial, load, on, setReading } from "./store.js";
import { capitalised, citations, sentence, sign, tag, titled } from "./words.js";

export function verdictBar(...actions) {
  const status = element("div", { class: "status", role: "status" });
  const bar = element("div", { class: "verdict-bar" }, status, element("div", { class: "actions" }, actions));
  const provisos = element("div", { class: "provisos" });

  function draw() {
    const { result, refusal } = desk;
    bar.className = `verdict-bar ${result?.verdict ?? "none"}`;
    bar.setAttribute("aria-busy", desk.isStale);
    const words = result ? capitalised(result.summary.headline.toLowerCase()) : refusal ? "No verdict" : "Checking…";
    fill(status, result && sign(result.verdict), element("div", {},
      element("strong", {}, words, " ", desk.trial && tag("trying a repair", "changed"),
        " ", Object.keys(desk.readings).length > 0 && tag("other readings", "changed")),
      element("span", { class: "detail" }, desk.case.name || titled(desk.form.kind), ": ", gist(result, refusal))));
    refill(provisos, desk.trial && trial(desk.trial.repair), Object.entries(desk.readings).map(reading),
      desk.setAside && wayBack(desk.setAside));
  }

  on("asking", () => (desk.result ? bar.setAttribute("aria-busy", "true") : draw()));
  on("answered", draw);
  if (desk.form) draw();
  return [bar, provisos];
}

function gist(result, refusal) {
  if (!result) return refusal?.problems?.length > 1 ? "some answers need mending" : refusal?.message;
  const cited = (entries) => citations(entries.map((each) => each.citation));
  if (result.violations.length) return ["breaks ", cited(result.violations)];
  if (result.one_of.length) return ["breaks one or more of ", cited(result.one_of)];
  if (result.summary.find_out.length) return result.summary.find_out[0].question;
  if (result.verdict === "undetermined") return "see the caution";
  return result.verdict === "compliant" ? "other rules may apply, and are not checked" : "these rules do not reach it";
}

function trial(repair) {
  const relies = Object.values(repair.provisos);
  return element("div", { class: "callout note trial" },
    element("p", {}, element("strong", {}, "Trying a repair. "), sentence(repair.steps.join("; ") || "change nothing"),
      relies.length > 0 && [element("strong", {}, " It assumes that "), `${relies.join("; ")}.`]),
    element("div", { class: "actions" },
      button("Undo", () => endTrial({ undo: true }), { "data-key": "undo" }),
      button(relies.length ? "That is so: keep it" : "Keep it", () => endTrial({ undo: false }), { "data-key": "keep" })));
}

function wayBack(earlier) {
  return element("p", {}, button(`Back to the case that you were editing${earlier.case.name ? `: ${earlier.case.name}` : ""}`,
    () => load(earlier.case, earlier), { class: "link", "data-key": "back" }));
}

function reading([name, value]) {
  const declared = desk.form.readings.find((each) => each.name === name);
  return element("div", { class: "callout note" },
    element("p", {}, element("strong", {}, "Not the default reading: "), `${declared.values[value]}.`),
    button("Back to the default", () => setReading(name, declared.default), { "data-key": name }));
}
