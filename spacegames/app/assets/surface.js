// Input for a canvas: one pointer path for mouse and finger, and real buttons for the keyboard.
// `taps` comes from last_tap.js.
const DRAG_THRESHOLD = 8;
const MOVE_INTERVAL = 30;
const DENSITY_INTERVAL = 500;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// ipycanvas would swallow these, and with them scrolling and Tab.
const SWALLOWED = ["mousedown", "mouseup", "mousemove", "mouseout", "wheel", "touchmove", "touchend", "touchcancel"];

const isOffline = () => "offline" in document.documentElement.dataset;

const taps = scripts.last_tap;

function render({ model, el, host }) {
  el.classList.add("sg-surface");
  el.innerHTML = '<p class="sg-spoken" data-description></p><p class="sg-spoken" role="status"></p><div></div>';
  const [description, status, layer] = el.children;
  const buttons = new Map();
  const listening = new AbortController();
  const viewId = Math.random().toString(36).slice(2);
  let stage, placing, press, lastSize;
  // The latest tap on this board: what lay around it, and the keys that now ignore a second one.
  let guard;
  let sent = 0;
  let measuring = 0;

  const frame = () => model.get("frame");
  const hits = () => frame().hits ?? [];

  function send(message) {
    el.dataset.idle = el.dataset.settled = "false";
    model.send({ ...message, ticket: `${viewId}:${++sent}` });
  }

  // Input names the scene that it was made on, so that the kernel can refuse what comes too late.
  function act(message, scene = frame().number) {
    if (!isOffline()) return send({ ...message, scene });
    const flash = { boxShadow: "inset 0 0 0 6px #ff6b6b", background: "#05071a99", borderRadius: "18px" };
    el.animate([flash, flash, { borderRadius: "18px" }], { duration: 700, id: "refused" });
  }

  function pointOf({ clientX, clientY }) {
    const box = el.getBoundingClientRect();
    return {
      x: ((clientX - box.left) / box.width) * frame().width,
      y: ((clientY - box.top) / box.height) * frame().height,
    };
  }

  const hitAt = ({ x, y }) =>
    hits().findLast(({ box: [left, top, w, h] }) => x >= left && x <= left + w && y >= top && y <= top + h);

  // Whether a quick second tap on `hit` is meant, where `before` lay when `first` was tapped.
  function isMeant(hit, before, first) {
    if (hit?.drags && hit.looks) return true;
    if (hit?.key !== before?.key) return false;
    if (!hit || hit.key !== first?.key) return true;
    return (hit.repeats && first.repeats) || (hit.looks && first.looks && hit.label === first.label);
  }

  function updateGuard() {
    if (!guard || guard.tap !== taps.last || guard.isOver) return;
    const unmeant = guard.tap.spots.map((spot) => hitAt(pointOf(spot))).filter((hit, index) => !isMeant(hit, guard.before[index], guard.first));
    guard.deaf = new Set(unmeant.map((hit) => hit?.key));
  }

  // After a tap beside the board, all of the board is new to that finger.
  const followsOtherTap = () => guard?.tap !== taps.last;
  const isEcho = (event) => taps.covers(event) && (followsOtherTap() || guard.deaf.has(hitAt(pointOf(event))?.key));

  function onPointerDown(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const point = pointOf(event);
    const [first, before] = [hitAt(point), taps.around(event).map((spot) => hitAt(pointOf(spot)))];
    press = { point, first, before, scene: frame().number, x: event.clientX, y: event.clientY, movedAt: 0, isEcho: isEcho(event) };
    if (press.isEcho) taps.ignore();
    stage.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event) {
    if (!event.isPrimary) return;
    if (!press) {
      const hit = hitAt(pointOf(event));
      stage.style.cursor = !hit || hit.quiet ? "" : hit.drags ? "grab" : "pointer";
      return;
    }
    if (!press.first?.drags) return;
    if (!press.dragging && Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_THRESHOLD) {
      press.dragging = true;
      act({ type: "lift", ...press.point }, press.scene);
    }
    if (press.dragging && !isOffline() && event.timeStamp - press.movedAt > MOVE_INTERVAL) {
      press.movedAt = event.timeStamp;
      send({ type: "carry", ...pointOf(event) });
    }
  }

  function onPointerUp(event) {
    if (!press || !event.isPrimary) return;
    const point = pointOf(event);
    const inside = point.x >= 0 && point.y >= 0 && point.x <= frame().width && point.y <= frame().height;
    const isReleased = event.type === "pointerup";
    if (press.dragging) act(inside && isReleased ? { type: "drop", ...point } : { type: "cancel" });
    else if (isReleased && !press.isEcho && hitAt(point)?.key === hitAt(press.point)?.key) act({ type: "tap", ...press.point }, press.scene);
    if (isReleased && !press.isEcho && taps.last) guard = { tap: taps.last, first: press.first, before: press.before };
    updateIdle();
    press = undefined;
  }

  // A finger scrolls the page, unless it comes down on something that can be dragged.
  function onTouchStart(event) {
    event.stopPropagation();
    if (hitAt(pointOf(event.touches[0]))?.drags) event.preventDefault();
  }

  function onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // In JupyterLab, plain letters would otherwise add and delete cells.
    event.stopPropagation();
    const shortcut = hits().findLast((hit) => hit.hotkeys.includes(event.key));
    const own = event.target.dataset.key;
    if (own && (event.key === "Enter" || event.key === " ")) act({ type: "press", key: own });
    else if (shortcut) {
      // Arrow keys then start from a piece that was picked by its letter.
      if (shortcut.drags) buttons.get(shortcut.key).focus({ preventScroll: true });
      act({ type: "press", key: shortcut.key });
    } else if (event.key === "Escape") act({ type: "press", key: "" });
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

  function update() {
    const { width, height, label = "", description: words = "", news = "" } = frame();
    const focused = layer.contains(document.activeElement) ? document.activeElement : undefined;
    const keys = new Set(hits().map((hit) => hit.key));
    for (const [key, button] of buttons) {
      if (!keys.has(key) && buttons.delete(key)) button.remove();
    }
    hits().forEach((hit, index) => {
      if (!buttons.has(hit.key)) {
        const created = document.createElement("button");
        created.dataset.key = hit.key;
        // Screen readers activate a button without any pointer or key event.
        created.onclick = () => act({ type: "press", key: hit.key });
        buttons.set(hit.key, created);
      }
      const button = buttons.get(hit.key);
      const [x, y, w, h] = hit.box;
      button.style.cssText = `left:${(x / width) * 100}%;top:${(y / height) * 100}%;width:${(w / width) * 100}%;height:${(h / height) * 100}%`;
      button.setAttribute("aria-label", hit.label);
      button.setAttribute("aria-hidden", hit.quiet);
      button.tabIndex = hit.quiet ? -1 : 0;
      if (layer.children[index] !== button) layer.insertBefore(button, layer.children[index] ?? null);
    });
    if (focused && document.activeElement !== focused) (focused.isConnected ? focused : stage).focus({ preventScroll: true });
    if (description.textContent !== words) description.textContent = words;
    if (status.textContent !== news) status.textContent = news;
    stage?.setAttribute("aria-label", label);
    if (width) stage?.style.setProperty("--sg-aspect", width / height);
    updateIdle();
  }

  function updateIdle() {
    const { ticket, busy } = model.get("progress");
    const isSettled = ticket === `${viewId}:${sent}` && !busy && !measuring && !isOffline() && Boolean(frame().width);
    updateGuard();
    const isIdle = isSettled && !(taps.isRecent && (followsOtherTap() || guard.deaf.size));
    // Idle promises that the next tap counts, wherever it lands.
    if (isIdle && guard) guard.isOver = true;
    Object.assign(el.dataset, { settled: isSettled, idle: isIdle });
  }

  function attach() {
    stage = el.closest(".sg-stage");
    observer.observe(stage.closest(".sg-room") ?? stage.parentElement);
    stage.tabIndex = 0;
    stage.setAttribute("role", "group");
    const on = (type, handler, passive = false) =>
      stage.addEventListener(type, handler, { capture: true, passive, signal: listening.signal });
    on("pointerdown", onPointerDown);
    on("pointermove", onPointerMove);
    on("pointerup", onPointerUp);
    on("pointercancel", onPointerUp);
    on("touchstart", onTouchStart);
    on("keydown", onKeyDown);
    for (const type of SWALLOWED) on(type, (event) => event.stopPropagation(), true);
    update();
  }

  async function placeCanvas() {
    try {
      const canvas = await host.canvas(model.get("canvas"));
      // With the focus, the canvas would swallow every key.
      canvas.removeAttribute("tabindex");
      stage.prepend(canvas);
    } catch (problem) {
      placing = undefined;
      throw problem;
    }
  }

  // Outside an `.sg-room`, the page scrolls, and the board may be as high as the window.
  function room() {
    const fixed = stage.closest(".sg-room");
    return { room: (fixed ?? stage.parentElement).clientWidth, room_height: (fixed ?? document.documentElement).clientHeight };
  }

  async function measure(missed = false) {
    if (!el.offsetWidth || !el.closest(".sg-stage")) return;
    if (!stage) attach();
    const size = `${el.offsetWidth} in ${Object.values(room())}@${devicePixelRatio}`;
    if (size === lastSize && !missed) return;
    const fresh = missed || !lastSize;
    lastSize = size;
    measuring++;
    updateIdle();
    await Promise.allSettled(["600", "800"].map((weight) => document.fonts.load(`${weight} 16px Nunito`)));
    await (placing ??= placeCanvas()).finally(() => measuring--);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    send({ type: "size", width: el.offsetWidth, ...room(), ratio: devicePixelRatio, still, fresh, missed });
  }

  function resync() {
    // A board that is hidden now is painted whole once it shows again.
    lastSize = undefined;
    measure(true);
  }

  const observer = new ResizeObserver(() => measure());
  observer.observe(el);
  // A phone that slept may have missed frames.
  document.addEventListener("visibilitychange", () => document.hidden || resync(), { signal: listening.signal });
  addEventListener("sg-resync", resync, { signal: listening.signal });
  addEventListener("sg-last-tap", updateIdle, { signal: listening.signal });
  const connection = new MutationObserver(updateIdle);
  connection.observe(document.documentElement, { attributeFilter: ["data-offline"] });
  // Another screen changes the density but not the size, and not every browser announces that.
  const density = setInterval(() => lastSize?.endsWith(`@${devicePixelRatio}`) === false && measure(), DENSITY_INTERVAL);
  model.on("message", () => stage?.scrollIntoView({ block: "nearest", behavior: matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth" }));
  model.on("change:frame", update);
  model.on("change:progress", updateIdle);
  return () => {
    observer.disconnect();
    connection.disconnect();
    clearInterval(density);
    listening.abort();
  };
}

export default { render };
