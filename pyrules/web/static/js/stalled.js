// Holds the requests that failed through no fault of theirs, and offers to send them again.
// Their callers just go on waiting, so no view needs a retry of its own.

import { button, element, fill } from "./dom.js";

const region = document.querySelector("#stalled");
let waiting = [];

/** Resolves to whether the request should be sent again. */
export function stall(reason, signal) {
  return new Promise((resolve) => {
    waiting.push(resolve);
    signal?.addEventListener("abort", () => {
      waiting = waiting.filter((each) => each !== resolve);
      if (!waiting.length) fill(region);
      resolve(false);
    });
    fill(region, element("div", { class: "callout violation" }, element("p", {}, reason, " Nothing that you entered is lost."),
      element("div", { class: "actions" },
        button("Try again", () => release(true), { class: "primary" }), button("Cancel", () => release(false)))));
  });
}

function release(isWanted) {
  for (const resolve of waiting.splice(0)) resolve(isWanted);
  fill(region);
  document.querySelector("main").focus({ preventScroll: true });
}
