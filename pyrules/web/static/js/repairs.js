// Repairs as cards, and the levers that may be locked.

import { button, element, fill, fold, list, section } from "./dom.js";
import { follow } from "./follow.js";
import { ask, desk, isBlank, on, setKept, tryRepair } from "./store.js";
import { capitalised, citations, counted, notes, quiet, sentence, tag } from "./words.js";

let showsAll = false;
const locks = element("div", { class: "chips locks", role: "group", "aria-label": "Locks" });
const lockCount = element("span", {});
const lockSet = fold(["Lock what you will not change", lockCount], locks);
const cards = follow(draw);

export const repairs = { node: section("Ways to comply", lockSet, cards.node), update: cards.update };

on("loaded", () => {
  showsAll = false;
  lockSet.hidden = !desk.form.levers.length;
  fill(locks, desk.form.levers.map(lock));
  countLocks();
});
on("answered", () => (repairs.node.hidden = !needsRepair(), cards.update()));

function needsRepair() {
  return !isBlank() && ["violation", "undetermined"].includes(desk.result?.verdict);
}

function countLocks() {
  lockCount.textContent = desk.keep.length ? ` (${desk.keep.length} locked)` : "";
}

function lock(lever) {
  const box = element("input", { type: "checkbox", checked: desk.keep.includes(lever.name) });
  box.addEventListener("change", () => (setKept(lever.name, box.checked), countLocks(), cards.redraw()));
  return element("label", {}, box, capitalised(lever.text));
}

async function draw() {
  if (!needsRepair()) return null;
  const result = await ask("fix", { keep: desk.keep, all: showsAll });
  const partial = result.partial_repairs.filter(isShown);
  const shown = result.repairs.filter(isShown);
  const changes = shown.filter((repair) => repair.steps.length);
  const questions = shown.filter((repair) => !repair.steps.length);
  const shared = inAll(changes);
  const hidden = result.repairs.length ? result.repair_count - shown.length : 0;
  return [
    result.already_applied && shown.length > 0 && quiet("This is already spread. These would have been lawful."),
    !shown.length && barriers(result),
    deck(questions, []),
    deck(changes, shared),
    shared.length > 0 && provisos("Confirm too:", shared),
    hidden > 0 && button(`Show ${counted(hidden, "more way")}`, () => ((showsAll = true), cards.redraw())),
    partial.length > 0 && [
      element("h3", {}, "These break no provision checked, but a caution leaves the verdict undetermined"),
      deck(partial, []),
      notes(partial.flatMap((repair) => repair.cautions)),
    ],
  ];
}

function isShown(repair) {
  return showsAll || repair.main;
}

function barriers(result) {
  const unless = desk.keep.length ? " while those things stay locked" : "";
  return element("p", {}, element("strong", {}, `No change of practice makes this compliant${unless}.`),
    result.blocked_by.length > 0 && [" In the way: ", citations(result.blocked_by)]);
}

export function inAll(all) {
  const [first = [], ...rest] = all.map((each) => each.conditions);
  return rest.length ? first.filter((text) => rest.every((other) => other.includes(text))) : [];
}

export function provisos(lead, texts) {
  if (texts.length > 3) return fold(`${lead} ${texts.length} things`, list(texts.map(sentence)));
  return element("p", { class: "proviso" }, element("strong", {}, `${lead} `), `${texts.join("; ")}.`);
}

export function failingReadings(readings) {
  return readings.map((each) => quiet(`Fails if the text means that ${each.text}.`));
}

function deck(all, shared) {
  return all.length > 0 && element("ol", { class: "cards" }, all.map((repair) => card(repair, shared)));
}

function card(repair, shared) {
  const own = repair.conditions.filter((text) => !shared.includes(text));
  const steps = repair.steps.length ? repair.steps : ["is this so? Then nothing need change"];
  const onclick = () => {
    if (cards.node.hasAttribute("aria-busy")) return; // it was worked out for an earlier case
    tryRepair(repair);
    document.querySelector("main").focus();
    scrollTo(0, 0);
  };
  return element("li", { class: "card" },
    element("div", {},
      list(steps.map(capitalised), { class: "steps" }),
      own.length > 0 && provisos("If:", own),
      repair.notes.map((text) => quiet(text)),
      failingReadings(repair.readings),
      repair.available === "later" && tag("Not available at once")),
    button("Try it", onclick, { class: "primary", "aria-label": `Try it: ${steps.join("; ")}` }));
}
