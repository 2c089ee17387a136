// Input for a board: one pointer path for mouse and finger. It shows a touch and carries a piece
// at once, and tells Python what was meant.
const DRAG_THRESHOLD = 8;
const DENSITY_INTERVAL = 500;

const isOffline = () => "offline" in document.documentElement.dataset;

const taps = scripts.last_tap;

function render({ model, el, host }) {
  el.classList.add("sg-surface");
  el.innerHTML = '<p class="sg-spoken" data-description></p><p class="sg-spoken" role="status"></p><div></div><div class="sg-touches"><div class="sg-touch"></div></div>';
  const [description, status, layer, { firstChild: ring }] = el.children;
  const listening = new AbortController();
  const viewId = Math.random().toString(36).slice(2);
  let stage, watching, press, lastSize;
  // The latest tap on this board: what lay around it, and the keys that now ignore a second one.
  let guard;
  // Messages are counted: how many were sent, how many answered, and which one the ring waits for.
  let [sent, answered, ringUntil] = [0, 0, 0];
  // The pieces in the air, each with its latest message and whether that put it down.
  const inHand = new Map();
  let allHits = [];
  let measuring = 0;

  const frame = () => model.get("frame");
  const hits = () => allHits;
  const buttons = scripts.hit_buttons.create(layer, hits, pressKey);
  const picture = scripts.picture.create({ onChange: updateIdle, onGap: resync });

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

  function showRing({ x, y }) {
    ring.style.cssText = `left:${(x / frame().width) * 100}%;top:${(y / frame().height) * 100}%`;
    ring.dataset.on = true;
  }

  function pressKey(key) {
    if (middleOf(key)) showRing(middleOf(key));
    act({ type: "press", key });
    ringUntil = sent;
    updateIdle();
  }

  function letGo(piece) {
    inHand.delete(piece);
    picture.release(piece);
  }

  function middleOf(key) {
    const [x, y, width, height] = hits().find((hit) => hit.key === key)?.box ?? [];
    return width && { x: x + width / 2, y: y + height / 2 };
  }

  function pointOf({ clientX, clientY }) {
    // start.js puts aside the buttons that it covers.
    const aside = layer.querySelector("[data-aside]") && document.elementFromPoint(clientX, clientY)?.closest("[data-aside]");
    if (aside) return middleOf(aside.dataset.key);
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
    press = { point, first, before, scene: frame().number, x: event.clientX, y: event.clientY, isEcho: isEcho(event) };
    if (press.isEcho) taps.ignore();
    else if (first) showRing(point);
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
      inHand.set(press.first.drags, { message: sent, isDropped: false });
      updateIdle();
    }
    if (press.dragging && inHand.has(press.first.drags)) picture.carry(press.first.drags, pointOf(event));
  }

  // A dropped piece stays where it is until Python has said where it belongs.
  function endDrag(piece, point) {
    act(point ? { type: "drop", ...point } : { type: "cancel" });
    if (!point || !inHand.has(piece)) return letGo(piece);
    picture.carry(piece, point);
    inHand.set(piece, { message: sent, isDropped: true });
  }

  function onPointerUp(event) {
    if (!press || !event.isPrimary) return;
    const point = pointOf(event);
    const inside = point.x >= 0 && point.y >= 0 && point.x <= frame().width && point.y <= frame().height;
    const isReleased = event.type === "pointerup";
    if (press.dragging) endDrag(press.first.drags, inside && isReleased && point);
    else if (isReleased && !press.isEcho && hitAt(point)?.key === hitAt(press.point)?.key) act({ type: "tap", ...press.point }, press.scene);
    if (isReleased && !press.isEcho && taps.last) guard = { tap: taps.last, first: press.first, before: press.before };
    [press, ringUntil] = [undefined, sent];
    updateIdle();
  }

  // A finger scrolls the page, unless it comes down on something that can be dragged.
  function onTouchStart(event) {
    if (hitAt(pointOf(event.touches[0]))?.drags) event.preventDefault();
  }

  function update() {
    const { width, height, label = "", description: words = "", news = "" } = frame();
    allHits = (model.get("hits") ?? []).map(([key, label, box, traits]) => ({ key, label, box, ...traits }));
    buttons.update(frame());
    if (description.textContent !== words) description.textContent = words;
    if (status.textContent !== news) status.textContent = news;
    stage?.setAttribute("aria-label", label);
    if (width) stage?.style.setProperty("--sg-aspect", width / height);
    updateIdle();
  }

  function updateIdle() {
    const { tickets = [], busy, holds, picture: painted } = model.get("progress");
    const isCurrent = picture.number >= painted;
    const ticket = tickets.find((ticket) => ticket.startsWith(`${viewId}:`));
    if (isCurrent && ticket) answered = Number(ticket.split(":")[1]);
    for (const [piece, { message, isDropped }] of inHand) {
      if (isOffline() || (answered >= message && (isDropped || !holds))) letGo(piece);
    }
    if (press ? press.dragging : answered >= ringUntil || isOffline()) ring.dataset.on = false;
    const isAnswered = sent > 0 && answered === sent && isCurrent;
    const isSettled = isAnswered && !busy && !picture.isMoving && !measuring && !isOffline() && Boolean(frame().width);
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
    stage.prepend(picture.canvas);
    const on = (type, handler) => stage.addEventListener(type, handler, { capture: true, passive: false, signal: listening.signal });
    on("pointerdown", onPointerDown);
    on("pointermove", onPointerMove);
    on("pointerup", onPointerUp);
    on("pointercancel", onPointerUp);
    on("touchstart", onTouchStart);
    on("keydown", buttons.onKeyDown);
    update();
  }

  async function watchSheet() {
    try {
      const stop = await host.canvas(model.get("canvas"), picture.take);
      if (listening.signal.aborted) stop();
      else listening.signal.addEventListener("abort", stop);
    } catch (problem) {
      watching = undefined;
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
    await (watching ??= watchSheet()).finally(() => measuring--);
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
  model.on("change:frame", update);
  model.on("change:hits", update);
  model.on("change:progress", updateIdle);
  return () => {
    observer.disconnect();
    connection.disconnect();
    clearInterval(density);
    picture.close();
    listening.abort();
  };
}

export default { render };
