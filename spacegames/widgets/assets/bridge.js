// What only the browser knows or can do: its address, its visitor, downloads, and a lost kernel.
const WATCH_INTERVAL = 2000;
const PONG_PATIENCE = 8000;
const ATTENTION_SPAN = 10 * 60 * 1000;
const YEAR = 365 * 24 * 3600;

const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];
const randomHex = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

// Cookies survive a change of port, and local storage outlives Safari's limit on cookies.
function kept(name, value) {
  try {
    value ??= cookie(name) ?? localStorage.getItem(name);
    if (value) localStorage.setItem(name, value);
  } catch {
    value ??= cookie(name);
  }
  if (value) document.cookie = `${name}=${value}; max-age=${YEAR}; path=/; samesite=lax`;
  return value;
}

function floating(className, role, text) {
  document.querySelector(`.${className}`)?.remove();
  const node = Object.assign(document.createElement("div"), { className, textContent: text });
  node.setAttribute("role", role);
  return document.body.appendChild(node);
}

function toast({ text, kind }) {
  const node = floating("sg-toast", "alert", text);
  node.dataset.kind = kind;
  node.onclick = () => node.remove();
  setTimeout(() => node.remove(), 4000 + 60 * text.length);
}

function dialog({ html }) {
  document.querySelector(".sg-dialog")?.remove();
  const node = Object.assign(document.createElement("dialog"), { className: "sg-dialog sg-app", innerHTML: html });
  node.addEventListener("click", (event) => event.target === node && node.close());
  node.onclose = () => node.remove();
  document.body.appendChild(node).showModal();
}

function download({ filename }, [data]) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([data])), download: filename });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function setQuery({ query, push }) {
  const address = `${location.pathname}?${new URLSearchParams(query)}`;
  history[push ? "pushState" : "replaceState"](null, "", address);
}

function watchKernel(model) {
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  let attendedAt = Date.now();
  let lost = false;
  let pongTimer;

  function lose() {
    if (!lost) floating("sg-lost", "alert", model.get("lost_text"));
    lost = true;
  }

  async function check() {
    if (document.hidden) return;
    const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`, { cache: "no-store" }).catch(() => undefined);
    if (!answer?.ok) lose();
    // A forgotten tab waits for a touch, so that it does not take a kernel for ever.
    if (lost && answer && answer.status < 500 && Date.now() - attendedAt < ATTENTION_SPAN) {
      attendedAt = 0;
      location.reload();
    }
  }

  function wake() {
    if (document.hidden) return;
    attendedAt = Date.now();
    clearTimeout(pongTimer);
    pongTimer = setTimeout(lose, PONG_PATIENCE);
    model.send({ type: "ping" });
    check();
  }

  model.on("msg:custom", ({ type }) => type === "pong" && clearTimeout(pongTimer));
  setInterval(check, WATCH_INTERVAL);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (attendedAt = Date.now()), true);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("popstate", () => location.reload());
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  // Voila ends the kernel on "beforeunload", which phones skip, and only with this cookie.
  if (!cookie("_xsrf")) document.cookie = `_xsrf=${randomHex()}; path=${baseUrl}; samesite=lax`;
  addEventListener("pagehide", () => {
    const form = new FormData();
    form.append("_xsrf", cookie("_xsrf"));
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });
}

function render({ model, el }) {
  el.hidden = true;
  const served = document.body.dataset.voila !== undefined;
  const handlers = {
    toast,
    dialog,
    download,
    query: (message) => served && setQuery(message),
    go: ({ address }) => served && location.assign(address),
    scroll: () => el.closest(".sg-app")?.scrollIntoView({ block: "start", behavior: matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth" }),
    title: ({ title, language }) => {
      if (served) [document.title, document.documentElement.lang] = [title, language];
    },
    language: ({ code }) => kept("sg-language", code) && location.reload(),
  };
  model.on("msg:custom", (message, buffers) => handlers[message.type]?.(message, buffers));
  if (served) watchKernel(model);
  model.send({
    type: "hello",
    secret: kept("sg-visitor") ?? kept("sg-visitor", randomHex()),
    language: kept("sg-language") ?? navigator.language.slice(0, 2),
    address: served ? location.href : "",
  });
}

export default { render };
