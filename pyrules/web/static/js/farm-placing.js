// Wells and sinkholes that are placed by hand. Each sort is a GeoJSON file among the farm's others.

import { button, element, labelled, list, option } from "./dom.js";
import { put, remove } from "./farm-intake.js";
import { change, fileNamed, shelf } from "./farm-store.js";
import { features } from "./farm-words.js";
import { capitalised, quiet } from "./words.js";

const ACCURACY = "30 ft";

const placedFile = (sort) => `placed-${sort.replaceAll("_", "-")}.geojson`;
const layerOf = (sort) => shelf.work.farm.layers.find((layer) => layer.file === placedFile(sort));
const holdsAll = (sort) => shelf.work.farm.layers.some((layer) => layer.is === sort && layer.holds !== "some");

async function pointsOf(sort) {
  const file = fileNamed(placedFile(sort));
  return file ? JSON.parse(await file.text()).features.map((each) => each.geometry.coordinates) : [];
}

/** Each is `{ sort, geometry, at }`. */
export async function placed() {
  const all = await Promise.all(Object.keys(features).map(async (sort) =>
    (await pointsOf(sort)).map((coordinates, at) => ({ sort, at, geometry: { type: "Point", coordinates } }))));
  return all.flat();
}

async function edit(sort, changed) {
  const points = changed(await pointsOf(sort));
  const shapes = points.map((coordinates) => ({ type: "Feature", properties: {}, geometry: { type: "Point", coordinates } }));
  await change((farm, work) => {
    if (!points.length) return remove(work, [placedFile(sort)]);
    put(work, new File([JSON.stringify({ type: "FeatureCollection", features: shapes })], placedFile(sort)));
    if (!layerOf(sort)) farm.layers.push({ file: placedFile(sort), is: sort, accuracy: ACCURACY, holds: "some" });
  });
}

export const place = (sort, point) => edit(sort, (points) => [...points, point.map((each) => Number(each.toFixed(7)))]);

/** The controls for adding one. `onArm` is told the sort that the next click will place, or null. */
export function placer(onArm) {
  const sorts = element("select", { onchange: () => onArm(sorts.value || null) },
    option("", "Choose…"), Object.entries(features).map(([sort, label]) => option(sort, capitalised(label))));
  return { node: labelled("Add by hand", sorts), disarm: () => ((sorts.value = ""), onArm(null)) };
}

export function placedList(all) {
  const waiting = [...new Set(all.map((each) => each.sort))].filter((sort) => layerOf(sort) && !holdsAll(sort));
  return all.length > 0 && [
    waiting.map((sort) => element("div", { class: "callout undetermined" }, element("div", {},
      element("p", {}, `Is every ${features[sort]} near these fields now on the map, neighbours’ too? If so, all other ground is taken as clear of them.`),
      button("Yes, that is all of them", () => change(() => delete layerOf(sort).holds))))),
    element("h3", {}, "Placed by hand"),
    list(all.map(({ sort, at, geometry: { coordinates: [x, y] } }) => [
      `${capitalised(features[sort])} at ${y.toFixed(5)}, ${x.toFixed(5)} `,
      button("Remove", () => edit(sort, (points) => points.toSpliced(at, 1)), { class: "link", "aria-label": `Remove ${features[sort]} ${at + 1}` }),
    ]), { class: "notes" }),
    quiet(`Each may be off by ${ACCURACY}, unless you say otherwise under Files.`),
  ];
}
