// The service worker, installing, and new versions. The foot of the front page tells of them.
const { config, make, button, show, say, flash } = scripts.notices;
let [state, invitation, isPersistent] = ["preparing", undefined, true];

function showAbout() {
  const install = invitation && button("install", () => invitation.prompt().finally(() => showAbout((invitation = undefined))), "plain");
  const licences = make("a", "licences", { href: "licences.txt", target: "_blank" });
  show("about", say(state), install, !isPersistent && say("evictable"), say("hosted"), licences);
  document.documentElement.dataset.offlineUse = state;
}

function offer(waiting) {
  const update = () => {
    if (waiting.state === "activated") location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  };
  show("offer", say("newer"), button("update", update));
}

async function register(onCached) {
  const registration = await navigator.serviceWorker.register(config.serviceWorker);
  const isFirst = !registration.active;
  function look() {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = look;
    if (waiting && active) offer(waiting);
    const former = state;
    state = active?.state === "activated" ? "ready" : installing || waiting || active ? "preparing" : "online_only";
    if (state === "ready" && former !== "ready" && isFirst) [flash("ready"), onCached()];
    showAbout();
  }
  registration.onupdatefound = look;
  look();
  return registration;
}

// Only once Python runs, so that the rest of the site does not compete with it for the network.
function prepare(onCached) {
  let registration;
  async function check() {
    try {
      if (registration?.active) await registration.update();
      else registration = await register(onCached);
    } catch {
      // A site that is kept already cannot ask for news while there is no network.
      state = navigator.serviceWorker?.controller ? "ready" : "online_only";
      showAbout();
    }
  }
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  showAbout();
  check();
}

async function askToPersist() {
  isPersistent = Boolean(await navigator.storage?.persist?.().catch(() => false));
  showAbout();
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  invitation = event;
  showAbout();
});

export default { prepare, askToPersist };
