// Cases kept in the browser: the open one for this tab, and each edited one until it is forgotten.

const OPEN = "pyrules.desk";
const KEPT = "pyrules.case.";

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function put(work) {
  const text = JSON.stringify(work);
  storing(() => sessionStorage.setItem(OPEN, text));
  if (work.editedAt) storing(() => localStorage.setItem(KEPT + work.id, text));
}

export const lastOpen = () => storing(() => JSON.parse(sessionStorage.getItem(OPEN)));

/** The latest first. */
export function kept() {
  const keys = storing(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(KEPT))
    .map((key) => storing(() => JSON.parse(localStorage.getItem(key))))
    .filter((work) => work?.case)
    .sort((one, other) => other.editedAt - one.editedAt);
}

export const forget = (work) => localStorage.removeItem(KEPT + work.id);

/** Calls back with the id of a case that another tab has changed or forgotten. */
export function onTakenElsewhere(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(KEPT) && listener(key.slice(KEPT.length)));
}

function storing(action) {
  try {
    return action();
  } catch {
    return null; // storage may be switched off or full, and the page works without it
  }
}
