// Makes the calls of drawing/calls.py on a hidden canvas.
function gradient(context, { span, stops }) {
  const [x, y, radius] = span;
  const made = span.length === 3 ? context.createRadialGradient(x, y, 0, x, y, radius) : context.createLinearGradient(...span);
  for (const stop of stops) made.addColorStop(...stop);
  return made;
}

function paint(canvas, [width, height], calls) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  for (const [name, ...values] of calls) {
    if (name === "set") context[values[0]] = values[1].stops ? gradient(context, values[1]) : values[1];
    else context[name](...values);
  }
}

export default { paint };
