"""The icon of the installed app: the header's planet, inside what any mask leaves of a square."""

from io import BytesIO

from matplotlib.figure import Figure
from matplotlib.patches import Circle, PathPatch
from matplotlib.path import Path

from spacegames.drawing import palette

_RING = [(9, 21), (-3, 29), (6, 32), (23, 25), (40, 18), (44, 11), (30, 13)]
_SIDE = 54


def icon(pixels: int) -> bytes:
    figure = Figure(figsize=(1, 1), facecolor=palette.NIGHT)
    low, high = 20 - _SIDE / 2, 20 + _SIDE / 2
    axes = figure.add_axes((0, 0, 1, 1), xlim=(low, high), ylim=(high, low))
    axes.set_axis_off()
    axes.add_patch(Circle((20, 20), 12, color=palette.GOLD))
    ring = Path(_RING, [Path.MOVETO, *[Path.CURVE4] * 6])
    axes.add_patch(PathPatch(ring, fill=False, ec=palette.SKY, lw=3 * 72 / _SIDE, capstyle="round"))
    figure.savefig(file := BytesIO(), format="png", dpi=pixels, metadata={"Software": None})
    return file.getvalue()
