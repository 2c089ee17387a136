// The page's latest tap. While it is recent, another on the same spot is half of a double tap.
// Controls that appear on that spot are deaf meanwhile. Boards ask `covers` for theirs.
function watchTaps() {
  const DOUBLE_TAP_MS = 500;
  const REACH = 24;
  const OFFSETS = [-1, -0.5, 0, 0.5, 1].map((part) => part * REACH);
  const CONTROLS = "button, a[href], summary, label, [type=checkbox], [type=radio]";
  // These act once however they are tapped. Others, such as Undo, may be tapped again at once.
  const ONCE = "a[href], [type=submit], [data-style=primary], [data-sheet], [data-once]";
  let down, timer, isSecond, clicked, hasChanged;
  // Looking what lies under the finger is too slow to do in every frame.
  const isBesideBoard = (node) => !node?.closest?.(".sg-surface");
  const changes = new MutationObserver((records) => (hasChanged ||= records.some(({ target }) => isBesideBoard(target))));
  const isMoving = () => document.getAnimations().some(({ effect }) => isBesideBoard(effect?.target));

  const around = ({ clientX, clientY }) =>
    OFFSETS.flatMap((dx) => OFFSETS.map((dy) => ({ clientX: clientX + dx, clientY: clientY + dy })));
  const isNear = (one, other) => Math.max(Math.abs(one.clientX - other.clientX), Math.abs(one.clientY - other.clientY)) <= REACH;
  // A redraw replaces a button by its twin, which is still the same button to the player.
  const likeness = (node) => (node.matches("dialog") ? "dialog" : [node.tagName, node.dataset.action, node.ariaLabel, node.textContent].join());

  const controlsAt = (spots) =>
    spots.flatMap(({ clientX, clientY }) => {
      const node = document.elementFromPoint(clientX, clientY);
      return node?.closest(".sg-app") ? [node.closest(CONTROLS), node.closest("dialog")].filter(Boolean) : [];
    });

  function deafenNewcomers(tap) {
    if (tap !== taps.last || !taps.isRecent) return;
    const controls = hasChanged || isMoving() ? controlsAt(tap.spots) : [];
    hasChanged = false;
    for (const node of controls.filter((node) => !tap.known.has(likeness(node)))) {
      node.style.pointerEvents = "none";
      tap.deaf.add(node);
    }
    requestAnimationFrame(() => deafenNewcomers(tap));
  }

  // The tap is kept beyond its time, since a busy page may handle the second one late.
  function remember(tap, isRecent = Boolean(tap)) {
    for (const node of taps.last?.deaf ?? []) node.style.pointerEvents = "";
    Object.assign(taps, { last: tap, isRecent });
    clearTimeout(timer);
    changes.disconnect();
    if (isRecent) {
      hasChanged = true;
      changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      timer = setTimeout(remember, DOUBLE_TAP_MS, tap, false);
      requestAnimationFrame(() => deafenNewcomers(tap));
    }
    dispatchEvent(new Event("sg-last-tap"));
  }

  function onDown(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const isEcho = taps.covers(event) && taps.last.deaf.size;
    const spots = around(event);
    isSecond = event.pointerType === "touch" && taps.covers(event);
    down = isEcho ? undefined : { clientX: event.clientX, clientY: event.clientY, spots, known: new Set(controlsAt(spots).map(likeness)) };
  }

  function onUp(event) {
    if (!event.isPrimary) return;
    if (down) remember(isNear(down, event) ? { ...down, deaf: new Set(), until: event.timeStamp + DOUBLE_TAP_MS } : undefined);
    down = undefined;
  }

  function onClick(event) {
    const control = event.target.closest?.(`.sg-app :is(${ONCE})`);
    const isRepeat = control && likeness(control) === clicked && (event.detail > 1 || (event.detail && isSecond));
    clicked = control && likeness(control);
    if (!isRepeat) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const taps = {
    last: undefined,
    isRecent: false,
    around,
    covers: (event) => Boolean(taps.last) && event.timeStamp < taps.last.until && isNear(taps.last, event),
    // An ignored tap does not prolong the wait, or steady tapping would never get through.
    ignore: () => (down = undefined),
  };
  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);
  addEventListener("click", onClick, true);
  addEventListener("scroll", () => (hasChanged = true), true);
  addEventListener("input", () => (clicked = undefined), true);
  return taps;
}

export default window.sgTaps ??= watchTaps();

