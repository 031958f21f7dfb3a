// Keeps farms in the browser's own database, which outlasts the tab.

const FARMS = "farms";

const settled = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

let database;

async function farms(mode) {
  database ??= settled(Object.assign(indexedDB.open("pyrules"), {
    onupgradeneeded: ({ target }) => target.result.createObjectStore(FARMS, { keyPath: "id" }),
  }));
  return (await database).transaction(FARMS, mode).objectStore(FARMS);
}

/** Waits for the transaction, since a full disk fails that and not the request. */
async function write(action) {
  const store = await farms("readwrite");
  action(store);
  await new Promise((resolve, reject) => Object.assign(store.transaction, { oncomplete: resolve, onabort: reject }));
}

export const allKept = async () => settled((await farms("readonly")).getAll());
export const keep = (work) => write((store) => store.put(work));
export const forget = (work) => write((store) => store.delete(work.id));
