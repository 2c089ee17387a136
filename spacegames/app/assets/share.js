// The buttons of app/share.py. Browsers copy and share only within the tap itself.
function copy(button) {
  if (navigator.clipboard) return navigator.clipboard.writeText(button.dataset.copy);
  // Over plain HTTP, as in a home network, there is no `navigator.clipboard`.
  const field = Object.assign(document.createElement("textarea"), { value: button.dataset.copy, readOnly: true, className: "sg-spoken" });
  button.after(field);
  field.select();
  const isDone = document.execCommand("copy");
  field.remove();
  button.focus();
  if (!isDone) throw new Error("not copied");
}

async function press({ target }) {
  const button = target.closest?.("button[data-copy], button[data-share]");
  if (!button) return;
  if (button.dataset.share) return navigator.share({ url: button.dataset.share }).catch(() => {});
  try {
    await copy(button);
    scripts.bridge.toast({ text: button.dataset.done, kind: "news" });
  } catch {
    prompt(button.textContent, button.dataset.copy);
  }
}

// A notebook loads this once for every board.
const { dataset } = document.documentElement;
if (!dataset.sharing) document.addEventListener("click", press);
dataset.sharing = navigator.share ? "native" : "copy";

export default {};
