// Carries the nodes of app/ through one widget. ipycanvas's own views show the boards.
function render({ model, el }) {
  const { cureDeafness, joinNotebook, watchConnection } = scripts.connection;
  const manager = model.widget_manager;
  const host = {
    served: document.body.dataset.voila !== undefined,
    listen: (receive) => model.on("msg:custom", receive),
    send(envelope, buffers) {
      try {
        model.send(envelope, undefined, buffers);
      } catch {
        // The page has outlived its kernel.
      }
    },
    async canvas(id) {
      const view = await manager.create_view(await manager.get_model(id));
      return view.el;
    },
    connect: (bridge) => (host.served ? watchConnection : joinNotebook)(manager, bridge),
  };
  cureDeafness(manager, () => host.send({}));
  return scripts.mirror.mount(el, scripts, host);
}

export default { render };
