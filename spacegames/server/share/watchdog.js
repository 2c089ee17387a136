// Loads a page again that has not started. This runs first, since any file may fail to arrive.
(() => {
  const STALL_PATIENCE = 30000;
  const RETRY_DELAY = 2000;
  const MAX_ATTEMPTS = 5;
  const attempts = Number(window.name.match(/^sg-attempt-(\d+)$/)?.[1] ?? 0);
  let failed, leaving;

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

  addEventListener("error", ({ target }) => target.matches?.("script, link[rel=stylesheet]") && fail(), true);
  // This event waits for the script, however slow the network.
  addEventListener("DOMContentLoaded", () => setTimeout(() => document.querySelector(".sg-header") || fail(), STALL_PATIENCE * (attempts + 1)));
  addEventListener("beforeunload", () => (leaving = true));
  if (attempts) window.name = "";
})();
