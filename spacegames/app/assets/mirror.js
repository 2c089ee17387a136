// The browser's copy of the nodes in app/mirror.py. A node's script is `{ render({ model, el, host }) }`,
// and may return what to do when the node goes. `model` has `get`, `on` and `send`.
const ASK_AGAIN = 1000;

function mount(container, scripts, host) {
  const views = new Map();
  let root, expected, askedAt;

  function askForAll() {
    expected = undefined;
    if (performance.now() - askedAt < ASK_AGAIN) return;
    askedAt = performance.now();
    host.send({});
  }

  function create(id) {
    const [state, listeners] = [{}, {}];
    const model = {
      get: (name) => state[name],
      on: (event, listener) => (listeners[event] ??= []).push(listener),
      send: (message, buffers) => host.send({ node: Number(id), message }, buffers),
    };
    const emit = (event, ...details) => listeners[event]?.forEach((listener) => safely(listener, ...details));
    return { el: document.createElement("div"), state, model, emit, isNew: true };
  }

  // One script's fault must not leave the rest of the page behind.
  function safely(action, ...details) {
    try {
      return action(...details);
    } catch (problem) {
      reportError(problem);
    }
  }

  function change(view, changes) {
    const { el, state } = view;
    const changed = Object.keys(changes).filter((name) => JSON.stringify(state[name]) !== JSON.stringify(changes[name]));
    if (changed.includes("classes")) {
      el.classList.remove(...(state.classes ?? []));
      el.classList.add(...changes.classes);
    }
    Object.assign(state, changes);
    return changed;
  }

  // Only what is out of place is moved, since moving an element takes its focus away.
  function arrange({ el, state }) {
    const wanted = state.children.map((id) => views.get(String(id)).el);
    const present = () => [...el.children].filter((child) => child.dataset.node);
    for (const child of present()) if (!wanted.includes(child)) child.remove();
    wanted.forEach((child, index) => present()[index] === child || el.insertBefore(child, present()[index] ?? null));
  }

  function receive(update, buffers) {
    const isWhole = update.root !== null;
    if (!isWhole && update.number !== expected) return askForAll();
    const hasMissed = root && update.number !== expected;
    [expected, askedAt] = [update.number + 1, undefined];
    const changed = Object.entries(update.nodes).map(([id, changes]) => {
      if (!views.has(id)) views.set(id, create(id)).get(id).el.dataset.node = id;
      return [views.get(id), change(views.get(id), changes)];
    });
    for (const [view, names] of changed) if (names.includes("children")) arrange(view);
    if (!root) container.append((root = views.get(String(update.root)).el));
    for (const [id, view] of views) if (!root.contains(view.el) && views.delete(id)) safely(() => view.leave?.());
    for (const [view, names] of changed) {
      const { el, model, state, isNew } = view;
      view.isNew = false;
      if (!isNew) names.forEach((name) => view.emit(`change:${name}`));
      else if (state.script) view.leave = safely(scripts[state.script].render, { model, el, host });
    }
    const unread = [...buffers];
    for (const [id, message, count] of update.messages) {
      const own = unread.splice(0, count);
      views.get(String(id))?.emit("message", message, own);
    }
    if (hasMissed) dispatchEvent(new Event("sg-resync"));
  }

  host.listen(receive);
  askForAll();
  return () => views.forEach((view) => view.leave?.());
}

export default { mount };
