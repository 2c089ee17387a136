// HTML written by the kernel, whose buttons and forms answer to the kernel.
function render({ model, el }) {
  el.classList.add("sg-panel");
  // In JupyterLab, plain letters would otherwise add and delete cells.
  el.addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || event.stopPropagation());

  const identity = (node) => node.name || `${node.dataset.action}:${node.dataset.value}`;

  function update() {
    const focused = el.contains(document.activeElement) ? document.activeElement : undefined;
    const folded = new Map([...el.querySelectorAll("details[data-id]")].map((node) => [node.dataset.id, node.open]));
    el.innerHTML = model.get("html");
    el.hidden = !model.get("html");
    for (const node of el.querySelectorAll("details[data-id]")) node.open = folded.get(node.dataset.id) ?? node.open;
    for (const node of el.querySelectorAll("[data-scroll-end]")) node.scrollTop = node.scrollHeight;
    for (const node of el.querySelectorAll("time[datetime]")) {
      node.textContent = new Date(node.dateTime).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
    }
    if (!focused) return;
    const twin = [...el.querySelectorAll("button, input, select, textarea")].find((node) => identity(node) === identity(focused));
    if (twin && twin.type === "text" && focused.value !== focused.defaultValue) twin.value = focused.value;
    twin?.focus({ preventScroll: true });
  }

  function valuesOf(form) {
    const values = {};
    for (const field of form?.elements ?? []) {
      if (!field.name || field.type === "file" || (field.type === "radio" && !field.checked)) continue;
      values[field.name] = field.type === "checkbox" ? (field.checked ? "on" : "") : field.value;
    }
    return values;
  }

  async function send(node, action) {
    const form = node.closest("form");
    const message = { action, value: node.dataset.value ?? node.value ?? "", values: valuesOf(form) };
    if (node.type === "checkbox" && !node.dataset.value) message.value = node.checked ? "on" : "";
    if (node.type !== "file") return model.send(message);
    const [file] = node.files;
    if (!file) return;
    // One byte past the limit lets the kernel refuse it; a huge message would vanish instead.
    const data = await file.slice(0, Number(node.dataset.limit) + 1).arrayBuffer();
    node.value = "";
    model.send({ ...message, filename: file.name }, undefined, [data]);
  }

  el.addEventListener("click", (event) => {
    const button = event.target.closest("button[data-action]");
    if (!button) return;
    event.preventDefault();
    if (!button.dataset.confirm || confirm(button.dataset.confirm)) send(button, button.dataset.action);
  });
  el.addEventListener("change", (event) => {
    const action = event.target.dataset.action ?? event.target.closest("form")?.dataset.change;
    if (action) send(event.target, action);
  });
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target.dataset.submit) send(event.target, event.target.dataset.submit);
    for (const field of event.target.querySelectorAll("[data-clear]")) field.value = "";
  });
  model.on("change:html", update);
  update();
}

export default { render };
