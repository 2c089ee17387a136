// On a small phone, a lesson's introduction folds once the learner turns to the board.
function render({ model, el }) {
  const listening = new AbortController();
  const fold = (isFolded) => el.toggleAttribute("data-folded", isFolded);
  const room = el.closest(".sg-main").querySelector(".sg-room");
  // After the board has had this tap, which was made on its present size.
  room.addEventListener("pointerup", () => fold(true), { signal: listening.signal });
  const foldForHint = ({ target }) => target.closest("[data-action=hint]") && fold(true);
  el.closest(".sg-screen").addEventListener("click", foldForHint, { signal: listening.signal });
  el.addEventListener("click", ({ target }) => target.closest(".sg-lesson-intro") && fold(undefined));
  model.on("change:shown", () => fold(false));
  return () => listening.abort();
}

export default { render };
