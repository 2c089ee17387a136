// What the site itself has to say around the pages. Its words come from site/still.py.
const FLASH = 4000;
const config = JSON.parse(document.getElementById("sg-config").textContent);
const text = (name) => (config.texts[document.documentElement.lang] ?? config.texts.en)[name];

function make(tag, name, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  if (name) [node.dataset.text, node.textContent] = [name, text(name)];
  node.append(...children.filter(Boolean));
  return node;
}

function button(name, onclick, style = "primary") {
  const node = make("button", name, { className: "sg-button", onclick });
  node.dataset.style = style;
  return node;
}

// Each `place` holds one notice: "pill", "banner", "offer", "curtain" or "about". Without content it goes.
function show(place, ...content) {
  document.querySelector(`.sg-site-${place}`)?.remove();
  if (!content.length) return;
  const role = { pill: "status", banner: "alert", curtain: "alertdialog" }[place] ?? null;
  const node = make("div", "", { className: `sg-app sg-site-${place}`, role }, ...content);
  document.body[["banner", "offer"].includes(place) ? "prepend" : "append"](node);
  return node;
}

const say = (name) => make("p", name);

function flash(name) {
  const node = show("pill", say(name));
  setTimeout(() => node.remove(), FLASH);
}

function curtain(name, label, ...more) {
  for (const node of document.querySelectorAll("main, .sg-still")) node.inert = true;
  document.querySelector("dialog[open]")?.close();
  show("pill");
  show("curtain", say(name), button(label, () => location.reload()), ...more).querySelector("button").focus();
}

new MutationObserver(() => {
  for (const node of document.querySelectorAll("[class*=sg-site-] [data-text]")) node.textContent = text(node.dataset.text);
}).observe(document.documentElement, { attributeFilter: ["lang"] });

export default { config, make, button, show, say, flash, curtain };
