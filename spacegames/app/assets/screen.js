// The frame of app/play_screen.py: its size, its shape, and which sheet is open.
const ROOMY = { width: 1150, height: 480 };
const NOTEBOOK = { least: 340, most: 720, margin: 28, inFrame: 600 };

function scrollerOf(node) {
  const parent = node.parentElement;
  if (!parent || parent === document.body) return undefined;
  // A cell's output may scroll too, but it is as high as we make it.
  const scrolls = /auto|scroll/.test(getComputedStyle(parent).overflowY) && !parent.closest(".jp-Cell");
  return scrolls ? parent : scrollerOf(parent);
}

function render({ model, el, host }) {
  const [main, bar, sheets] = el.children;
  const scrim = Object.assign(document.createElement("button"), { className: "sg-scrim", tabIndex: -1, ariaHidden: true });
  scrim.dataset.sheet = "";
  el.append(scrim);
  const fillsWindow = host.served && !model.get("inline");
  el.toggleAttribute("data-fills-window", fillsWindow);
  const head = main.querySelector(".sg-head");
  const listening = new AbortController();
  if (host.served) scripts.wake_lock.hold(listening.signal);
  const known = () => model.get("sheets");
  const sheetOf = (name) => sheets.querySelector(`:scope > .sg-sheet-${name}`);
  const read = Object.fromEntries(Object.entries(known()).map(([name, [, news]]) => [name, news]));
  let [chosen, isResting, opener] = ["", true, undefined];

  const isRoomy = () => el.dataset.shape === "roomy";
  const shown = () => [chosen, isRoomy() && isResting && model.get("resting")].find((name) => name in known()) ?? "";

  function update() {
    const name = shown();
    const isModal = Boolean(name) && !isRoomy();
    el.dataset.open = name;
    scrim.hidden = !isModal;
    main.inert = bar.inert = isModal;
    main.firstElementChild.inert = Boolean(model.get("covered"));
    for (const sheet of sheets.children) sheet.hidden = !name || sheet !== sheetOf(name);
    if (name) {
      read[name] = known()[name][1];
      Object.assign(sheetOf(name), { role: isModal ? "dialog" : "region", ariaModal: isModal || null, ariaLabel: known()[name][0], tabIndex: -1 });
    }
    for (const button of el.querySelectorAll(":is(.sg-bar, .sg-entries) [data-sheet]")) {
      const own = button.dataset.sheet;
      const unread = (known()[own]?.[1] ?? 0) - (read[own] ?? 0);
      button.ariaExpanded = own === name;
      button.ariaDescription = unread > 0 ? `+${unread}` : null;
      if (unread > 0) button.dataset.badge = Math.min(unread, 99);
      else delete button.dataset.badge;
    }
  }

  function open(name) {
    const hadFocus = sheets.contains(document.activeElement);
    if (name && !hadFocus) opener = document.activeElement;
    if (name && name === model.get("resting")) isResting = true;
    chosen = name;
    update();
    if (!name) return hadFocus && (opener?.isConnected ? opener : bar.querySelector("[data-sheet=menu]")).focus({ preventScroll: true });
    sheetOf(name)?.focus({ preventScroll: true });
    if (host.served && !isRoomy()) scripts.bridge.catchBack();
  }

  function dismiss() {
    if (shown() === model.get("resting") && isRoomy()) isResting = false;
    open("");
  }

  function fit() {
    if (!el.offsetWidth) return;
    if (!fillsWindow) {
      const scroller = scrollerOf(el);
      if (scroller) observer.observe(scroller);
      const visible = scroller?.clientHeight ?? (window === top ? innerHeight : NOTEBOOK.inFrame);
      el.style.height = `${Math.max(NOTEBOOK.least, Math.min(NOTEBOOK.most, visible - NOTEBOOK.margin))}px`;
    }
    const { offsetWidth: width, offsetHeight: height } = el;
    el.dataset.shape = width >= ROOMY.width && height >= ROOMY.height ? "roomy" : width > 1.15 * height ? "sideways" : "upright";
    const isCramped = el.toggleAttribute("data-cramped", height < (el.dataset.shape === "upright" ? 720 : 480));
    const home = el.querySelector(isCramped ? ".sg-sheet-menu > .sg-sheet-body" : ".sg-dock");
    if (head && head.parentElement !== home) home.prepend(head);
    update();
  }

  el.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-sheet]");
    if (!button) return;
    const name = button.dataset.sheet;
    if (name && name !== shown()) open(name);
    else dismiss();
  });
  el.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !chosen || event.target.closest(".sg-stage")) return;
    event.stopPropagation();
    open("");
  }, true);
  addEventListener("sg-back", (event) => {
    if (!chosen) return;
    event.preventDefault();
    open("");
  }, { signal: listening.signal });
  // Sizes may not change while observers are being told of them.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  observer.observe(el);
  // Panels that are rewritten in the same update come first.
  for (const name of ["sheets", "covered"]) model.on(`change:${name}`, () => queueMicrotask(update));
  model.on("change:wish", () => queueMicrotask(() => open(model.get("wish")[0])));
  chosen = model.get("wish")[0];
  fit();
  queueMicrotask(update);
  return () => {
    observer.disconnect();
    listening.abort();
  };
}

export default { render };
