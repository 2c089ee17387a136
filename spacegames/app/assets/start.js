// The start screen lies over the board, or beside it where there is room for both.
const GAP = 8;
const SMALLEST_SCALE = 0.65;

function render({ el }) {
  let stage;
  const sizes = new ResizeObserver(arrange);
  const hits = new MutationObserver(arrange);
  const growth = new MutationObserver(showInvitation);
  let invitation;
  const buttons = () => [...stage.querySelectorAll("button[data-key]")];

  function reset() {
    stage.style.transform = "";
    for (const button of buttons()) delete button.dataset.aside;
  }

  function standBeside(room, card) {
    const [board, free] = [stage.getBoundingClientRect(), card.left - GAP - room.left];
    const scale = Math.min(1, free / board.width);
    const shift = room.left + free / 2 - (board.left + board.right) / 2;
    if (scale >= SMALLEST_SCALE) stage.style.transform = `translateX(${shift}px) scale(${scale})`;
  }

  // Scripts tap wherever a hit's button is, so those under the card line up along the top edge.
  function uncover(room, card) {
    const covered = buttons().filter((button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return right > card.left && left < card.right && bottom > card.top && top < card.bottom;
    });
    const board = stage.getBoundingClientRect();
    stage.style.setProperty("--sg-edge", `${room.top - board.top}px`);
    stage.style.setProperty("--sg-aside", covered.length);
    covered.forEach((button, index) => {
      button.dataset.aside = "";
      button.style.setProperty("--sg-place", index);
    });
  }

  function showInvitation() {
    const now = el.querySelector(".sg-share");
    if (!invitation) now?.scrollIntoView({ block: "nearest" });
    invitation = now;
  }

  function arrange() {
    if (!el.isConnected) return;
    reset();
    const [room, card] = [el.parentElement, el].map((node) => node.getBoundingClientRect());
    standBeside(room, card);
    uncover(room, card);
  }

  queueMicrotask(() => {
    stage = el.closest(".sg-main").querySelector(".sg-stage");
    for (const node of [el, el.parentElement, stage]) sizes.observe(node);
    // Whenever the hits change, each button's label is written anew.
    hits.observe(stage, { subtree: true, attributeFilter: ["aria-label"] });
    growth.observe(el, { subtree: true, childList: true });
    arrange();
  });
  return () => {
    for (const observer of [sizes, hits, growth]) observer.disconnect();
    if (stage) reset();
  };
}

export default { render };
