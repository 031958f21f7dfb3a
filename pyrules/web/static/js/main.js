// Shows the view that the address names. Every view stays in the page, so none loses its place.

import { dismiss } from "./alert.js";
import * as audit from "./audit-view.js";
import * as checking from "./case-view.js";
import * as farm from "./farm-view.js";
import * as law from "./law-view.js";
import { returnTo, turnPage } from "./places.js";
import "./printing.js";
import { resume } from "./store.js";
import * as why from "./why-view.js";

const views = new Map(Object.entries({ case: checking, why, farm, law, audit }));
const main = document.querySelector("main");

/** A view's `show` is given the rest of the path, and the filters that follow it. */
async function route(event) {
  const { hash } = location;
  const [path, query] = hash.split("?");
  const [, asked, ...rest] = path.split("/");
  const place = turnPage();
  const name = views.has(asked) ? asked : "case";
  for (const [other, view] of views) view.node.hidden = other !== name;
  for (const link of document.querySelectorAll(".masthead a")) {
    const isCurrent = link.hash === `#/${name}`;
    link.setAttribute("aria-current", isCurrent && "page");
    if (isCurrent) document.title = `${link.textContent} · pyrules`;
  }
  dismiss();
  if (event) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  // Unlike decodeURIComponent, this bears an address that was cut short.
  const detail = new URLSearchParams(`detail=${rest.join("/")}`).get("detail");
  await views.get(name).show(detail, new URLSearchParams(query));
  if (place && location.hash === hash) returnTo(place);
}

main.replaceChildren(...[...views.values()].map((view) => view.node));
document.querySelector("#skip").addEventListener("click", () => main.focus());
// A file dropped beside the farm's view would otherwise replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
addEventListener("hashchange", route);
route();
await resume();
