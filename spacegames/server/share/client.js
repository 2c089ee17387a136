// All that our page needs of Voila's 5 MB front end: a kernel's socket, and models for ipycanvas.
// site.py puts `scripts` (the app) and `makeIpycanvas` (ipycanvas's own bundle) before this.
const PROTOCOL = "v1.kernel.websocket.jupyter.org";
const REFERENCE = "IPY_MODEL_";
const RETRY_DELAY = 1000;

const { baseUrl, kernelId, widgetId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
const { randomHex } = scripts.bridge;
const session = randomHex();
const models = new Map();
let socket, watcher, controlId, isMounted;

// A message is a count, that many offsets, the channel, four JSON texts, and buffers.
function pack(type, content, { buffers = [], metadata = {} } = {}) {
  const header = { msg_id: randomHex(), msg_type: type, session, username: "", version: "5.3", date: new Date().toISOString() };
  const texts = ["shell", ...[header, {}, metadata, content].map((part) => JSON.stringify(part))];
  const parts = [...texts.map((text) => new TextEncoder().encode(text)), ...buffers.map((buffer) => new Uint8Array(buffer))];
  const offsets = [8 * (parts.length + 2)];
  for (const part of parts) offsets.push(offsets.at(-1) + part.length);
  const bytes = new Uint8Array(offsets.at(-1));
  [offsets.length, ...offsets].forEach((number, index) => new DataView(bytes.buffer).setUint32(8 * index, number, true));
  parts.forEach((part, index) => bytes.set(part, offsets[index]));
  return bytes;
}

function unpack(bytes) {
  const number = (index) => new DataView(bytes).getUint32(8 * index, true);
  const parts = Array.from({ length: number(0) - 1 }, (_, index) => bytes.slice(number(index + 1), number(index + 2)));
  const read = (index) => JSON.parse(new TextDecoder().decode(parts[index]));
  return { type: read(1).msg_type, content: read(4), buffers: parts.slice(5).map((part) => new DataView(part)) };
}

const post = (...message) => socket.readyState === WebSocket.OPEN && socket.send(pack(...message));

class Model {
  listeners = {};
  widget_manager = manager;

  initialize() {}

  get(name) {
    const value = this.state[name];
    return value?.startsWith?.(REFERENCE) ? models.get(value.slice(REFERENCE.length)) : value;
  }

  on(event, listener) {
    (this.listeners[event] ??= new Set()).add(listener);
  }

  off(event, listener) {
    this.listeners[event]?.delete(listener);
  }

  on_some_change(names, listener, context) {
    for (const name of names) this.on(`change:${name}`, listener.bind(context));
  }

  trigger(event, ...details) {
    this.listeners[event]?.forEach((listener) => listener(...details));
  }

  send(content, _callbacks, buffers) {
    post("comm_msg", { comm_id: this.id, data: { method: "custom", content } }, { buffers });
  }
}

const manager = {
  async get_model(id) {
    if (!models.has(id)) throw new Error("widget model not found");
    return models.get(id);
  },
  watchSocket(handlers) {
    watcher = handlers;
    return { hurry: connect };
  },
};

const ipycanvas = makeIpycanvas({
  WidgetModel: Model,
  DOMWidgetModel: Model,
  DOMWidgetView: class {},
  unpack_models: (reference) => manager.get_model(reference.slice(REFERENCE.length)),
});

function update(id, state) {
  const known = models.get(id);
  if (known) {
    const changed = Object.keys(state).filter((name) => known.state[name] !== state[name]);
    Object.assign(known.state, state);
    for (const name of changed) known.trigger(`change:${name}`);
  } else {
    const model = Object.assign(new (ipycanvas[state._model_name] ?? Model)(), { id, state });
    models.set(id, model);
    model.initialize();
  }
}

function receive({ type, content: { comm_id: id, data, execution_state: state }, buffers }) {
  if (state === "dead") socket.close();
  else if (controlId) {
    // Until the widgets are restored, a message may name one whose making was missed.
    if (id !== controlId) return;
    for (const known of models.keys()) if (!data.states[known]) models.delete(known);
    for (const [found, widget] of Object.entries(data.states)) update(found, widget.state);
    post("comm_close", { comm_id: controlId, data: {} });
    controlId = undefined;
    watcher?.onBack();
  } else if (type === "comm_open" || (data?.method === "update" && models.has(id))) update(id, data.state);
  else if (type === "comm_close") models.delete(id);
  else if (data?.method === "custom") models.get(id)?.trigger("msg:custom", data.content, buffers);
}

function onOpen() {
  if (isMounted) {
    controlId = randomHex();
    post("comm_open", { comm_id: controlId, target_name: "jupyter.widget.control", data: {} }, { metadata: { version: "1.0.0" } });
    post("comm_msg", { comm_id: controlId, data: { method: "request_states" } });
  } else {
    isMounted = true;
    update(widgetId, {});
    scripts.host.render({ model: models.get(widgetId), el: document.querySelector("main") });
  }
}

function connect() {
  if (socket?.readyState < WebSocket.CLOSING) return;
  const address = `${location.origin.replace("http", "ws")}${baseUrl}api/kernels/${kernelId}/channels?session_id=${session}`;
  const own = (socket = new WebSocket(address, PROTOCOL));
  own.binaryType = "arraybuffer";
  own.onopen = onOpen;
  own.onmessage = ({ data }) => receive(unpack(data));
  // Once the page is up, connection.js knows best when to try again.
  own.onclose = () => own === socket && (watcher ? watcher.onCut() : setTimeout(connect, RETRY_DELAY));
}

connect();
