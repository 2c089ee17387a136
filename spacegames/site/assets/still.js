// The front page as plain HTML. Its links only choose the address at which Python will begin.
function enter() {
  const { kept } = scripts.bridge;
  const listening = new AbortController();
  const still = () => document.querySelector(".sg-still");
  const fronts = { en: still() };
  for (const { lang, content } of document.querySelectorAll("template[lang]")) fronts[lang] = content.firstElementChild;

  function speak(code) {
    if (!(code in scripts.notices.config.texts)) return;
    document.documentElement.lang = code;
    still()?.replaceWith(fronts[code]);
    follow();
  }

  const follow = () => still()?.toggleAttribute("data-left", !/\/index(\.html)?$/.test(location.pathname));

  function onClick(event) {
    const { action, value } = event.target.closest(".sg-still [data-action]")?.dataset ?? {};
    if (action === "language") speak(kept("sg-language", value));
    const link = event.target.closest(".sg-still a[href]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    follow();
  }

  speak(kept("sg-language") ?? navigator.language.slice(0, 2));
  addEventListener("click", onClick, { signal: listening.signal });
  addEventListener("popstate", follow, { signal: listening.signal });
  return () => {
    listening.abort();
    still()?.remove();
  };
}

export default { enter };
