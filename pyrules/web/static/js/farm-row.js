// Opens a row as a case, and carries what is answered there back to its farm.

import { answer, change, sent, shelf } from "./farm-store.js";
import { form } from "./farm-words.js";
import { address } from "./places.js";
import { post } from "./server.js";
import { UNKNOWN, desk, load, on } from "./store.js";

const isRange = (value) => Array.isArray(value) || /\d\s*(-|to) ?\w|[<>]|over|under|at (least|most)/.test(value);
const factsOf = (written, at) => ({ ...written, ...written.applications?.[at] });

export async function openRow(row) {
  // Alone it would be judged without the map's wells and rock.
  if (row.is_mapped) return void (location.hash = address(["farm", "map", row.name]));
  const found = await post(`/page/farm/case?position=${row.position}`, {}, sent());
  const origin = row.name && { ...found, farm: shelf.work.id };
  await load(found.case, { application: found.application, origin });
  location.hash = "#/case";
}

const waiting = new Map(); // until the server has taken them, so that no slip reaches the farm

// Changing what a sheet states is only trying something out.
on("stated", ({ detail: { origin, name: fact, value, application } }) => {
  const work = shelf.works.find((each) => each.id === origin?.farm);
  if (!work || !origin.picks[application] || ["date", "text"].includes(desk.form.byName.get(fact)?.type ?? "text")) return;
  const { name, kind } = origin.case;
  const { day, area } = origin.picks[application];
  const picks = { name, ...(kind !== form.kind && { kind }), ...area, ...(!origin.of_site.includes(fact) && day) };
  const before = factsOf(origin.case, application)[fact];
  const isAnswer = work.farm.answers.some((each) => each.name === name && fact in each);
  if (before !== undefined && !isRange(before) && !isAnswer) return;
  waiting.set(JSON.stringify([picks, fact]), () => change((farm) => answer(farm, picks, fact, value !== UNKNOWN && value), work));
});
on("loaded", () => desk.origin || waiting.clear());
on("answered", () => {
  if (desk.refusal) return;
  for (const carry of waiting.values()) carry();
  waiting.clear();
});
