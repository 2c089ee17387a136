// HTML written by the kernel, whose buttons and forms answer to the kernel.
// New HTML is patched into the old, so the field in use keeps its caret and the phone its keyboard.
const CONTROLS = "button, input, select, textarea, summary, a";
const FIELDS = "input:not([type=file]), select, textarea";
const TYPING_DELAY = 250;

const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const isTyped = (field) => field.matches("input, textarea") && !isTick(field) && !["file", "range"].includes(field.type) && !field.readOnly;
const stateOf = (field) => (isTick(field) ? "checked" : "value");
const isOffline = () => document.documentElement.dataset.offline !== undefined;

// Only nodes of one identity stand in for each other: a pressed button never changes its meaning.
function identity(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  const { id, action, value, submit } = node.dataset;
  const choice = node.type === "radio" ? node.value : node.getAttribute("href");
  return [node.nodeName, node.type, node.getAttribute("name"), id, action, value, submit, choice].join("|");
}

function twinOf(node, oldRoot, newRoot) {
  const alike = (root) => [...root.querySelectorAll(node.localName)].filter((other) => identity(other) === identity(node));
  return alike(newRoot)[alike(oldRoot).indexOf(node)];
}

// Maps new nodes to the old ones that must stay: those in use, and all that holds them.
function pins(inUse, oldRoot, newRoot) {
  const pinned = new Map([[newRoot, oldRoot]]);
  for (let old of inUse) {
    let fresh = twinOf(old, oldRoot, newRoot);
    const [path, taken] = [[], new Set(pinned.values())];
    while (fresh && !pinned.has(fresh) && !taken.has(old) && identity(fresh) === identity(old)) {
      path.push([fresh, old]);
      [fresh, old] = [fresh.parentNode, old.parentNode];
    }
    if (pinned.get(fresh) === old) for (const pair of path) pinned.set(...pair);
  }
  return pinned;
}

function patchChildren(old, fresh, pinned, isHeld) {
  const reserved = new Set([...fresh.childNodes].map((child) => pinned.get(child)));
  const spare = new Map();
  for (const child of [...old.childNodes].reverse()) {
    if (reserved.has(child)) continue;
    const key = identity(child);
    (spare.get(key) ?? spare.set(key, []).get(key)).push(child);
  }
  const wanted = [...fresh.childNodes].map((child) => {
    const kept = pinned.get(child) ?? spare.get(identity(child))?.pop();
    if (kept) patch(kept, child, pinned, isHeld);
    return kept ?? child;
  });
  for (const child of [...spare.values()].flat()) child.remove();
  // Moving a node would take its focus away, so the others move around it.
  const anchor = wanted.find((child) => child.contains(document.activeElement)) ?? wanted.find((child) => reserved.has(child));
  let next = old.firstChild;
  for (const child of wanted) {
    if (child === next || child === anchor) next = child.nextSibling;
    else old.insertBefore(child, next);
  }
}

function patch(old, fresh, pinned, isHeld) {
  if (!(old instanceof Element)) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const state = old.matches(FIELDS) && stateOf(old);
  const held = state && isHeld(old, fresh);
  const shown = state && (held ? old : fresh)[state];
  const users = held && shown !== fresh[state] ? state : old.matches("details[data-id]") && "open";
  for (const { name } of [...old.attributes]) if (name !== users && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const attribute of fresh.attributes) {
    if (attribute.name !== users && old.getAttribute(attribute.name) !== attribute.value) old.setAttributeNode(attribute.cloneNode());
  }
  patchChildren(old, fresh, pinned, isHeld);
  if (state && old[state] !== shown) old[state] = shown;
}

function parse(html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const node of content.querySelectorAll("time[datetime]")) {
    node.textContent = new Date(node.dateTime).toLocaleString(document.documentElement.lang || undefined, { dateStyle: "medium", timeStyle: "short" });
  }
  return content;
}

function valuesOf(form) {
  const values = {};
  for (const field of form?.elements ?? []) {
    if (!field.name || field.type === "file" || (field.type === "radio" && !field.checked)) continue;
    values[field.name] = field.type === "checkbox" ? (field.checked ? "on" : "") : field.value;
  }
  return values;
}

// While the connection is down, a press flashes red and does nothing.
function refuses(node) {
  if (!isOffline()) return false;
  const ring = (colour) => ({ boxShadow: `0 0 0 4px ${colour}` });
  (node.closest("label") ?? node).animate([ring("#ff6b6b"), ring("#ff6b6b"), ring("transparent")], { duration: 900, id: "refused" });
  return true;
}

function render({ model, el, host }) {
  el.classList.add("sg-panel");
  // In JupyterLab, plain letters would otherwise add and delete cells.
  el.addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || event.stopPropagation());

  // For each edited field: the number of the message that told the kernel, and what it said.
  const edits = new WeakMap();
  const UNSENT = Infinity;
  const typedOffline = new Set();
  let sent = 0;
  let pressed;
  let behind;

  // Whether the field knows better than this HTML does.
  function isHeld(field, fresh) {
    const { number = 0, said } = edits.get(field) ?? {};
    if (isTyped(field) && field === document.activeElement) {
      if (fresh.value !== field.defaultValue) behind = field;
      return true;
    }
    if (number !== UNSENT) return number > model.get("heard");
    const isReplaced = isTyped(field) && ![field.defaultValue, said].some((known) => known?.trim() === fresh.value.trim());
    if (isReplaced) edits.delete(field);
    return !isReplaced;
  }

  function update() {
    const fresh = parse(model.get("html"));
    const focused = el.contains(document.activeElement) ? document.activeElement : undefined;
    const twin = focused && twinOf(focused, el, fresh);
    const edited = [...el.querySelectorAll(FIELDS)].filter((field) => edits.has(field));
    const inUse = [focused, pressed, ...edited, ...el.querySelectorAll("details[data-id]")];
    patchChildren(el, fresh, pins(inUse.filter((node) => node && node !== el && el.contains(node)), el, fresh), isHeld);
    el.hidden = !model.get("html");
    if (!twin?.isConnected) return;
    // The new HTML nests it differently, so it could not stay.
    twin.focus({ preventScroll: true });
    if (!isTyped(twin)) return;
    twin.value = focused.value;
    if (focused.selectionStart !== null) twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }

  async function send(node, action) {
    const form = node.closest("form");
    const number = (sent = Math.max(sent, model.get("heard")) + 1);
    for (const field of form?.elements ?? [node]) if (edits.has(field)) edits.set(field, { number, said: field.value });
    const message = { action, number, value: node.dataset.value ?? node.value ?? "", values: valuesOf(form) };
    if (node.type === "checkbox" && !node.dataset.value) message.value = node.checked ? "on" : "";
    if (node.type !== "file") return model.send(message);
    const [file] = node.files;
    if (!file) return;
    // One byte past the limit lets the kernel refuse it; a huge message would vanish instead.
    const data = await file.slice(0, Number(node.dataset.limit) + 1).arrayBuffer();
    node.value = "";
    model.send({ ...message, filename: file.name }, [data]);
  }

  const changeAction = (field) => field.dataset.action ?? field.closest("form")?.dataset.change;

  // Words in a live form reach the kernel as they are typed.
  let typing;
  function sendTyping() {
    const field = typing;
    typing = undefined;
    if (!field?.isConnected || edits.get(field)?.number !== UNSENT) return;
    if (isOffline()) typedOffline.add(field);
    else send(field, changeAction(field));
  }

  // A page that is left takes its kernel along, so the tab keeps the words not yet heard.
  const liveFields = () => [...el.querySelectorAll("form[data-live] [name]")].filter(isTyped);
  const shelfOf = (field) => `sg-typed ${field.name} ${location.href}`;
  function shelveTyping() {
    for (const field of liveFields()) if (edits.get(field)?.number > model.get("heard")) sessionStorage.setItem(shelfOf(field), field.value);
  }
  function resumeTyping() {
    for (const field of liveFields()) {
      const words = sessionStorage.getItem(shelfOf(field));
      if (words === null) continue;
      sessionStorage.removeItem(shelfOf(field));
      field.value = words;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }
  const listening = new AbortController();
  if (host.served) addEventListener("pagehide", shelveTyping, { signal: listening.signal });

  el.addEventListener("pointerdown", (event) => (pressed = event.target.closest(CONTROLS)));
  el.addEventListener("input", ({ target }) => {
    const group = target.type === "radio" ? [...el.querySelectorAll("input")].filter(({ name }) => name === target.name) : [target];
    for (const field of group) edits.set(field, { ...edits.get(field), number: UNSENT });
    if (target.type === "range" && !isOffline() && model.get("heard") >= sent) send(target, changeAction(target));
    if (!isTyped(target) || !target.closest("form[data-live]")) return;
    if (!typing) setTimeout(sendTyping, TYPING_DELAY);
    typing = target;
  });
  el.addEventListener("focusout", ({ target }) => {
    if (target !== behind) return;
    behind = undefined;
    setTimeout(update);
  });
  el.addEventListener("click", (event) => {
    const { target } = event;
    if (target.matches("input") && !isTyped(target) && changeAction(target) && refuses(target)) return event.preventDefault();
    const button = target.closest("button[data-action]");
    if (!button) return;
    event.preventDefault();
    if (refuses(button)) return;
    if (!button.dataset.confirm || confirm(button.dataset.confirm)) send(button, button.dataset.action);
  });
  el.addEventListener("change", ({ target }) => {
    const action = changeAction(target);
    if (!action) return;
    if (!refuses(target)) return send(target, action);
    if (isTyped(target)) return typedOffline.add(target);
    edits.delete(target);
    if (target.type === "file") target.value = "";
    update();
  });
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    if (refuses(event.submitter ?? event.target)) return;
    if (event.target.dataset.submit) send(event.target, event.target.dataset.submit);
    for (const field of event.target.querySelectorAll("[data-clear]")) field.value = "";
  });
  // Words typed meanwhile are still on the screen, so the kernel must learn of them.
  const connection = new MutationObserver(() => {
    if (isOffline()) return;
    for (const field of typedOffline) if (field.isConnected) send(field, changeAction(field));
    typedOffline.clear();
  });
  connection.observe(document.documentElement, { attributeFilter: ["data-offline"] });
  model.on("change:html", update);
  update();
  if (host.served) resumeTyping();
  return () => {
    connection.disconnect();
    listening.abort();
  };
}

export default { render };
