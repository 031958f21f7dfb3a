// What the server says once, at the start: kinds, examples, limits and the library's own wording.

import { Refusal, get } from "./server.js";

export const site = await get("/page/start");

const forms = new Map();

/** The declared facts, levers and readings of a kind. */
export async function formOf(kind) {
  if (!forms.has(kind)) {
    const form = await get("/page/form", { kind });
    forms.set(kind, { ...form, byName: new Map(form.facts.map((fact) => [fact.name, fact])) });
  }
  return forms.get(kind);
}

/** Copies of chosen files, since a browser will not send again one that has changed on disk. */
export async function held(files) {
  if (files.reduce((total, file) => total + file.size, 0) > site.largest) {
    throw Refusal.saying(`This is over the limit of ${site.largest / 1e6} MB. Split it up, or use the command line.`);
  }
  return Promise.all(files.map(async (file) => new File([await file.arrayBuffer()], file.name)));
}
