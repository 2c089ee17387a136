// The database's file in IndexedDB, in chunks. A save writes those that changed, all or none.
const CHUNK = 16384;

class Overtaken extends Error {}

const answer = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

function isSame(one, other) {
  if (one.length !== other?.length) return false;
  const [these, those] = [one, other].map((bytes) => new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4));
  for (let at = 0; at < these.length; at++) if (these[at] !== those[at]) return false;
  return true;
}

// Gives the stored `file`, and `save(file)`, which fails if another tab has saved since.
async function openStorage(name) {
  let connection;
  // Browsers close the connection of a tab that has slept, so a save may have to open another.
  async function begin(mode, isRetry = false) {
    connection ??= await answer(Object.assign(indexedDB.open(name, 1), { onupgradeneeded: ({ target }) => target.result.createObjectStore("file") }));
    try {
      return connection.transaction("file", mode, { durability: "strict" }).objectStore("file");
    } catch (problem) {
      connection = undefined;
      if (isRetry) throw problem;
      return begin(mode, true);
    }
  }

  const from = (first) => IDBKeyRange.bound(first, Infinity);
  const reading = await begin("readonly");
  let [revision = 0, saved] = await Promise.all([answer(reading.get("revision")), answer(reading.getAll(from(0)))]);
  const file = new Uint8Array(saved.reduce((length, chunk) => length + chunk.length, 0));
  saved.forEach((chunk, number) => file.set(chunk, number * CHUNK));

  async function save(bytes) {
    const chunks = Array.from({ length: Math.ceil(bytes.length / CHUNK) }, (_, number) => bytes.subarray(number * CHUNK, (number + 1) * CHUNK));
    const store = await begin("readwrite");
    const ended = new Promise((resolve) => (store.transaction.oncomplete = store.transaction.onabort = resolve));
    const found = await answer(store.get("revision"));
    if (found !== undefined && found !== revision) throw new Overtaken();
    try {
      // With no revision there, the browser has cleared its storage meanwhile.
      chunks.forEach((chunk, number) => (found && isSame(chunk, saved[number])) || store.put(chunk.slice(), number));
      store.delete(from(chunks.length));
      store.put(revision + 1, "revision");
    } catch (problem) {
      store.transaction.abort();
      throw problem;
    }
    if ((await ended).type === "abort") throw store.transaction.error ?? new Error("aborted");
    [revision, saved] = [revision + 1, chunks];
  }

  return { file, save };
}
