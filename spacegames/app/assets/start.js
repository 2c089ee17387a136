// The start screen lies over the board, and keeps clear of whatever can be tapped there.
const GAP = 8;

function render({ el }) {
  let stage;
  const sizes = new ResizeObserver(arrange);
  const hits = new MutationObserver(arrange);

  // Moves the board as little as it can, so that `wanted` lies within `free`.
  function bring(wanted, free, board) {
    const scale = Math.min(1, (free.right - free.left) / (wanted.right - wanted.left), (free.bottom - free.top) / (wanted.bottom - wanted.top));
    const shift = (from, to, size) => {
      const at = (edge) => board[from] + (wanted[edge] - board[from]) * scale;
      return Math.min(Math.max((board[size] * (1 - scale)) / 2, free[from] - at(from)), free[to] - at(to));
    };
    Object.assign(stage.style, { transformOrigin: "0 0", transform: `translate(${shift("left", "right", "width")}px, ${shift("top", "bottom", "height")}px) scale(${Math.max(scale, 0.1)})` });
  }

  function arrange() {
    if (!el.isConnected) return;
    stage.style.transform = "";
    const room = el.parentElement.getBoundingClientRect();
    const board = stage.getBoundingClientRect();
    const free = { left: room.left, top: room.top, right: room.right, bottom: room.bottom };
    if (room.width > room.height) {
      el.dataset.side = "right";
      return bring(board, { ...free, right: el.getBoundingClientRect().left - GAP }, board);
    }
    const boxes = [...stage.querySelectorAll('button[tabindex="0"]')].map((hit) => hit.getBoundingClientRect());
    const edge = (name, pick) => pick(...boxes.map((box) => box[name]));
    const wanted = { left: edge("left", Math.min), top: edge("top", Math.min), right: edge("right", Math.max), bottom: edge("bottom", Math.max) };
    // Once in use, the card stays on its side.
    if (!el.dataset.used || el.dataset.side === "right") el.dataset.side = boxes.length && wanted.top > (room.top + room.bottom) / 2 ? "top" : "bottom";
    if (!boxes.length || el.dataset.used) return;
    const card = el.getBoundingClientRect();
    bring(wanted, el.dataset.side === "top" ? { ...free, top: card.bottom + GAP } : { ...free, bottom: card.top - GAP }, board);
  }

  // Whoever uses the card needs its room more than the board's.
  el.addEventListener("click", () => (el.dataset.used = "true"));
  queueMicrotask(() => {
    stage = el.closest(".sg-main").querySelector(".sg-stage");
    for (const node of [el, el.parentElement, stage]) sizes.observe(node);
    hits.observe(stage, { subtree: true, childList: true });
    arrange();
  });
  return () => {
    sizes.disconnect();
    hits.disconnect();
    if (stage) stage.style.transform = "";
  };
}

export default { render };
