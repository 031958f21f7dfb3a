// The way back to cases that were edited and then left.

import { attempt } from "./alert.js";
import { button, element, fold, list, refill } from "./dom.js";
import { forget, kept } from "./shelf.js";
import { desk, load, on } from "./store.js";
import { titled } from "./words.js";

export const earlier = element("div", { class: "earlier" });

on("loaded", draw);

function draw() {
  const all = kept().filter((work) => work.id !== desk.id);
  refill(earlier, all.length > 0 && [
    opener(all[0], "Back to the case that you were editing: "),
    fold(`Your other cases (${all.length})`, list(all.map((work) => [
      opener(work), " ", element("span", { class: "quiet" }, when(work)), " ",
      button("Forget", () => confirm(`Forget “${title(work)}”? This cannot be undone.`) && (forget(work), draw()),
        { class: "small", "aria-label": `Forget ${title(work)}` }),
    ]), { class: "notes" })),
  ]);
}

const title = (work) => work.case.name || `${titled(work.case.kind ?? "case")} with no name`;
const when = (work) => new Date(work.editedAt).toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" });

function opener(work, lead = "") {
  // It is looked up again, since another tab may have worked on it.
  const open = () => {
    const latest = kept().find((each) => each.id === work.id) ?? work;
    return load(latest.case, latest);
  };
  return button(lead + title(work), attempt(open), { class: "link" });
}
