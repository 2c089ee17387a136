// What only the browser knows or can do: its address, its visitor, downloads, and a lost connection.
const WATCH_INTERVAL = 2000;
const PONG_PATIENCE = 8000;
const RELOAD_PATIENCE = 20000;
const REPAINT_DELAY = 100;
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

// Jupyter's socket reconnects by itself, and then fetches the widgets that were made meanwhile.
function jupyterSocket(model, { onCut, onBack }) {
  const manager = model.widget_manager;
  const kernel = manager?.kernel;
  const onStatus = (_, status) => status === "connected" || onCut();
  kernel?.connectionStatusChanged?.connect(onStatus);
  manager?.restored?.connect?.(onBack);
  return {
    // Left to itself, it waits ever longer between attempts, and then gives up.
    hurry() {
      if (kernel.connectionStatus !== "connected" && kernel._ws?.readyState !== WebSocket.CONNECTING) kernel.reconnect().catch(() => {});
    },
    forget() {
      kernel?.connectionStatusChanged?.disconnect(onStatus);
      manager?.restored?.disconnect?.(onBack);
    },
  };
}

// A widget whose script took anywidget too long drops every later message, often without a word.
const probed = new WeakSet();
function findDeafWidgets(model, onDeaf) {
  for (const pending of Object.values(model.widget_manager?._models ?? {})) {
    pending.then(async (widget) => {
      if (probed.has(widget) || !widget.get("_esm")) return;
      probed.add(widget);
      try {
        await widget._handle_comm_msg({ content: { data: { method: "probe" } } });
      } catch (problem) {
        onDeaf(widget, problem);
      }
    }, () => {});
  }
}

// Ends Voila's kernel with the page. Returns a function that asks the server how the kernel is.
function voilaKernel() {
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  // Voila ends the kernel on "beforeunload", which phones skip, and only with this cookie.
  if (!cookie("_xsrf")) document.cookie = `_xsrf=${randomHex()}; path=${baseUrl}; samesite=lax`;
  addEventListener("pagehide", () => {
    const form = new FormData();
    form.append("_xsrf", cookie("_xsrf"));
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });
  return async () => {
    try {
      const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`, { cache: "no-store" });
      if (!answer.ok) return answer.status < 500 ? "gone" : "unreachable";
      return (await answer.json()).execution_state === "busy" ? "busy" : "idle";
    } catch {
      return "unreachable";
    }
  };
}

// While `data-offline` is set on the document, boards and panels take no input. It is set from
// the first doubt until the panels are current again and the boards are repainted.
function watchConnection(model, greet) {
  const kernelState = voilaKernel();
  const socket = jupyterSocket(model, {
    onCut() {
      cut = true;
      lose();
    },
    onBack() {
      cut = false;
      resync();
    },
  });
  let attendedAt = Date.now();
  let [cut, behind] = [false, false];
  let [pings, inputs] = [0, 0];
  let waitingSince, leavingSince, repaintPing;

  const page = document.documentElement.dataset;
  const since = (time) => (time ? Date.now() - time : 0);

  function ask(message) {
    if (leavingSince) return;
    waitingSince ??= Date.now();
    if (!cut) model.send({ ...message, number: ++pings });
  }

  function showOffline() {
    page.offline = "true";
    if (!document.querySelector(".sg-lost")) floating("sg-lost", "alert", model.get("lost_text"));
  }

  function lose() {
    [behind, repaintPing] = [true, undefined];
    if (!leavingSince) showOffline();
  }

  function resync() {
    if (cut || leavingSince) return;
    greet();
    ask({ type: "resync", inputs });
  }

  function onAnswer({ type, number }) {
    if (type !== "pong" && type !== "synced") return;
    waitingSince = number === pings ? undefined : Date.now();
    if (type === "synced") {
      // Boards ask for a whole frame now, so the answer to a later ping follows that frame.
      setTimeout(() => {
        if (cut) return;
        ask({ type: "ping" });
        repaintPing = pings;
      }, REPAINT_DELAY);
    } else if (!leavingSince && (!behind || number >= repaintPing)) {
      behind = false;
      delete page.offline;
      document.querySelector(".sg-lost")?.remove();
    }
  }

  async function check() {
    if (document.hidden) return;
    if (leavingSince) return since(leavingSince) > RELOAD_PATIENCE && showOffline();
    // The template's watchdog reads the log, and loads the page again.
    findDeafWidgets(model, (_, problem) => console.error(problem));
    if (since(waitingSince) > PONG_PATIENCE) showOffline();
    const state = await kernelState();
    if (leavingSince) return;
    if (state === "unreachable") {
      waitingSince = undefined;
      return lose();
    }
    if (state === "gone" || (state === "idle" && since(waitingSince) > RELOAD_PATIENCE)) {
      lose();
      // A forgotten tab waits for a touch, so that it does not take a kernel for ever.
      if (since(attendedAt) < ATTENTION_SPAN) reload();
    } else if (cut) {
      waitingSince ??= Date.now();
      socket.hurry();
    } else if (behind && !waitingSince) resync();
  }

  function reload() {
    leavingSince = Date.now();
    location.reload();
  }

  function attend() {
    attendedAt = Date.now();
    // The visitor called the navigation off, but the kernel has ended already.
    if (since(leavingSince) > RELOAD_PATIENCE) reload();
  }

  function wake() {
    if (document.hidden) return;
    attendedAt = Date.now();
    waitingSince = undefined;
    ask({ type: "ping" });
    check();
  }

  // Both sides count inputs, so that the visitor can be told if one was lost on the way.
  function countInput(event, selector) {
    if (page.offline || !event.target.closest?.(selector)) return;
    setTimeout(() => ask({ type: "ping", inputs: ++inputs }));
  }

  model.on("msg:custom", onAnswer);
  setInterval(check, WATCH_INTERVAL);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, attend, true);
  const controls = { pointerup: ".sg-stage", keydown: ".sg-stage", click: "button[data-action]", change: ".sg-panel", submit: ".sg-panel" };
  for (const [type, selector] of Object.entries(controls)) addEventListener(type, (event) => countInput(event, selector), true);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  // A frame that names a gradient whose making was missed stops ipycanvas for good.
  addEventListener("unhandledrejection", ({ reason }) => behind && /model not found/.test(reason?.message) && reload());
  addEventListener("popstate", reload);
  addEventListener("pageshow", (event) => event.persisted && reload());
  // The kernel ends now, though the next page may take a while. That is no reason to reload.
  addEventListener("beforeunload", () => ([leavingSince, page.offline] = [Date.now(), "true"]));
  // A page that cannot hear would not learn its game's address, so no game starts on it.
  page.offline = "true";
  ask({ type: "ping" });
}

// Every view of a page gets every message.
const handled = new WeakSet();

function render({ model, el }) {
  el.hidden = true;
  const served = document.body.dataset.voila !== undefined;
  const view = randomHex();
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
    synced: () => dispatchEvent(new Event("sg-resync")),
  };
  model.on("msg:custom", (message, buffers) => {
    if (handled.has(message) || (message.view ?? view) !== view) return;
    handled.add(message);
    handlers[message.type]?.(message, buffers);
  });
  const greet = () =>
    model.send({
      type: "hello",
      secret: kept("sg-visitor") ?? kept("sg-visitor", randomHex()),
      language: kept("sg-language") ?? navigator.language.slice(0, 2),
      address: served ? location.href : "",
    });
  if (served) watchConnection(model, greet);
  greet();
  return served ? undefined : joinNotebook(model, el, view);
}

// A notebook may show a page several times, even in several windows, and reports a lost
// connection itself. Returns what to do when the view is removed.
function joinNotebook(model, el, view) {
  const listening = new AbortController();
  function send(message) {
    try {
      model.send(message);
    } catch {
      // The page has outlived its kernel.
    }
  }
  // A notebook is not ours to reload, so messages are led past anywidget's broken handler.
  function cure(widget) {
    const plainWidget = Object.getPrototypeOf(Object.getPrototypeOf(widget));
    widget.comm?.on_msg(plainWidget._handle_comm_msg.bind(widget));
    setTimeout(() => send({ type: "resync" }), REPAINT_DELAY);
  }
  function claim({ target }) {
    if (!el.closest(".sg-app")?.contains(target)) return;
    findDeafWidgets(model, cure);
    send({ type: "use", view });
  }
  findDeafWidgets(model, cure);
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, claim, { capture: true, signal: listening.signal });
  const socket = jupyterSocket(model, { onCut() {}, onBack: () => send({ type: "resync" }) });
  return () => {
    listening.abort();
    socket.forget();
  };
}

export default { render };
