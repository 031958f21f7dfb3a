// The case on the desk, and the server's latest answer about it.
//
// `desk.case` holds only what the user stated. Repairs that are being tried lie over it.
//
// Events: "loaded" when values changed other than by typing, "asking" when the answer went stale,
// "answered" when there is a new result or a refusal, and "stated" when the user gave a fact.

import { post, turns } from "./server.js";
import { lastOpen, newId, onTakenElsewhere, put } from "./shelf.js";
import { formOf, site } from "./site.js";

export const UNKNOWN = "unknown";
const PAUSE = 150; // milliseconds without a keystroke

export const desk = {
  form: null,
  id: null,
  case: null,
  origin: null, // plain data by which another view knows the case as its own
  application: 0, // which of the case's applications is shown, if it lists any
  readings: {}, // only those that differ from the defaults
  keep: [],
  trials: [], // each a `repair`, its `application`, and those of its `values` not typed over since
  editedAt: null,
  result: null, // beside a refusal, this is the last one that there was
  refusal: null,
  isStale: true,
};

const events = new EventTarget();
const beginCheck = turns();
const beginLoad = turns();
let timer;
let wanted = null; // a signal that drops every question about the case once it changes

export const on = (name, listener) => events.addEventListener(name, listener);
const announce = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

// Two tabs must not write over each other's work.
onTakenElsewhere((id) => id === desk.id && (desk.id = newId()));

/** The body of a request about what the user stated, with no trial in it. */
export const question = () => ({ case: desk.case, readings: desk.readings });

/** Asks about the case as it is shown, with any further `values` laid over it. */
export async function ask(verb, options = {}, values = {}) {
  const { application, readings } = desk;
  const shown = overlaid([...desk.trials, { application, values }]);
  return (await post(`/page/ask/${verb}`, { case: shown, readings, ...options }, null, wanted)).results[application];
}

/** Puts a case on the desk. An edited one that was there stays on the shelf. */
export async function load(written, work = {}) {
  const { id = newId(), origin = null, application = 0, keep = [], trials = [], editedAt = null } = work;
  const isLatest = beginLoad();
  const form = await formOf(written.kind ?? site.kinds[0]);
  if (!isLatest()) return;
  const { readings: saved, ...facts } = structuredClone(written);
  const readings = Object.fromEntries(Object.entries({ ...saved, ...work.readings })
    .filter(([name, value]) => form.readings.some((each) => each.name === name && each.default !== value)));
  Object.assign(desk, { form, id, case: facts, origin, application, readings, keep, trials, editedAt, result: null, refusal: null });
  reloaded();
}

/** Takes up the case from before the page was reloaded. */
export async function resume() {
  try {
    const work = lastOpen();
    await load(work.case, work);
  } catch {
    await load({ kind: site.kinds[0] });
  }
}

export function valueOf(name) {
  const shown = overlaid(desk.trials);
  return shown.applications?.[desk.application][name] ?? shown[name];
}

export const isBlank = () => !Object.keys(desk.case).some((key) => key === "applications" || desk.form.byName.has(key));

/** The declared facts that a problem is about. */
export const factsOf = (problem) => (problem.fact ?? "").split(" and ").map((name) => desk.form.byName.get(name)).filter(Boolean);

/** The trial that gives a fact the value that is shown, if any does. */
export const trialOf = (name) => desk.trials.findLast((trial) => covers(trial, name));

export function setValue(name, value) {
  for (const trial of desk.trials) if (covers(trial, name)) delete trial.values[name];
  state(name, value, desk.application);
  edited(PAUSE);
}

export function evidenceOf(name) {
  return evidenceHolder(name).evidence?.[name];
}

export function setEvidence(name, text) {
  evidenceHolder(name).evidence[name] = text;
  edited(PAUSE);
}

export function showApplication(at) {
  desk.application = at;
  reloaded();
}

export function setReading(name, value) {
  const reading = desk.form.readings.find((each) => each.name === name);
  if (value === reading.default) delete desk.readings[name];
  else desk.readings[name] = value;
  edited(0);
}

export function setKept(lever, isKept) {
  desk.keep = [...desk.keep.filter((each) => each !== lever), ...(isKept ? [lever] : [])];
  save();
}

export function tryRepair(repair) {
  desk.trials = [...desk.trials, { repair, application: desk.application, values: { ...repair.provided, ...repair.set } }];
  reloaded();
}

export function undoTrial() {
  desk.trials = desk.trials.slice(0, -1);
  reloaded();
}

export function keepTrials() {
  for (const { values, application } of desk.trials) {
    for (const [name, value] of Object.entries(values)) state(name, value, application);
  }
  Object.assign(desk, { trials: [], editedAt: Date.now() });
  reloaded();
}

/** A `value` of "" takes the fact back. `isShared` says that it is for every application. */
function state(name, value, application) {
  write(desk.case, application, name, value);
  announce("stated", { origin: desk.origin, name, value, application, isShared: !isOwn(desk.case, application, name) });
}

function covers(trial, name) {
  return name in trial.values && (trial.application === desk.application || !isOwn(desk.case, trial.application, name));
}

function overlaid(layers) {
  if (!layers.length) return desk.case;
  const shown = structuredClone(desk.case);
  for (const { values, application } of layers) {
    for (const [name, value] of Object.entries(values)) write(shown, application, name, value);
  }
  return shown;
}

function isOwn(written, application, name) {
  const own = written.applications?.[application];
  return Boolean(own && (name in own || desk.form.byName.get(name)?.planned));
}

function write(written, application, name, value) {
  const holder = isOwn(written, application, name) ? written.applications[application] : written;
  if (value !== "") holder[name] = value;
  else if (holder !== written && name in written) holder[name] = UNKNOWN; // or the field's would show through
  else delete holder[name];
}

function evidenceHolder(name) {
  const own = desk.case.applications?.[desk.application];
  return own?.evidence && name in own.evidence ? own : desk.case;
}

function save() {
  const { form, result, refusal, isStale, ...work } = desk;
  put(work);
}

function edited(pause) {
  desk.editedAt = Date.now();
  changed(pause);
}

function reloaded() {
  Object.assign(desk, { isStale: true, result: null, refusal: null });
  announce("loaded");
  changed(0);
}

/** Asks again, as after a request that failed. */
export const recheck = () => changed(0);

function changed(pause) {
  const isLatest = beginCheck();
  wanted = isLatest.signal;
  desk.isStale = true;
  save();
  announce("asking");
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const outcome = await ask("check").then((result) => ({ result, refusal: null }), (refusal) => ({ refusal }));
    if (!isLatest()) return;
    Object.assign(desk, outcome, { isStale: false });
    announce("answered");
  }, pause);
}
