// The farms in this browser, and the one that is open. A farm is a farm file, as data, and its files.

import { allKept, forget, keep } from "./farm-storage.js";

export const FARM_FILE = "farm.yaml";
const SHAPEFILE_PART = /\.(shx|dbf|prj|cpg)$/i;

/** `isKept` is false if the browser will not store the farm. */
export const shelf = { works: [], work: null, isKept: true };

const listeners = [];
const otherTabs = new BroadcastChannel("pyrules.farms");

export const onChange = (listener) => listeners.push(listener);
const announce = () => listeners.forEach((listener) => listener());

function fresh(farm = {}, files = [], isExample = false) {
  const empty = { format: 1, farm: "My farm", files: [], columns: {}, set: {}, answers: [], readings: {}, layers: [] };
  return { id: `${Date.now()} ${Math.random()}`, farm: { ...empty, ...farm }, files, isExample, used: Date.now() };
}

export async function restore() {
  shelf.works = await allKept().catch(() => ((shelf.isKept = false), []));
  const latest = shelf.works.toSorted((one, other) => other.used - one.used)[0];
  shelf.work = shelf.works.find((each) => each.id === shelf.work?.id) ?? latest ?? fresh();
  announce();
}
// Or this tab would write its older copy over what was done there.
otherTabs.onmessage = restore;

/** `edit` is given the farm file and the whole work to change in place. */
export async function change(edit, work = shelf.work) {
  edit(work.farm, work);
  work.used = Date.now();
  if (!shelf.works.includes(work)) shelf.works.push(work);
  shelf.isKept = await keep(work).then(() => true, () => false);
  otherTabs.postMessage(null);
  announce();
}

export function turnTo(work) {
  shelf.work = work;
  return change(() => {});
}

/** Opens another farm, and keeps the present one. */
export const begin = (...parts) => turnTo(fresh(...parts));

/** Farms of one name are told apart by the order in which they came. */
export function titleOf(work) {
  const alike = shelf.works.filter((each) => each.farm.farm === work.farm.farm).map((each) => each.id).sort();
  return alike.indexOf(work.id) > 0 ? `${work.farm.farm} (${alike.indexOf(work.id) + 1})` : work.farm.farm;
}

export async function discard() {
  await forget(shelf.work).catch(() => {});
  otherTabs.postMessage(null);
  await restore();
}

export const fileNamed = (name) => shelf.work.files.find((file) => file.name === name);
export const isCompanion = (name) => SHAPEFILE_PART.test(name);
export const mapEntries = ({ boundaries, layers } = shelf.work.farm) => [boundaries, ...layers].filter(Boolean);
export const namedFiles = () => [...new Set([...shelf.work.farm.files, ...mapEntries().map((each) => each.file)])];

/** A file, and the rest of it if it is a shapefile. */
export function partsOf(name) {
  const isPart = (other) => other.replace(SHAPEFILE_PART, ".shp").toLowerCase() === name.toLowerCase();
  return [fileNamed(name), ...shelf.work.files.filter((file) => isCompanion(file.name) && isPart(file.name))].filter(Boolean);
}

/** The matches of a sheet that was removed wait for its return, and the farm file leaves them out. */
export function farmFile() {
  const { farm } = shelf.work;
  const columns = Object.entries(farm.columns).filter(([key, own]) => typeof own === "string" || farm.files.includes(key));
  const parts = Object.entries({ ...farm, columns: Object.fromEntries(columns) })
    .filter(([, value]) => typeof value !== "object" || Object.keys(value).length);
  return new File([JSON.stringify(Object.fromEntries(parts))], FARM_FILE);
}

/** What a request about the farm sends. */
export const sent = () => [farmFile(), ...new Set(namedFiles().flatMap(partsOf))];

/** States a fact for the rows that `picks` names, or for the whole farm. A `value` of undefined takes it back. */
export function answer(farm, picks, fact, value) {
  const isSame = (each) => fact in each && Object.keys(each).length === Object.keys(picks).length + 1
    && Object.entries(picks).every(([key, picked]) => each[key] === picked);
  if (picks) farm.answers = [...farm.answers.filter((each) => !isSame(each)), ...(value ? [{ ...picks, [fact]: value }] : [])];
  else if (value) farm.set[fact] = value;
  else delete farm.set[fact];
}
