// The bar that gives the verdict, and says when it rests on a trial or on other readings.

import { button, element, fill, list, refill } from "./dom.js";
import { desk, factsOf, keepTrials, on, setReading, undoTrial } from "./store.js";
import { capitalised, citations, quiet, sentence, sign, tag, titled } from "./words.js";

export function verdictBar(...actions) {
  const status = element("div", { class: "status", role: "status" });
  const bar = element("div", { class: "verdict-bar" }, status, element("div", { class: "actions" }, actions));
  const provisos = element("div", { class: "provisos" });

  function draw() {
    const { result, refusal } = desk;
    // A verdict from before a mistake stays, but loses its colour and its sign.
    const current = !refusal && result;
    bar.className = `verdict-bar ${current?.verdict ?? "none"}`;
    bar.setAttribute("aria-busy", desk.isStale);
    fill(status, current && sign(current.verdict), element("div", {},
      element("strong", {}, headline(result, refusal), " ", desk.trials.length > 0 && tag("trying a repair", "changed"),
        " ", Object.keys(desk.readings).length > 0 && tag("other readings", "changed")),
      element("span", { class: "detail" }, desk.case.name || titled(desk.form.kind), ": ", refusal ? obstacle(refusal) : result && gist(result))));
    refill(provisos, desk.trials.length > 0 && trials(), Object.entries(desk.readings).map(reading));
  }

  on("asking", () => (desk.result ? bar.setAttribute("aria-busy", "true") : draw()));
  on("answered", draw);
  if (desk.form) draw();
  return [bar, provisos];
}

function headline(result, refusal) {
  if (!result) return refusal ? "No verdict" : "Checking…";
  return refusal ? `Last verdict: ${titled(result.verdict).toLowerCase()}` : capitalised(result.summary.headline.toLowerCase());
}

function obstacle(refusal) {
  const labels = new Set(refusal.problems?.flatMap(factsOf).map((fact) => fact.label));
  return labels.size ? `waiting for ${[...labels].join(" and ")}` : refusal.message;
}

function gist(result) {
  const cited = (entries) => citations(entries.map((each) => each.citation));
  if (result.violations.length) return ["breaks ", cited(result.violations)];
  if (result.one_of.length) return ["breaks one or more of ", cited(result.one_of)];
  if (result.summary.find_out.length) return result.summary.find_out[0].question;
  if (result.verdict === "undetermined") return "see the caution";
  return result.verdict === "compliant" ? "other rules may apply, and are not checked" : "these rules do not reach it";
}

/** What a trial takes for granted, less what the user has stated since. */
const assumptions = ({ repair, values }) =>
  Object.entries(repair.provisos).filter(([name]) => name in values || !(name in repair.provided)).map(([, text]) => text);

function trials() {
  const isAlone = desk.trials.length === 1;
  const told = desk.trials.map((trial) => [
    desk.case.applications && `Application ${trial.application + 1}: `,
    sentence(trial.repair.steps.join("; ") || "change nothing"),
    assumptions(trial).length > 0 && [element("strong", {}, " It assumes that "), `${assumptions(trial).join("; ")}.`],
  ]);
  const keep = isAlone ? "keep it" : "keep them";
  return element("div", { class: "callout note trial" },
    element("div", {}, element("strong", {}, isAlone ? "Trying a repair" : `Trying ${told.length} repairs`), list(told, { class: "notes" }),
      quiet("Until you keep this, a saved file and the printable finding give your own case, without it.")),
    element("div", { class: "actions" },
      button(isAlone ? "Undo" : "Undo the last", undoTrial, { "data-key": "undo" }),
      button(desk.trials.flatMap(assumptions).length ? `That is so: ${keep}` : capitalised(keep), keepTrials, { "data-key": "keep" })));
}

function reading([name, value]) {
  const declared = desk.form.readings.find((each) => each.name === name);
  return element("div", { class: "callout note" },
    element("p", {}, element("strong", {}, "Not the default reading: "), `${declared.values[value]}.`),
    button("Back to the default", () => setReading(name, declared.default), { "data-key": name }));
}
