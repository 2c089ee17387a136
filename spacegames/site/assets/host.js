// Carries the nodes of app/ to and from the worker in which Python runs.
function start() {
  const { config, make, button, show, say, flash, curtain } = scripts.notices;
  const folder = new URL("./", location);
  const storage = `spacegames ${folder.pathname}`;
  const sheets = new Map();
  let [receive, isRunning, kept] = [undefined, false, undefined];

  if (location.pathname.endsWith("/")) history.replaceState(null, "", `index.html${location.search}`);
  const leaveStill = scripts.still.enter();
  const bar = make("progress");
  show("pill", say("starting"), bar);

  const worker = new Worker(config.worker, { type: "module" });
  const parts = Object.fromEntries(Object.entries(config.parts).map(([name, [path, size]]) => [name, { url: new URL(path, folder).href, size }]));
  worker.postMessage({ parts, storage, lock: config.lock });

  const isUnsaved = () => ["full", "refused"].includes(kept);
  const backup = (style) => button("backup", () => worker.postMessage({ type: "backup" }), style);

  function giveWay() {
    worker.postMessage({ type: "stop" });
    curtain(isUnsaved() ? "elsewhere_unsaved" : "elsewhere", "here", isUnsaved() && backup("plain"));
  }

  function fail(name, reason) {
    console.error(reason);
    curtain(name, "retry");
  }

  const handlers = {
    progress: ({ share }) => (share < 1 ? (bar.value = share) : bar.removeAttribute("value")),
    failed: ({ reason }) => fail(/CompileError|ReferenceError|SyntaxError/.test(reason) ? "too_old" : "failed", reason),
    crashed: ({ reason }) => fail("crashed", reason),
    fetching: ({ isOn }) => isRunning && (isOn ? show("pill", say("fetching"), make("progress")) : document.querySelector(".sg-site-pill:has(progress)")?.remove()),
    storage({ state }) {
      if (state === "elsewhere") return giveWay();
      if (state === kept) return;
      if (state === "saved") isUnsaved() ? flash("saved") : scripts.offline.askToPersist();
      kept = state;
      show("banner", ...(isUnsaved() ? [say(state), backup()] : []));
    },
    show: ({ messages }) => messages.forEach(handle),
    update({ text, buffers }) {
      receive(JSON.parse(text), buffers);
      if (isRunning || !document.querySelector("main .sg-page")) return;
      isRunning = true;
      leaveStill();
      show("pill");
      scripts.offline.prepare(() => worker.postMessage({ type: "cached" }));
    },
    sheet({ text }) {
      const [id, size, calls, note] = JSON.parse(text);
      const { canvas, listener } = sheets.get(id) ?? {};
      if (!canvas) return;
      scripts.sheet.paint(canvas, size, calls);
      listener(canvas, note);
    },
  };
  const handle = (message) => handlers[message.type](message);
  worker.onmessage = ({ data }) => handle(data);
  worker.onerror = ({ message }) => fail(isRunning ? "crashed" : "failed", message);

  // The newest tab plays. Should this news be missed, the storage still refuses the older one.
  const tabs = new BroadcastChannel(storage);
  tabs.onmessage = giveWay;
  tabs.postMessage("opened");
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());

  scripts.mirror.mount(document.querySelector("main"), scripts, {
    served: true,
    listen: (listener) => (receive = listener),
    send: (envelope, buffers = []) => worker.postMessage({ type: "input", text: JSON.stringify(envelope), buffers }),
    async canvas(id, listener) {
      sheets.set(id, { canvas: document.createElement("canvas"), listener });
      return () => sheets.delete(id);
    },
    connect() {},
  });
}

export default { start };
