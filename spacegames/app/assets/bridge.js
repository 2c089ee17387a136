// What only the browser knows or can do: its address, its visitor, toasts, dialogs and downloads.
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
  // A complaint is answered by trying again, or by going elsewhere.
  if (kind !== "news") for (const type of ["submit", "sg-open"]) addEventListener(type, node.onclick, { capture: true, once: true });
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

// An open sheet has an entry of its own in the history, so that Back closes it. `beneath` is the
// address of the entry before, for as long as the sheet's entry is the current one.
let beneath;

function catchBack() {
  if (!beneath) history.pushState({ beneath: (beneath = location.href) }, "");
}

// Links, Back and Forward change the page within the session, and the address follows the page.
function followAddress(model) {
  let pushes = model.get("pushes");
  beneath = history.state?.beneath;
  const open = (address, push) => {
    dispatchEvent(new Event("sg-open"));
    model.send({ type: "open", address, push });
  };
  const folder = ({ origin, pathname }) => origin + pathname.replace(/[^/]*$/, "");

  function showAddress() {
    const isNew = model.get("pushes") > pushes;
    pushes = model.get("pushes");
    const method = isNew && !beneath ? "pushState" : "replaceState";
    if (isNew) beneath = undefined;
    history[method](beneath ? { beneath } : null, "", model.get("address"));
  }

  model.on("change:address", showAddress);
  model.on("change:pushes", showAddress);
  model.on("change:title", () => (document.title = model.get("title")));
  model.on("change:language", () => (document.documentElement.lang = model.get("language")));
  addEventListener("popstate", () => {
    document.querySelector(".sg-dialog")?.close();
    const leavesSheet = beneath === location.href;
    beneath = history.state?.beneath;
    if (!leavesSheet) return open(location.href, false);
    showAddress();
    // Nobody objects if the sheet was closed by hand, and then Back means the page before.
    if (dispatchEvent(new Event("sg-back", { cancelable: true }))) history.back();
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || link.target || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!/\.(ipynb|html)$/.test(link.pathname) || folder(link) !== folder(location)) return;
    event.preventDefault();
    link.closest("dialog")?.close();
    open(link.href, true);
  });
}

// Every view of a page gets every message.
const handled = new WeakSet();

function render({ model, el, host }) {
  el.hidden = true;
  const view = randomHex();
  const handlers = {
    toast,
    dialog,
    download,
    leave: ({ address }) => host.served && location.assign(address),
    scroll: () => el.closest(".sg-app")?.scrollIntoView({ block: "start" }),
    language: ({ code }) => kept("sg-language", code),
    synced: () => dispatchEvent(new Event("sg-resync")),
  };
  model.on("message", (message, buffers) => {
    if (handled.has(message) || (message.view ?? view) !== view) return;
    handled.add(message);
    handlers[message.type]?.(message, buffers);
  });
  const greet = () =>
    model.send({
      type: "hello",
      secret: kept("sg-visitor") ?? kept("sg-visitor", randomHex()),
      language: kept("sg-language") ?? navigator.language.slice(0, 2),
      zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      address: host.served ? location.href : "",
    });
  if (host.served) followAddress(model);
  const disconnect = host.connect({ model, el, view, greet });
  greet();
  return disconnect;
}

export default { render, toast, catchBack, cookie, floating, kept, randomHex };
