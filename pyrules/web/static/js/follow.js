// A part of the page that shows another verb's answer about the case, and keeps up with it.

import { element, fill, refill } from "./dom.js";
import { turns } from "./server.js";
import { holdingStill } from "./steady.js";
import { desk, on } from "./store.js";
import { complaint } from "./words.js";

/** `draw` gives the content. It is called only while the part can be seen. A mistake leaves the last content, faded. */
export function follow(draw) {
  const node = element("div", { class: "follows" });
  const begin = turns();
  let isCurrent = false;
  let id;

  function outdate() {
    begin();
    isCurrent = false;
    node.setAttribute("aria-busy", "true");
  }

  async function update() {
    if (isCurrent || desk.isStale || desk.refusal || node.closest("[hidden], details:not([open])")) return;
    const isLatest = begin();
    isCurrent = true;
    const content = desk.result && (await Promise.resolve(draw()).catch(complaint));
    if (!isLatest()) return;
    holdingStill(() => refill(node, content));
    node.removeAttribute("aria-busy");
  }

  on("loaded", () => (id === desk.id || fill(node), (id = desk.id)));
  on("asking", outdate);
  on("answered", update);
  return { node, update, redraw: () => (outdate(), update()) };
}
