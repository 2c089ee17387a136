// The mute, kept like the language.
function render({ model, el }) {
  el.innerHTML = '<label class="sg-switch"><input type="checkbox"></label>';
  const box = el.querySelector("input");
  box.after(model.get("label"));
  box.checked = !scripts.sound.isMuted();
  box.onchange = () => {
    scripts.bridge.kept("sg-sound", box.checked ? "on" : "off");
    scripts.sound.play("step");
  };
}

export default { render };
