// Talks to the server.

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

export async function get(path, parameters = {}) {
  return (await send(`${path}?${new URLSearchParams(parameters)}`)).json();
}

export async function post(path, options, files) {
  return (await send(path, request(options, files))).json();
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

/** Answers can overtake each other. `begin()` gives a test of whether a request is still the last. */
export function turns() {
  let last = 0;
  return () => {
    const own = ++last;
    return () => own === last;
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
  const response = await fetch(path, details).catch(() => {
    throw Refusal.saying("The server does not answer. Is “pyrules serve” still running?");
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  throw body?.problems ? new Refusal(body.problems) : Refusal.saying(`The server said: ${response.statusText}.`);
}
