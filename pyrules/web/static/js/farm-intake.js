// Takes in dropped files: a saved farm, a sheet, a newer copy of a sheet, or a map.

import { FARM_FILE, begin, change, fileNamed, namedFiles, shelf } from "./farm-store.js";
import { get, post } from "./server.js";
import { held } from "./site.js";

const TABLE = /\.(csv|tsv|tab|txt|xls[xm]?|ods)$/i;
const MAP = /\.(geojson|gpkg|km[lz]|zip|shp|shx|dbf|prj|cpg)$/i;

export const isTable = (name) => TABLE.test(name);

/** Sheets that look like another copy of one in the farm, until the user says: `{ file, twin, work }`. */
export const copies = new Set();

const unpacked = (files) => Object.entries(files)
  .map(([name, text]) => new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
const stem = (name) => name.split("/").pop().toLowerCase().replace(/\.\w+$/, "").replace(/^copy of |( ?\(\d+\)|[ _-]+copy( \d+)?)+$/g, "");

export async function openExample(name) {
  const { farm, files } = await get("/page/farm/example", { name });
  const earlier = shelf.works.find((each) => each.isExample && each.farm.farm === farm.farm);
  await (earlier ? change(() => (shelf.work = earlier), earlier) : begin(farm, unpacked(files), true));
}

export async function takeIn(dropped) {
  const files = [];
  let isOpened = false;
  for (const file of await held(dropped)) {
    const found = /\.(zip|ya?ml)$/i.test(file.name) && await post("/page/farm/open", {}, [file]);
    if (found.farm) await begin(found.farm, unpacked(found.files));
    else files.push(file);
    isOpened ||= Boolean(found.farm);
  }
  if (!files.length) return;
  if (shelf.work.isExample && !isOpened) await begin(); // the example is no part of anyone's farm
  const areMaps = [];
  for (const file of files) areMaps.push(await isMap(file));
  await change((farm, work) => files.forEach((file, at) => {
    // A farm file may name it with its folder, which a browser does not tell.
    const named = namedFiles();
    const name = named.find((each) => each === file.name) ?? named.find((each) => each.endsWith(`/${file.name}`));
    const twin = !areMaps[at] && farm.files.find((each) => stem(each) === stem(file.name));
    if (name) put(work, file, name);
    else if (twin) copies.add({ file, twin, work });
    else if (areMaps[at]) put(work, file);
    else addSheet(work, file);
  }));
}

export function put(work, file, name = file.name) {
  work.files = [...work.files.filter((each) => each.name !== name), new File([file], name)];
}

export function addSheet(work, file) {
  const name = file.name === FARM_FILE ? `cases in ${file.name}` : file.name;
  put(work, file, name);
  work.farm.files = [...new Set([...work.farm.files, name])];
}

export function remove(work, names) {
  const { farm } = work;
  work.files = work.files.filter((file) => !names.includes(file.name));
  farm.files = farm.files.filter((each) => !names.includes(each));
  farm.layers = farm.layers.filter((each) => !names.includes(each.file));
  if (names.includes(farm.boundaries?.file)) delete farm.boundaries;
}

/** A table of points has latitudes, and says next to nothing else that is known. */
async function isMap(file) {
  if (/\.json$/i.test(file.name)) return /"coordinates"/.test(await file.text());
  if (!/\.(csv|tsv|txt)$/i.test(file.name)) return MAP.test(file.name);
  if (fileNamed(file.name) && shelf.work.farm.files.includes(file.name)) return false;
  const { columns } = await post("/page/farm/columns", {}, [file]).catch(() => ({ columns: [] }));
  return columns.some(({ heading }) => /latitude|northing|(^|[\s_])lat($|[\s_])/i.test(heading))
    && !columns.some(({ target }) => target && target !== "name");
}
