// The unclear passages of this kind's law, each of which can be read another way.

import { element, fold, refill } from "./dom.js";
import { desk, on, setReading } from "./store.js";
import { capitalised, cite } from "./words.js";

const choices = element("div", {});

export const readings = element("section", { class: "panel", id: "readings" },
  fold(element("h2", {}, "Where the text bears two meanings"), choices));

on("asking", () => {
  readings.hidden = !desk.form.readings.length;
  refill(choices, desk.form.readings.map(choice));
});

function choice(reading) {
  const chosen = desk.readings[reading.name] ?? reading.default;
  return element("fieldset", { class: "reading" },
    element("legend", {}, reading.question, " ", cite(reading.citation)),
    Object.entries(reading.values).map(([value, meaning]) => element("label", {},
      element("input", {
        type: "radio", name: `reading-${reading.name}`, checked: value === chosen,
        "data-key": `${reading.name}=${value}`, onchange: () => setReading(reading.name, value),
      }),
      element("span", {}, capitalised(meaning), value === reading.default && " (default)"))));
}
