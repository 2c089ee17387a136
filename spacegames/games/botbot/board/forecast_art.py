"""A forecast as a small bar chart."""

from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Group, Path, Shape, Text, with_alpha
from spacegames.games.botbot.board.art import CREAM, GLOW
from spacegames.games.botbot.rules.scoring import Forecast

_NARROWEST = 24
_LABEL_HEIGHT = 16


def forecast_chart(forecast: Forecast, box: Box, *, labels: bool = True) -> Group:
    """For a dark ground. The bars that hold eight games in ten are the bright ones."""
    lowest, highest = forecast.shares[0][0], forecast.shares[-1][0]
    bars = max(_NARROWEST, highest - lowest + 1)
    first, step = (lowest + highest + 1 - bars) / 2, box.width / bars
    floor = box.y + box.height - labels * _LABEL_HEIGHT
    tallest = max(share for _score, share in forecast.shares)
    outlines = {True: "", False: ""}
    for score, share in forecast.shares:
        left, height = box.x + (score - first) * step, (floor - box.y) * share / tallest
        bar = f"M{left:.1f} {floor:.1f}v{-height:.1f}h{step * 0.8:.1f}v{height:.1f}Z"
        outlines[forecast.low <= score <= forecast.high] += bar
    shapes: list[Shape] = [
        Path(data, fill=GLOW if likely else with_alpha(GLOW, 0.35))
        for likely, data in outlines.items()
        if data
    ]
    shapes.append(Path(f"M{box.x} {floor}h{box.width}", stroke=with_alpha(CREAM, 0.4)))
    if labels:
        ends = {forecast.low, forecast.high} if forecast.high - forecast.low > 1 else {forecast.low}
        for score in sorted(ends):
            shapes.append(Text(box.x + (score - first + 0.4) * step, floor + 10, str(score), 12))
    return Group(tuple(shapes))
