// Loads a page again that has only half started. This runs first, since any other script may fail.
(() => {
  const BROKEN = /Failed to initialize model|Loading chunk .* failed|Loading script failed/;
  const STALL_PATIENCE = 30000;
  const RETRY_DELAY = 2000;
  const MAX_ATTEMPTS = 5;
  const attempts = Number(window.name.match(/^sg-attempt-(\d+)$/)?.[1] ?? 0);
  let failed, leaving, stallTimer;

  // After 2 s anywidget gives up on a script, and its widget stays deaf. Slow phones need longer.
  const timeout = AbortSignal.timeout?.bind(AbortSignal);
  if (timeout) AbortSignal.timeout = (time) => timeout(time === 2000 ? STALL_PATIENCE : time);

  async function reload() {
    // Without a network, a reload would end on the browser's error page.
    if (!(await fetch(location.pathname, { method: "HEAD" }).catch(() => false))) return setTimeout(reload, RETRY_DELAY);
    // Unlike the storages, a window's name is never switched off.
    window.name = `sg-attempt-${attempts + 1}`;
    if (!leaving) location.reload();
  }

  function fail() {
    if (failed) return;
    failed = true;
    document.documentElement.dataset.offline = "true";
    if (attempts < MAX_ATTEMPTS) setTimeout(reload, attempts * RETRY_DELAY);
    else for (const type of ["pointerdown", "keydown"]) addEventListener(type, reload, true);
  }

  function awaitProgress() {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => document.querySelector(".sg-header") || fail(), STALL_PATIENCE * (attempts + 1));
  }

  const inspect = (...problems) => problems.some((problem) => BROKEN.test(problem?.message ?? problem)) && fail();
  addEventListener("unhandledrejection", (event) => inspect(event.reason));
  addEventListener("error", (event) => (event.target.src?.includes(".js") ? fail() : inspect(event.error)), true);
  // Jupyter catches most failures, and only logs them.
  const log = console.error;
  console.error = (...problems) => {
    log(...problems);
    inspect(...problems);
  };
  new PerformanceObserver((loaded) => loaded.getEntries().some((entry) => entry.initiatorType === "script") && awaitProgress()).observe({ type: "resource" });
  addEventListener("DOMContentLoaded", awaitProgress);
  addEventListener("beforeunload", () => (leaving = true));
  if (attempts) window.name = "";
})();
