// A board's one visible canvas. It cuts sprites from the host's sheets, stacks them as
// app/picture.py says, and does all that moves: glides, effects and carried pieces.
// A pose is [x, y, scale, rotation, opacity].
const LIFTED = 1.12;

function between(from, to, progress) {
  const share = 1 - (1 - progress) ** 2;
  const turn = ((((to[3] - from[3] + 180) % 360) + 360) % 360) - 180;
  return to.map((part, index) => part - (index === 3 ? turn : part - from[index]) * (1 - share));
}

function along(values, share) {
  const at = share * (values.length - 1);
  const [before, after] = [values[Math.floor(at)], values[Math.ceil(at)]];
  return before + (after - before) * (at % 1);
}

// `onChange` is called when a note has been taken or motion has ended, `onGap` when one was lost.
function create({ onChange, onGap }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 1 });
  const context = canvas.getContext("2d");
  const [sprites, glides, carried] = [new Map(), new Map(), new Map()];
  let [layers, effects] = [[], []];
  let ground, expected, nextFrame;
  let glideTime = 0;

  function cutOut(sheet, [number, density, left, top, width, height, x, y]) {
    const image = Object.assign(document.createElement("canvas"), { width, height });
    image.getContext("2d").drawImage(sheet, x, y, width, height, 0, 0, width, height);
    sprites.set(number, { image, density, left, top });
  }

  function poseOf({ key, pose }, now) {
    if (carried.has(key)) return [carried.get(key).x, carried.get(key).y, pose[2] * LIFTED, pose[3], pose[4]];
    const glide = glides.get(key);
    return glide ? between(glide.from, pose, Math.min(1, (now - glide.start) / glide.time)) : pose;
  }

  function put({ image, density, left, top }, [x, y, scale, rotation, opacity], isResting) {
    const [zoom, angle] = [(ground.scale * scale) / density, (rotation * Math.PI) / 180];
    // A sprite stays sharp only where its pixels fall on the canvas's.
    const size = Math.abs(zoom - 1) < 0.002 ? 1 : zoom;
    const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
    const place = [x, y].map((part) => (isResting ? Math.round(part * ground.scale) : part * ground.scale));
    context.setTransform(cos, sin, -sin, cos, ...place);
    context.globalAlpha = opacity;
    context.drawImage(image, left, top);
  }

  function play({ start, seconds, steps, tracks }, now) {
    const step = ((now - start) / (seconds * 1000)) * steps;
    for (const [sprite, first, last, curves, window] of tracks) {
      if (step < first || step >= last + 1) continue;
      const share = last > first ? Math.min(1, (step - first) / (last - first)) : 0;
      context.save();
      if (window) {
        context.setTransform(ground.scale, 0, 0, ground.scale, 0, 0);
        context.beginPath();
        (context.roundRect ?? context.rect).apply(context, window);
        context.clip();
      }
      put(sprite, curves.map((values) => along(values, share)), false);
      context.restore();
    }
  }

  function draw() {
    const now = performance.now();
    cancelAnimationFrame(nextFrame);
    for (const [key, { start, time }] of glides) if (now >= start + time) glides.delete(key);
    effects = effects.filter(({ start, seconds }) => now < start + seconds * 1000);
    const hidden = new Set(effects.flatMap((effect) => effect.hides));
    const shown = layers.filter(({ key }) => !hidden.has(key));
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    for (const layer of shown) if (!carried.has(layer.key)) put(layer.sprite, poseOf(layer, now), !glides.has(layer.key));
    for (const effect of effects) play(effect, now);
    for (const layer of shown) if (carried.has(layer.key)) put(layer.sprite, poseOf(layer, now), false);
    const wasMoving = picture.isMoving;
    picture.isMoving = glides.size + effects.length > 0;
    if (picture.isMoving) drawSoon();
    else if (wasMoving) onChange();
  }

  function drawSoon() {
    cancelAnimationFrame(nextFrame);
    nextFrame = requestAnimationFrame(draw);
  }

  // Pieces set out from wherever they are showing at this moment.
  function apply(change) {
    const now = performance.now();
    const former = new Map(layers.filter(({ key }) => key).map((layer) => [layer.key, layer]));
    layers = change.layers.flatMap((entry) =>
      entry.length === 2 ? layers.slice(...entry) : { sprite: sprites.get(entry[0]), pose: entry.slice(1, 6), key: entry[6] },
    );
    glideTime = change.glide * 1000;
    if (change.cut) carried.clear();
    if (change.cut || !glideTime) stop();
    else
      for (const { key, pose } of layers) {
        const before = former.get(key);
        if (before && String(before.pose) !== String(pose)) glides.set(key, { from: poseOf(before, now), start: now, time: glideTime });
      }
    for (const effect of change.effects) {
      const tracks = effect.tracks.map(([sprite, ...rest]) => [sprites.get(sprite), ...rest]);
      effects.push({ ...effect, tracks, start: now });
    }
    for (const number of change.dropped) sprites.delete(number);
    draw();
  }

  function stop() {
    glides.clear();
    effects = [];
  }

  let coming;
  const picture = {
    canvas,
    isMoving: false,
    // Of the latest note that is showing.
    number: 0,

    take(sheet, { number, fresh, cuts, change }) {
      if (!fresh && number !== expected) {
        if (expected) onGap();
        expected = undefined;
        return;
      }
      expected = number + 1;
      if (fresh) {
        sprites.clear();
        coming = fresh;
      }
      for (const cut of cuts) cutOut(sheet, cut);
      if (!change) return;
      // The former picture stays until the whole of a fresh one is here.
      if (coming) {
        [ground, coming, layers] = [coming, undefined, []];
        [canvas.width, canvas.height] = ground.size;
        stop();
      }
      picture.number = number;
      apply(change);
      onChange();
    },

    carry(key, point) {
      carried.set(key, point);
      drawSoon();
    },

    // The piece glides on from the pointer to wherever the scene has it.
    release(key) {
      if (!carried.has(key)) return;
      const [layer, now] = [layers.find((layer) => layer.key === key), performance.now()];
      if (layer && glideTime) glides.set(key, { from: poseOf(layer, now), start: now, time: glideTime });
      carried.delete(key);
      draw();
    },

    close: () => cancelAnimationFrame(nextFrame),
  };
  return picture;
}

export default { create };
