// Carries the nodes of app/ through one widget. ipycanvas paints the boards' sprites.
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
    async canvas(id, listener) {
      const sheet = await manager.get_model(id);
      const painter = sheet.get("_canvas_manager");
      // ipycanvas has queued the message's commands by now, and one fault would end its queue.
      const onSheet = ({ note }) => {
        painter.currentProcessing = painter.currentProcessing.then(() => listener(sheet.canvas, note)).catch(reportError);
      };
      painter.on("msg:custom", onSheet);
      return () => painter.off("msg:custom", onSheet);
    },
    connect: (bridge) => (host.served ? watchConnection : joinNotebook)(manager, bridge),
  };
  cureDeafness(manager, () => host.send({}));
  return scripts.mirror.mount(el, scripts, host);
}

export default { render };
