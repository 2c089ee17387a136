// A board's sounds, synthesised. A note is [start in seconds, hertz, seconds, wave, hertz at its end].
const rising = (gap, length, ...pitches) => pitches.map((hertz, index) => [index * gap, hertz, length, "triangle"]);
const TUNES = {
  step: [[0, 520, 0.07, "sine", 340]],
  roll: [0, 0.07, 0.16, 0.27, 0.42].map((start, index) => [start, 330 - 30 * index, 0.035, "square", 120]),
  mission: rising(0.09, 0.25, 659, 831, 988),
  win: [...rising(0.13, 0.2, 523, 659, 784), ...[659, 784, 1047].map((hertz) => [0.42, hertz, 0.9, "triangle"])],
  end: rising(0.2, 0.4, 523, 440, 392),
  turn: [[0.25, 784, 0.3, "sine"], [0.42, 1175, 0.55, "sine"]],
};
const LOUDNESS = { sine: 0.2, triangle: 0.17, square: 0.04 };

const isMuted = () => scripts.bridge.kept("sg-sound") === "off";

function play(name) {
  // Browsers refuse sound until the page has been touched.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  const audio = (window.sgAudio ??= new AudioContext());
  audio.resume();
  for (const [start, hertz, seconds, type, last = hertz] of TUNES[name]) {
    const [from, until] = [audio.currentTime + start, audio.currentTime + start + seconds];
    const [tone, volume] = [new OscillatorNode(audio, { type }), new GainNode(audio, { gain: 0 })];
    tone.frequency.setValueAtTime(hertz, from).exponentialRampToValueAtTime(last, until);
    volume.gain.setValueAtTime(0, from).linearRampToValueAtTime(LOUDNESS[type], from + 0.008).exponentialRampToValueAtTime(0.001, until);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(until);
  }
}

// Every view of a board gets every message.
const played = new WeakSet();

function render({ model, el }) {
  // Phones open their speaker only within a touch, and a sound comes later than that.
  el.addEventListener("pointerup", () => isMuted() || (window.sgAudio ??= new AudioContext()).resume(), true);
  model.on("message", (message) => {
    if (played.has(message)) return;
    played.add(message);
    message.sounds.forEach(play);
  });
}

export default { render, isMuted, play };
