// A whole farm: which farm, its files, and one of the things that are made from them.

import { attempt } from "./alert.js";
import { button, element, fill, labelled, option, refill } from "./dom.js";
import { drawFiles, dropping, files } from "./farm-files.js";
import * as map from "./farm-map.js";
import * as plan from "./farm-plan.js";
import * as results from "./farm-results.js";
import { begin, change, discard, farmFile, isCompanion, namedFiles, onChange, restore, shelf, titleOf, turnTo } from "./farm-store.js";
import { callout, refused } from "./farm-words.js";
import { download, turns } from "./server.js";
import { fileName, quiet, titled } from "./words.js";

// Each has a `node`, and a `draw` that is given a test of whether it is still wanted.
const tabs = new Map(Object.entries({ results, map, plan }));
const beginDrawing = turns();
const drawn = new Map(); // by tab: what it was last drawn for
let [shown, detail, version] = ["results", "", 0];

const name = element("input", { type: "text", onchange: () => change((farm) => (farm.farm = name.value.trim() || "My farm")) });
const others = element("select", { onchange: () => (others.value ? turnTo(shelf.works.find((each) => each.id === others.value)) : begin()) });
const tools = element("div", { class: "farm-tools" }, labelled("Farm’s name", name), labelled("Farms in this browser", others),
  element("div", { class: "actions" },
    button("Save as a zip", attempt(() => download(fileName(shelf.work.farm.farm, ".zip"), "/page/farm/save", {}, [farmFile(), ...shelf.work.files]))),
    button("Delete", () => confirm(`Delete “${titleOf(shelf.work)}” and its files from this browser?`) && discard())));
const keeping = element("div", { role: "status" });
const links = element("nav", { class: "tabs", "aria-label": "The farm" },
  [...tabs.keys()].map((tab) => element("a", { href: `#/farm/${tab}` }, titled(tab))));
const uncounted = element("div", {});
const trouble = element("div", {});
const made = element("div", { id: "farm-results" }, uncounted, trouble, [...tabs.values()].map((tab) => tab.node));

export const node = element("div", { id: "farm", ...dropping },
  element("div", { class: "toolbar" }, element("h1", {}, "A whole farm"), tools), keeping, files, links, made);

onChange(() => {
  const { work, works, isKept } = shelf;
  tools.hidden = !works.length;
  if (document.activeElement !== name) name.value = work.farm.farm;
  fill(others, works.map((each) => option(each.id, titleOf(each))), option("", "Start another farm…")).value = work.id;
  const idle = work.files.map((file) => file.name).filter((each) => !isCompanion(each) && !namedFiles().includes(each));
  fill(keeping, !isKept && callout("violation", "This browser will not keep the farm. Save it as a zip before you leave."));
  fill(uncounted, idle.length > 0 && callout("undetermined", `Not yet counted in anything below: ${idle.join(", ")}.`));
  version += 1;
  draw();
});

const restored = restore();

export async function show(path) {
  const [tab, ...rest] = path.split("/");
  if (tabs.has(tab)) [shown, detail] = [tab, rest.join("/")];
  await restored;
  await draw();
}

async function draw() {
  links.hidden = made.hidden = !namedFiles().length;
  for (const link of links.children) link.setAttribute("aria-current", link.hash === `#/farm/${shown}` && "page");
  for (const [each, tab] of tabs) tab.node.hidden = each !== shown;
  if (node.hidden) return;
  const [isLatest, wanted] = [beginDrawing(), `${version} ${detail}`];
  made.setAttribute("aria-busy", "true");
  if (drawn.get("files") !== version) await drawFiles(isLatest);
  if (!isLatest()) return;
  drawn.set("files", version);
  if (made.hidden) return;
  fill(trouble, !drawn.has(shown) && quiet("Working…"));
  let failure = null;
  if (drawn.get(shown) !== wanted) await tabs.get(shown).draw(isLatest, detail).catch((error) => (failure = error));
  if (!isLatest()) return;
  drawn.set(shown, failure ? null : wanted);
  refill(trouble, failure && [refused(failure), button("Try again", draw)]);
  made.removeAttribute("aria-busy");
}
