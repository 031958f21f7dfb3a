// Saying what a map file is: the fields' boundaries, some features, or facts about the ground.

import { factOptions } from "./columns.js";
import { button, element, labelled, option, table } from "./dom.js";
import { addSheet, isTable } from "./farm-intake.js";
import { change, fileNamed, mapEntries, partsOf, shelf } from "./farm-store.js";
import { features, form, labelOf } from "./farm-words.js";
import { post } from "./server.js";
import { capitalised, counted, quiet } from "./words.js";

const SURVEY = "soil_survey";
const ROLES = {
  boundaries: "Field boundaries",
  columns: "Facts, in its attributes",
  sets: "One fact, inside every shape",
  ...Object.fromEntries(Object.entries(features).map(([sort, label]) => [sort, capitalised(label)])),
  [SURVEY]: "A Web Soil Survey download",
};

const surveys = new WeakMap();
const groundFacts = form.facts.filter((fact) => !fact.planned);

/** A layer that has yet to be given a fact is no part of the farm file. */
const drafts = () => (shelf.work.drafts ??= []);
const tells = (entry) => entry.is || [entry.columns, entry.sets].some((own) => Object.values(own ?? {}).some(Boolean));
const roleOf = (entry) => (entry === shelf.work.farm.boundaries ? "boundaries" : entry.is ?? ["columns", "sets"].find((key) => entry[key]));

export async function mapDetails(name) {
  const [file, ...companions] = partsOf(name);
  if (surveys.get(file)?.parts !== companions.length) {
    surveys.set(file, { parts: companions.length, ...await post("/page/farm/layers", {}, [file, ...companions]) });
  }
  const { layers } = surveys.get(file);
  const used = mapEntries().filter((entry) => entry.file === name);
  const entries = [...used, ...drafts().filter((entry) => entry.file === name)];
  const isFor = (entry, content) => layers.length === 1 || content.layer.toLowerCase() === entry.layer?.toLowerCase();
  // A soil survey is the whole file, and so is an entry whose layer is not there.
  const whole = entries.filter((entry) => !layers.some((content) => isFor(entry, content)));
  const editors = whole.map((entry) => [entry, { ...layers[0], layer: entry.layer }]);
  for (const content of whole.some((entry) => entry.is === SURVEY) ? [] : layers) {
    const own = entries.filter((entry) => isFor(entry, content));
    editors.push(...(own.length ? own : [{ file: name, layer: content.layer }]).map((entry) => [entry, content]));
  }
  return {
    wants: (!used.length || entries.length > used.length) && "Say what it is",
    staysOpen: true, // since one choice leads to others
    says: used.map(described).join("; ") || "Not counted yet",
    body: [
      editors.map(([entry, content], at) => editor(entry, content, `${name} ${at}`)),
      !used.length && isTable(name) && button("It is a sheet, not a map", () => change((_, work) => addSheet(work, fileNamed(name))), { class: "small" }),
    ],
  };
}

function described(entry) {
  const facts = [...Object.values(entry.columns ?? {}), ...Object.keys(entry.sets ?? {})];
  return facts.length ? `Gives ${facts.map((each) => labelOf(each.split(" (")[0])).join(", ")}` : ROLES[roleOf(entry)] ?? entry.is;
}

/** Puts `next` in the place of `entry`. */
function replace(entry, next, role) {
  return change((farm, work) => {
    const written = Object.fromEntries(Object.entries(next).filter(([, value]) => value));
    const at = farm.layers.indexOf(entry);
    if (at >= 0) farm.layers.splice(at, 1);
    if (farm.boundaries === entry) delete farm.boundaries;
    work.drafts = drafts().filter((each) => each !== entry);
    if (role === "boundaries") farm.boundaries = written;
    else if (tells(written)) farm.layers.splice(at < 0 ? farm.layers.length : at, 0, written);
    else if (role) work.drafts.push(written);
  });
}

function editor(entry, content, key) {
  const role = roleOf(entry) ?? "";
  const edit = (changes) => replace(entry, { ...entry, ...changes }, role);
  const field = (tag, label, value, changed, attributes, ...children) => {
    const node = element(tag, { "data-key": `${key} ${label}`, onchange: () => changed(node.value.trim()), ...attributes }, children);
    node.value = value ?? "";
    return labelled(label, node);
  };
  const choose = (label, value, changed, ...options) => field("select", label, value, changed, {}, options);
  const type = (label, value, changed, placeholder) => field("input", label, value, changed, { type: "text", placeholder });

  function become(next) {
    const place = { file: entry.file, layer: next === SURVEY ? "" : content.layer, crs: entry.crs };
    const own = ["columns", "sets"].includes(next) ? { [next]: {} } : next === "boundaries" ? {} : { is: next };
    return replace(entry, next ? { ...place, ...own } : {}, next);
  }

  const [fact, value] = Object.entries(entry.sets ?? {})[0] ?? [];
  const example = form.byName.get(fact)?.options.join(", ") || form.byName.get(fact)?.examples[0];
  return element("div", { class: "layer" },
    element("div", { class: "fields" },
      choose(`What is ${content.layer || entry.file}?`, role, become, option("", role ? "Not used" : "Choose…"), Object.entries(ROLES).map(([each, words]) => option(each, words))),
      role === "boundaries" && choose("Fields are named by", entry.name, (name) => edit({ name }), option("", "The usual attribute"),
        Object.entries(content.attributes).map(([name, samples]) => option(name, `${name} (${samples.join(", ")})`))),
      role in features && choose("Does it have them all?", entry.holds === "some" ? "some" : "", (holds) => edit({ holds }), option("", "Yes, all"), option("some", "Only some")),
      role in features && type("How far off may each be?", entry.accuracy, (accuracy) => edit({ accuracy }), "e.g. 30 ft"),
      role === "sets" && choose("Fact", fact, (name) => edit({ sets: { [name]: "" }, elsewhere: null }), option("", "Choose…"), factOptions(groundFacts, entry.layer || entry.file)),
      fact && type("Inside its shapes", value, (inside) => edit({ sets: { ...entry.sets, [fact]: inside } }), example),
      fact && type("Everywhere else", entry.elsewhere?.[fact], (outside) => edit({ elsewhere: outside && { [fact]: outside } }), "not known"),
      role && (entry.crs || !content.has_system) && type("Coordinate system", entry.crs, (crs) => edit({ crs }), "e.g. EPSG:3071")),
    role === "columns" && attributes(entry, content, edit),
    role in features && entry.holds !== "some" ? quiet(`Ground away from these is taken to be clear of any ${features[role]}, so the layer must have them all.`)
      : quiet(`${capitalised(counted(content.features, "shape"))}.`));
}

function attributes(entry, content, edit) {
  return table(["Attribute", "For example", "What it holds"], Object.entries(content.attributes).map(([name, samples]) => {
    const { [name]: chosen = "", ...others } = entry.columns;
    const isDepth = (fact) => fact.type === "depth" && samples.every((each) => !/\p{L}|['"]/u.test(each));
    const facts = groundFacts.flatMap((fact) => (!isDepth(fact) ? fact : Object.entries({ in: "inches", ft: "feet" })
      .map(([unit, words]) => ({ ...fact, name: `${fact.name} (${unit})`, label: `${fact.label}, in ${words}` }))));
    const holds = element("select", {
      "aria-label": `What “${name}” holds`, "data-key": `${entry.file} ${name}`,
      onchange: () => edit({ columns: holds.value ? { ...others, [name]: holds.value } : others }),
    }, option("", "Not used"), factOptions(facts, `${name} ${entry.file.replace(/\.\w+$/, "")}`),
    chosen && !facts.some((fact) => fact.name === chosen) && option(chosen, capitalised(labelOf(chosen))));
    holds.value = chosen;
    return [element("strong", {}, name), samples.join(" · "), holds];
  }));
}
