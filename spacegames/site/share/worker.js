// Runs Python. Whatever it has to show waits until what it has stored is in the browser's storage.
const DATABASE = "/home/pyodide/spacegames.db";
const AT_START = ["runtime", "wasm", "standard", "start"];
const START = `
from spacegames.site.packs import Packs
Packs(lambda name: fetch(name).to_bytes())
from spacegames.site.host import SiteHost
SiteHost(database, post)`;

const tell = (type, details) => postMessage({ type, ...details });
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
const packs = new Map();
let host, storage, parts;
let [outbox, isChanged, isOvertaken, delivered] = [[], false, false, Promise.resolve()];

async function download(name, onBytes) {
  const response = await fetch(parts[name].url);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const counted = response.body.pipeThrough(new TransformStream({ transform: (bytes, next) => (onBytes(bytes.length), next.enqueue(bytes)) }));
  return new Response(counted.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// Python waits for this in the middle of an import.
function fetchNow(name) {
  tell("fetching", { isOn: true });
  try {
    if (packs.has(name)) return packs.get(name);
    const request = new XMLHttpRequest();
    request.open("GET", parts[name].url, false);
    request.responseType = "arraybuffer";
    request.send();
    return request.response;
  } catch {
    return new ArrayBuffer(0);
  } finally {
    packs.delete(name);
    outbox.push({ type: "fetching", isOn: false });
  }
}

// A worker that began before the service worker is not served by it in every browser.
async function holdPacks() {
  for (const [name, { url }] of Object.entries(parts)) {
    const cached = url.endsWith(".zip") && (await caches.match(url));
    if (cached) packs.set(name, await cached.arrayBuffer());
  }
}

async function startPython(lock) {
  const total = AT_START.reduce((sum, name) => sum + parts[name].size, 0);
  let arrived = 0;
  const count = (bytes) => tell("progress", { share: (arrived += bytes) / total });
  const [{ loadPyodide }, runtime, wasm, standard, start] = await Promise.all([import(parts.loader.url), ...AT_START.map((name) => download(name, count))]);
  const address = (data, type) => URL.createObjectURL(new Blob([data], { type }));
  const { default: createPyodideModule } = await import(address(runtime, "text/javascript"));
  // Pyodide fetches its two big files itself, and has them already.
  const [indexURL, fetchElse] = [new URL("./", location).href, fetch];
  const own = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": standard };
  self.fetch = async (url) => new Response(own[String(url).slice(indexURL.length)], { headers: { "Content-Type": "application/wasm" } });
  // A global, for whoever looks into the worker from the browser's console.
  self.pyodide = await loadPyodide({ indexURL, createPyodideModule, lockFileContents: lock, packageBaseUrl: indexURL, stderr: console.error });
  self.fetch = fetchElse;
  pyodide.unpackArchive(start, "zip", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
}

async function start(config) {
  parts = config.parts;
  await startPython(config.lock);
  try {
    storage = await openStorage(config.storage);
    if (storage.file.length) pyodide.FS.writeFile(DATABASE, storage.file);
  } catch {
    tell("storage", { state: "refused" });
  }
  host = pyodide.runPython(START, { globals: pyodide.toPy({ database: DATABASE, post, fetch: fetchNow }) });
}

function post(kind, first, ...rest) {
  const run = () => enter(() => host.call(first));
  if (kind === "changed") isChanged = true;
  else if (kind === "later") pause(rest[0]).then(run);
  else if (kind === "job") pause(0).then(() => delivered).then(() => pause(0)).then(run);
  else outbox.push({ type: kind, text: first, buffers: rest.map((bytes) => bytes.toJs()) });
}

async function save(file) {
  try {
    await storage.save(file);
    tell("storage", { state: "saved" });
  } catch (problem) {
    isOvertaken = problem instanceof Overtaken;
    tell("storage", { state: isOvertaken ? "elsewhere" : problem.name === "QuotaExceededError" ? "full" : "refused" });
  }
}

function enter(work, isAnyway = false) {
  if (isOvertaken && !isAnyway) return;
  try {
    work();
  } catch (problem) {
    return tell("crashed", { reason: String(problem) });
  }
  const [messages, file] = [outbox, isChanged && storage && !isOvertaken && pyodide.FS.readFile(DATABASE)];
  [outbox, isChanged] = [[], false];
  if (!file && !messages.length) return;
  delivered = delivered.then(async () => {
    if (file && !isOvertaken) await save(file);
    if (!isOvertaken || isAnyway) tell("show", { messages });
  });
}

let started;
onmessage = async ({ data }) => {
  started ??= start(data).then(() => true, (problem) => tell("failed", { reason: String(problem) }));
  if (!(await started)) return;
  if (data.type === "input") enter(() => host.receive(data.text, ...data.buffers));
  if (data.type === "backup") enter(() => host.save_backup(), true);
  if (data.type === "cached") holdPacks();
  if (data.type === "stop") delivered.then(() => (isOvertaken = true));
};
