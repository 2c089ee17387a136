// A real button in `layer` for each of a board's hits, for the keyboard and screen readers.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function create(layer, hits, press) {
  const buttons = new Map();

  function onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // In JupyterLab, plain letters would otherwise add and delete cells.
    event.stopPropagation();
    const shortcut = hits().findLast((hit) => hit.hotkeys?.includes(event.key));
    const own = event.target.dataset.key;
    if (own && (event.key === "Enter" || event.key === " ")) press(own);
    else if (shortcut) {
      // Arrow keys then start from a piece that was picked by its letter.
      if (shortcut.drags) buttons.get(shortcut.key).focus({ preventScroll: true });
      press(shortcut.key);
    } else if (event.key === "Escape") press("");
    else if (event.key in ARROWS) moveFocus(event.target, ARROWS[event.key]);
    else return;
    event.preventDefault();
  }

  function moveFocus(from, [dx, dy]) {
    const reachable = [...layer.querySelectorAll("button:not([tabindex='-1'])")];
    if (!from.dataset.key) return reachable[0]?.focus();
    const centre = (node) => [node.offsetLeft + node.offsetWidth / 2, node.offsetTop + node.offsetHeight / 2];
    const [x, y] = centre(from);
    const costs = reachable.map((button) => {
      const [bx, by] = centre(button);
      const ahead = (bx - x) * dx + (by - y) * dy;
      return ahead > 2 ? ahead + 2.5 * Math.abs((bx - x) * dy + (by - y) * dx) : Infinity;
    });
    const best = Math.min(...costs);
    if (best < Infinity) reachable[costs.indexOf(best)].focus();
  }

  function update({ width, height }) {
    const focused = layer.contains(document.activeElement) ? document.activeElement : undefined;
    const keys = new Set(hits().map((hit) => hit.key));
    for (const [key, button] of buttons) {
      if (!keys.has(key) && buttons.delete(key)) button.remove();
    }
    hits().forEach((hit, index) => {
      if (!buttons.has(hit.key)) {
        const created = document.createElement("button");
        created.dataset.key = hit.key;
        // Screen readers activate a button without any pointer or key event. Pointers reach only
        // those that are put aside, and the board has seen to them.
        created.onclick = (event) => (event.detail && "aside" in created.dataset) || press(hit.key);
        buttons.set(hit.key, created);
      }
      const button = buttons.get(hit.key);
      const [x, y, w, h] = hit.box;
      button.style.cssText = `left:${(x / width) * 100}%;top:${(y / height) * 100}%;width:${(w / width) * 100}%;height:${(h / height) * 100}%`;
      button.setAttribute("aria-label", hit.label);
      button.setAttribute("aria-hidden", Boolean(hit.quiet));
      button.tabIndex = hit.quiet ? -1 : 0;
      if (layer.children[index] !== button) layer.insertBefore(button, layer.children[index] ?? null);
    });
    if (focused && document.activeElement !== focused) (focused.isConnected ? focused : layer.closest(".sg-stage")).focus({ preventScroll: true });
  }

  return { onKeyDown, update };
}

export default { create };
