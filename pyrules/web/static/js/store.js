// The case on the desk, and the server's latest answer about it.
//
// Events: "loaded" when values changed other than by typing, "asking" when the answer went stale,
// and "answered" when there is a new result or a refusal.

import { post, turns } from "./server.js";
import { formOf, site } from "./site.js";

export const UNKNOWN = "unknown";
const PAUSE = 150; // milliseconds without a keystroke
const SAVED = "pyrules.desk";

export const desk = {
  form: null,
  case: null,
  application: 0, // which of the case's applications is shown, if it lists any
  readings: {}, // only those that differ from the defaults
  keep: [],
  trial: null, // a repair that is being tried, with the case as it was before
  isEdited: false,
  setAside: null, // an edited case that another took the place of
  result: null,
  refusal: null,
  isStale: true,
};

const events = new EventTarget();
const beginCheck = turns();
const beginLoad = turns();
let timer;

export const on = (name, listener) => events.addEventListener(name, listener);
const announce = (name) => events.dispatchEvent(new Event(name));

/** The body of a request about the case. */
export const question = (options = {}) => ({ case: desk.case, readings: desk.readings, ...options });

export async function ask(verb, options) {
  const at = desk.application;
  return (await post(`/api/${verb}`, question(options))).results[at];
}

export async function load(written, { readings = {}, application = 0, keep = [], trial = null, isEdited = false } = {}) {
  const isLatest = beginLoad();
  const form = await formOf(written.kind ?? site.kinds[0]);
  if (!isLatest()) return;
  const own = Object.entries(readings).filter(([name]) => form.readings.some((each) => each.name === name));
  desk.setAside = desk.isEdited ? snapshot() : written === desk.setAside?.case ? null : desk.setAside;
  Object.assign(desk, { form, application, keep, trial, isEdited, result: null, refusal: null });
  Object.assign(desk, { case: structuredClone(written), readings: Object.fromEntries(own) });
  reloaded();
}

/** Takes up the case from before the page was reloaded. It stays in this tab of the browser. */
export async function resume() {
  try {
    const saved = JSON.parse(sessionStorage.getItem(SAVED));
    await load(saved.case, saved);
  } catch {
    await load({ kind: site.kinds[0] });
  }
}

export function valueOf(name) {
  return desk.case.applications?.[desk.application][name] ?? desk.case[name];
}

export function setValue(name, value) {
  write(name, value);
  Object.assign(desk, { isEdited: true, setAside: null });
  changed(PAUSE);
}

export function showApplication(at) {
  desk.application = at;
  reloaded();
}

export function setReading(name, value) {
  const reading = desk.form.readings.find((each) => each.name === name);
  if (value === reading.default) delete desk.readings[name];
  else desk.readings[name] = value;
  changed(0);
}

export function setKept(lever, isKept) {
  desk.keep = [...desk.keep.filter((each) => each !== lever), ...(isKept ? [lever] : [])];
  save();
}

export function tryRepair(repair) {
  desk.trial = { repair, before: desk.trial?.before ?? structuredClone(desk.case) };
  for (const [name, value] of Object.entries({ ...repair.provided, ...repair.set })) write(name, value);
  reloaded();
}

export function endTrial({ undo }) {
  if (undo) desk.case = desk.trial.before;
  desk.trial = null;
  reloaded();
}

function write(name, value) {
  const own = desk.case.applications?.[desk.application];
  const holder = own && (name in own || desk.form.byName.get(name)?.planned) ? own : desk.case;
  if (value !== "") holder[name] = value;
  else if (holder === own && name in desk.case) own[name] = UNKNOWN; // or the field's would show through
  else delete holder[name];
}

function snapshot() {
  const { readings, application, keep, trial, isEdited } = desk;
  return { case: desk.case, readings, application, keep, trial, isEdited };
}

function save() {
  try {
    sessionStorage.setItem(SAVED, JSON.stringify(snapshot()));
  } catch {
    // Storage may be switched off, and then a reload starts afresh.
  }
}

function reloaded() {
  desk.isStale = true;
  announce("loaded");
  changed(0);
}

function changed(pause) {
  const isLatest = beginCheck();
  desk.isStale = true;
  save();
  announce("asking");
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const outcome = await ask("check").then(
      (result) => ({ result, refusal: null }),
      (refusal) => ({ result: null, refusal }),
    );
    if (!isLatest()) return;
    Object.assign(desk, outcome, { isStale: false });
    announce("answered");
  }, pause);
}
