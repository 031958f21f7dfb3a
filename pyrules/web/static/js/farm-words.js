// The words and small pieces that the parts of the farm's view share.

import { element, list } from "./dom.js";
import { FARM_FILE } from "./farm-store.js";
import { get } from "./server.js";
import { formOf, site } from "./site.js";
import { spoken } from "./words.js";

/** The facts and readings of the usual kind, and the sorts of feature that a map may show. */
export const form = await formOf(site.kinds[0]);
export const { features } = await get("/page/farm/features");

const OWN_FILE = new RegExp(`^${FARM_FILE}(, line \\d+)?: `);

export const labelOf = (name) => form.byName.get(name)?.label ?? features[name] ?? spoken(name);
export const acres = (amount) => `${amount > 0 && amount < 0.05 ? "<0.1" : Number(amount.toFixed(1)).toLocaleString("en-US")} ac`;

/** The server has taken out the flags. This takes out the farm file, which the page's user never sees. */
export const plainly = (text) => text.replace(OWN_FILE, "").replace(/`([^`]*)`/g, "“$1”")
  .replace("was not sent or zipped with the farm file", "is missing. Drop it under Files").replaceAll(" (UNIT)", "");

export function refused(error) {
  const texts = error.problems?.map((problem) => problem.text) ?? [error.message];
  return element("div", { class: "callout violation", role: "alert" }, list(texts.map(plainly)));
}

export const callout = (tone, ...children) => element("div", { class: `callout ${tone}` }, element("div", {}, children));

export function tiles(figures) {
  return element("ul", { class: "tiles", "aria-label": "Totals" }, figures.filter(Boolean)
    .map(([figure, words]) => element("li", {}, element("strong", {}, figure), element("span", {}, words))));
}
