// Talks to the server.

import { stall } from "./stalled.js";

/** The server said no. `problems` are its messages. */
export class Refusal extends Error {
  constructor(problems) {
    super(problems.map((problem) => problem.text).join(" "));
    this.problems = problems;
  }

  static saying(text) {
    return new Refusal([{ text, message: text }]);
  }
}

export async function get(path, parameters = {}, signal = null) {
  return (await send(`${path}?${new URLSearchParams(parameters)}`, { signal })).json();
}

const answers = new Map();

/** As `get`, for an answer that never changes. */
export async function kept(path) {
  if (!answers.has(path)) answers.set(path, await get(path));
  return answers.get(path);
}

export async function post(path, options, files, signal = null) {
  return (await send(path, { ...request(options, files), signal })).json();
}

/** Saves the answer as a file. With no `options` it is fetched, not posted. */
export async function download(name, path, options, files) {
  const response = await send(path, options && request(options, files));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Answers can overtake each other. `begin()` gives a test of whether a request is still the last.
 * A request that is sent with the test's `signal` is dropped, by the server too, once it is not.
 */
export function turns() {
  let last = null;
  return () => {
    last?.abort();
    const own = (last = new AbortController());
    return Object.assign(() => own === last, { signal: own.signal });
  };
}

function request(options, files) {
  if (!files) {
    return { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(options) };
  }
  const body = new FormData();
  body.append("options", JSON.stringify(options));
  for (const file of files) body.append("file", file);
  return { method: "POST", body };
}

async function send(path, details) {
  for (;;) {
    const response = await fetch(path, details).catch(() => null);
    if (response?.ok) return response;
    const refusal = await refusalIn(response);
    const isFinal = response?.status < 500 || details?.signal?.aborted;
    if (isFinal || !(await stall(refusal.message, details?.signal))) throw refusal;
  }
}

async function refusalIn(response) {
  if (!response) return Refusal.saying("The server does not answer. Is pyrules still running?");
  const body = await response.json().catch(() => null);
  return body?.problems ? new Refusal(body.problems) : Refusal.saying(`The server said: ${response.statusText}.`);
}
