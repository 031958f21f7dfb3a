// What a plan is to place, when, and with what. It writes the farm file's `plan`.

import { control } from "./controls.js";
import { button, element, fill, fold, labelled, refill } from "./dom.js";
import { change, shelf } from "./farm-store.js";
import { form } from "./farm-words.js";
import { capitalised } from "./words.js";

const DAYS = { from: "First day", to: "Last day", planting: "Planting, if known" };
const LISTS = {
  sources: {
    heading: "Manure to place", noun: "source", first: "Pit",
    keys: { name: ["Name"], amount: ["Amount", "e.g. 500,000 gal or 600 tons"], load: ["One load", "e.g. 7,300 gal"] },
  },
  equipment: {
    heading: "Machines", noun: "machine", first: "Machine",
    keys: { name: ["Name"], rate: ["Rates it can do", "e.g. 5,000-20,000 gal/ac"], cost: ["Cost", "e.g. 0.012 $/gal"] },
  },
};

const practices = form.facts.filter((fact) => fact.planned && fact.sort === "practice" && !fact.unit_fact);
const body = element("div", {});
let [drawnFor, made] = [null, 0];

export const planForm = element("section", { class: "panel plan-form" }, fold(element("h2", {}, "Manure, days and machines"), body));

/** A farm file may give one thing in place of a list of one. */
export const listed = (key) => [shelf.work.farm.plan?.[key] ?? []].flat();
export const isReady = () => Boolean(shelf.work.farm.plan?.from && shelf.work.farm.plan.to)
  && listed("sources").some((each) => each.amount) && listed("equipment").length > 0;

/** It is drawn anew only for another farm, so that typing is never cut short. */
export function drawForm() {
  if (drawnFor === shelf.work) return;
  drawnFor = shelf.work;
  planForm.firstChild.open = !isReady();
  redraw();
}

function redraw() {
  const plan = shelf.work.farm.plan ?? Object.fromEntries(Object.entries(LISTS).map(([key, { first }]) => [key, [{ name: first }]]));
  const save = () => change((farm) => (farm.plan = plan));
  const write = (holder, key, value) => (value.length ? (holder[key] = value) : delete holder[key]);
  const input = (holder, key, label, attributes, read = (text) => text) => {
    const node = element("input", { type: "text", value: [holder[key] ?? []].flat().join("; "), ...attributes });
    node.addEventListener("change", () => (write(holder, key, read(node.value.trim())), save()));
    return labelled(label, node);
  };

  function facts(item, isOffered) {
    const box = element("div", { class: "fields" });
    const isRead = (fact) => Object.entries(fact.read_when).every(([name, values]) => values.includes(item[name]));
    const all = form.facts.filter((fact) => !fact.unit_fact && (fact.name in item || isOffered(fact))).map((fact) => {
      const id = `plan-fact-${++made}`;
      const changed = (value) => (write(item, fact.name, value), settle());
      return [fact, element("div", { class: "labelled" }, element("label", { id, title: fact.question }, capitalised(fact.label)),
        control(fact, item[fact.name], { "aria-labelledby": id }, changed))];
    });
    const settle = () => all.forEach(([fact, node]) => (node.hidden = !isRead(fact) && !(fact.name in item)));
    settle();
    // Typing is taken when it ends, and a button at once.
    box.addEventListener("change", save);
    box.addEventListener("click", (event) => event.target.matches("button") && save());
    return fill(box, all.map(([, node]) => node));
  }

  const lists = Object.entries(LISTS).map(([key, { heading, noun, first, keys }]) => {
    const items = (plan[key] = [plan[key] ?? []].flat());
    const restructure = (edit) => () => (edit(), save(), redraw());
    const isOffered = (fact) => key === "equipment" && practices.includes(fact) && !listed("sources").some((each) => fact.name in each);
    return [
      element("h3", {}, heading),
      items.map((item, at) => element("form", { class: "plan-item", "aria-label": `${capitalised(noun)} ${at + 1}`, onsubmit: (event) => event.preventDefault() },
        element("div", { class: "fields" },
          Object.entries(keys).map(([own, [label, placeholder]]) => input(item, own, label, { placeholder })),
          items.length > 1 && button("Remove", restructure(() => items.splice(at, 1)), { class: "small", "aria-label": `Remove ${noun} ${at + 1}` })),
        facts(item, isOffered))),
      button(`Add a ${noun}`, restructure(() => items.push({ name: `${first} ${items.length + 1}` })), { class: "small", "data-key": key }),
    ];
  });
  refill(body,
    element("div", { class: "fields" },
      Object.entries(DAYS).map(([key, label]) => input(plan, key, label, { type: /^(\d{4}-\d\d-\d\d)?$/.test(plan[key] ?? "") ? "date" : "text" })),
      input(plan, "rates", "Most rates for one source", { placeholder: "2" }),
      input(plan, "haul_cost", "Cost of hauling", { placeholder: "e.g. 0.002 $/gal/mi" }, (text) => text.split(";").map((each) => each.trim()).filter(Boolean))),
    lists);
}
