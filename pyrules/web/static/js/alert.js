// Tells of an action that failed, such as opening a file with a mistake in it.

import { button, fill } from "./dom.js";
import { complaint } from "./words.js";

const region = document.querySelector("#alert");

export const dismiss = () => fill(region);

/** Wraps a handler, so that its failure is shown and not lost. */
export function attempt(action) {
  return async (...values) => {
    dismiss();
    try {
      await action(...values);
    } catch (error) {
      const box = complaint(error);
      box.removeAttribute("role");
      box.append(button("Dismiss", dismiss));
      fill(region, box).scrollIntoView({ block: "nearest" });
    }
  };
}
