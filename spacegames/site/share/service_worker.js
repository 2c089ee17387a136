// Keeps one whole version of the site. A newer one waits until a page asks for it, or all are closed.
const FAMILY = `spacegames ${registration.scope} `;
const CACHE = FAMILY + VERSION;

async function keep(cache, name) {
  const isFixed = name.startsWith("assets/");
  const response = (isFixed && (await caches.match(name))) || (await fetch(name, { cache: isFixed ? "default" : "reload" }));
  const body = await response.blob();
  // An upload may be half done, and some servers answer anything with a page.
  if (!response.ok || !(await isRight(name, body))) throw new Error(`${name} is missing, or of another version`);
  await cache.put(name, new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } }));
}

async function isRight(name, body) {
  if (name.endsWith(".html")) return (await body.text()).includes(VERSION);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return !name.startsWith("assets/") || name.includes(Array.from(digest.slice(0, 8), (byte) => byte.toString(16).padStart(2, "0")).join(""));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((name) => keep(cache, name)));
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.startsWith(registration.scope) && (request.url.slice(registration.scope.length).split(/[?#]/)[0] || "index");
  // Some servers drop the ".html" from addresses.
  const name = FILES.find((file) => file === path || file === `${path}.html`);
  if (name && request.method === "GET") event.respondWith(caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
});
