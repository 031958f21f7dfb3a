// The small pieces that every view shares: verdict marks, citations and lists of notes.

import { element, fold, list } from "./dom.js";

// Each verdict and status has a sign and a word as well as a colour.
export const SIGNS = {
  violation: "✕", undetermined: "?", not_applicable: "–", compliant: "✓", fails: "✕", open: "?", holds: "✓",
};

export const spoken = (name) => name.replaceAll("_", " ");
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const titled = (name) => capitalised(spoken(name));
export const sentence = (text) => capitalised(text) + (/[.?!]$|:\/\/\S+$/.test(text) ? "" : ".");
export const counted = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
export const quiet = (...text) => element("p", { class: "quiet" }, text);
export const tag = (text, kind = "") => element("span", { class: `tag ${kind}` }, text);

export function sign(name) {
  return element("span", { class: `sign ${name}`, "aria-hidden": "true" }, SIGNS[name]);
}

export function badge(verdict) {
  return element("span", { class: `badge ${verdict}` }, sign(verdict), titled(verdict));
}

export function cite(citation, text = citation) {
  return element("a", { class: "citation", href: `#/law/${encodeURIComponent(citation)}` }, text);
}

/** Links, naming a section once for each run of its subsections. */
export function citations(cited) {
  const sectionOf = (citation) => citation?.split("(")[0];
  return [...new Set(cited)].map((citation, at, all) => {
    const repeats = citation.includes("(") && sectionOf(citation) === sectionOf(all[at - 1]);
    return [at > 0 && ", ", cite(citation, repeats ? citation.slice(citation.indexOf("(")) : citation)];
  });
}

/** Each distinct text once, after all the citations that it was given under. */
export function notes(entries) {
  const byText = new Map();
  for (const { text, citation } of entries) byText.set(text, [...(byText.get(text) ?? []), citation]);
  return list([...byText].map(([text, cited]) => {
    const links = citations(cited.filter(Boolean));
    return [links, links.length > 0 && " ", linked(sentence(text))];
  }), { class: "notes" });
}

/** Only the state's own addresses become links, since a note can quote what a user wrote. */
function linked(text) {
  return text.split(/(https:\/\/docs\.legis\.wisconsin\.gov\/\S+)/).map((part, at) =>
    (at % 2 ? element("a", { href: part, target: "_blank", rel: "noreferrer" }, "the official site") : part));
}

export function foldedNotes(heading, entries) {
  return entries.length > 0 && fold(`${heading} (${new Set(entries.map((each) => each.text)).size})`, notes(entries));
}

export function complaint(error) {
  const texts = error.problems?.map((problem) => problem.text) ?? [error.message];
  return element("div", { class: "callout violation", role: "alert" }, list(texts));
}

export function fileName(name, suffix) {
  return `${name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 80) || "case"}${suffix}`;
}
