// The words and small pieces that the parts of the farm's view share.

import { element, list } from "./dom.js";
import { get } from "./server.js";
import { formOf, site } from "./site.js";
import { spoken } from "./words.js";

/** The facts and readings of the usual kind, and the sorts of feature that a map may show. */
export const form = await formOf(site.kinds[0]);
export const { features } = await get("/page/farm/features");

export const labelOf = (name) => form.byName.get(name)?.label ?? features[name] ?? spoken(name);
export const acres = (amount) => `${amount > 0 && amount < 0.05 ? "<0.1" : Number(amount.toFixed(1)).toLocaleString("en-US")} ac`;

export const plainly = (text) => text.replace(/`([^`]*)`/g, "“$1”");

export function refused(error) {
  const texts = error.problems?.map((problem) => problem.text) ?? [error.message];
  return element("div", { class: "callout violation", role: "alert" }, list(texts.map(plainly)));
}

export const callout = (tone, ...children) => element("div", { class: `callout ${tone}` }, element("div", {}, children));

export function tiles(figures) {
  return element("ul", { class: "tiles", "aria-label": "Totals" }, figures.filter(Boolean)
    .map(([figure, words]) => element("li", {}, element("strong", {}, figure), element("span", {}, words))));
}
