// Reports the page's width.
function render({ model, el }) {
  const observer = new ResizeObserver(() => model.send({ width: el.offsetWidth }));
  observer.observe(el);
  return () => observer.disconnect();
}

export default { render };
