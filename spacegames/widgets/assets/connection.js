// A kernel's connection: noticing that it is lost, and catching up.
const WATCH_INTERVAL = 2000;
const QUIET_INTERVAL = 20000;
const PONG_PATIENCE = 8000;
const RELOAD_PATIENCE = 20000;
const REPAINT_DELAY = 100;
const ATTENTION_SPAN = 10 * 60 * 1000;
const { cookie, floating, randomHex } = scripts.bridge;

// Jupyter's socket reconnects by itself, and then fetches the widgets that were made meanwhile.
function jupyterSocket(manager, { onCut, onBack }) {
  if (manager?.watchSocket) return manager.watchSocket({ onCut, onBack });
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
// Its messages are then led past anywidget's broken handler.
function cureDeafness(manager, onCured) {
  for (const pending of Object.values(manager._models ?? {})) {
    pending.then(async (widget) => {
      if (!widget.get("_anywidget_id")?.startsWith("spacegames.")) return;
      try {
        await widget._handle_comm_msg({ content: { data: { method: "probe" } } });
      } catch {
        const plainWidget = Object.getPrototypeOf(Object.getPrototypeOf(widget));
        widget.comm?.on_msg(plainWidget._handle_comm_msg.bind(widget));
        onCured();
      }
    }, () => {});
  }
}

// Ends Voila's kernel with the page. Returns a function that asks the server how the kernel is.
function voilaKernel() {
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  // Stock Voila ends the kernel on "beforeunload", which phones skip, and only with this cookie.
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
function watchConnection(manager, { model, greet }) {
  const kernelState = voilaKernel();
  const socket = jupyterSocket(manager, {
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
  let checkedAt = Date.now();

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
    if (since(waitingSince) > PONG_PATIENCE) showOffline();
    checkedAt = Date.now();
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

  model.on("message", onAnswer);
  // A page with nothing to worry about seldom troubles the server.
  const isWorried = () => page.offline || since(waitingSince) > WATCH_INTERVAL / 2;
  setInterval(() => (isWorried() || since(checkedAt) > QUIET_INTERVAL) && check(), WATCH_INTERVAL);
  addEventListener("offline", check);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, attend, true);
  const controls = { pointerup: ".sg-stage", keydown: ".sg-stage", click: "button[data-action], a[href]", change: ".sg-panel", submit: ".sg-panel" };
  for (const [type, selector] of Object.entries(controls)) addEventListener(type, (event) => countInput(event, selector), true);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  // A frame that names a gradient whose making was missed stops ipycanvas for good.
  addEventListener("unhandledrejection", ({ reason }) => behind && /model not found/.test(reason?.message) && reload());
  addEventListener("pageshow", (event) => event.persisted && reload());
  // The kernel ends now, though the next page may take a while. That is no reason to reload.
  addEventListener("beforeunload", () => ([leavingSince, page.offline] = [Date.now(), "true"]));
  // A page that cannot hear would not learn its game's address, so no game starts on it.
  page.offline = "true";
  ask({ type: "ping" });
}

// A notebook may show a page several times, even in several windows, and reports a lost
// connection itself. Returns what to do when the view is removed.
function joinNotebook(manager, { model, el, view }) {
  const listening = new AbortController();
  const claim = ({ target }) => el.closest(".sg-app")?.contains(target) && model.send({ type: "use", view });
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, claim, { capture: true, signal: listening.signal });
  const socket = jupyterSocket(manager, { onCut() {}, onBack: () => model.send({ type: "resync" }) });
  return () => {
    listening.abort();
    socket.forget();
  };
}

export default { cureDeafness, joinNotebook, watchConnection };
