// Keeps the screen awake, where the browser allows it, until nobody has touched it for a long while.
const PATIENCE = 30 * 60 * 1000;

function hold(signal) {
  let lock, timer;
  const release = () => {
    lock?.then((held) => held?.release());
    lock = undefined;
  };
  function renew() {
    clearTimeout(timer);
    if (document.hidden || signal.aborted) return release();
    timer = setTimeout(release, PATIENCE);
    // Safari grants it only after a tap, so a refusal is not final.
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
  }
  for (const type of ["visibilitychange", "pointerup", "keydown"]) document.addEventListener(type, renew, { signal, capture: true });
  signal.addEventListener("abort", renew);
  renew();
}

export default { hold };
