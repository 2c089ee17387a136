"""One look for every plot. It is set on the axes, so the user's rcParams stay as they are."""

import base64
import io
import re
import textwrap
from html import escape
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from spacegames.core.i18n import _, current_language
from spacegames.core.i18n import percent as percent
from spacegames.drawing import palette

CARD = "#ffffff"
TEXT = "#1c2247"
FAINT = "#5c638c"
GRID = "#e3e5f0"
LOST = "#c9cde0"
#: For words on a coloured bar, which stay dark in the app too.
ON_COLOUR = "#10142e"

# Okabe and Ito's colours stay apart under every common kind of colour blindness.
BLUE, ORANGE, GREEN, RED = "#0072b2", "#e69f00", "#009e73", "#d55e00"
PURPLE, SKY, GREY = "#cc79a7", "#56b4e9", "#7f849c"
COLOURS = (BLUE, ORANGE, GREEN, RED, PURPLE, SKY, GREY)

#: Plots are drawn light. The app swaps these colours in the finished picture.
_IN_THE_DARK = {
    CARD: palette.PANEL,
    TEXT: palette.INK,
    "#000000": palette.INK,
    FAINT: palette.MUTED,
    GRID: "#353e78",
    LOST: "#626cb0",
    BLUE: "#4d9fff",
    ORANGE: palette.GOLD,
    GREEN: palette.MINT,
    RED: palette.CORAL,
    PURPLE: "#e3a1ec",
    SKY: "#a8e4ff",
    GREY: "#a0a5bd",
}
_PAINT = re.compile(r"(?:(?<=fill: )|(?<=stroke: )|(?<=fill=.)|(?<=stroke=.))#[0-9a-f]{6}")

#: Figure sizes in inches. The narrow one keeps its type readable on a phone.
WIDE = (7.0, 3.9)
NARROW = (3.7, 3.3)


class Pen(NamedTuple):
    """How one series is drawn: by more than its colour, so that it also reads in grey."""

    color: str
    linestyle: Any

    @property
    def line(self) -> dict[str, Any]:
        """Keywords for `ax.plot`."""
        return {"color": self.color, "linestyle": self.linestyle, "linewidth": 2.2}


_DASHES = ("-", (0, (5, 1.6)), (0, (5, 1.4, 1, 1.4)), (0, (1, 1.2)))


def pen(index: int) -> Pen:
    """The pen of the `index`-th series in a plot."""
    return Pen(COLOURS[index % len(COLOURS)], _DASHES[index % len(_DASHES)])


def card_axes(*, narrow: bool = False, height: float | None = None) -> Axes:
    """Axes on a figure that pyplot does not know: for the app, for threads and for files."""
    width, usual_height = NARROW if narrow else WIDE
    figure = Figure((width, height or usual_height), facecolor=CARD, layout="constrained")
    return figure.add_subplot()


def styled(ax: Axes | None = None, *, height: float | None = None) -> Axes:
    """`ax` in our style. Without one, a new pyplot figure, which a notebook shows by itself."""
    if ax is None:
        from matplotlib import pyplot

        size = (WIDE[0], height or WIDE[1])
        ax = pyplot.figure(figsize=size, facecolor=CARD, layout="constrained").add_subplot()
    ax.set_facecolor(CARD)
    ax.set_prop_cycle(color=list(COLOURS))
    ax.set_axisbelow(True)
    ax.grid(color=GRID, linewidth=0.8)
    ax.spines[["top", "right", "left"]].set_visible(False)
    ax.spines["bottom"].set_color(FAINT)
    ax.tick_params(colors=FAINT, labelcolor=TEXT, labelsize=9.5, length=0, pad=5)
    return ax


def is_narrow(ax: Axes) -> bool:
    return _inches(ax) < 4.6


def _inches(ax: Axes) -> float:
    """The width that `ax` has to itself, labels included."""
    figure, place = ax.get_figure(), ax.get_subplotspec()
    assert figure is not None
    share = len(place.colspan) / place.get_gridspec().ncols if place else 1
    return float(figure.bbox.width / figure.dpi * share)


def label(ax: Axes, *, x: str, y: str, title: str = "") -> Axes:
    """Name the axes in translated words, wrapped to the room there is."""
    width = _inches(ax)
    ax.set_xlabel(plain(textwrap.fill(x, int(width * 10.5))), color=TEXT, fontsize=10)
    ax.set_ylabel(plain(textwrap.fill(y, 34)), color=TEXT, fontsize=10)
    if title:
        heading = plain(textwrap.fill(title, int(width * 7.6)))
        ax.set_title(heading, loc="left", color=TEXT, fontsize=11, fontweight="bold", pad=9)
    return ax


def legend(ax: Axes, **keywords: Any) -> None:
    """A quiet legend. Keywords go to `ax.legend`."""
    ui = {"fontsize": 9, "labelcolor": TEXT, "facecolor": CARD, "edgecolor": "none"}
    ax.legend(**{**ui, "framealpha": 0.85, "handlelength": 2.6, **keywords})


def has_figure_to_itself(ax: Axes) -> bool:
    """And in one that makes room for a legend."""
    return len(ax.figure.axes) == 1 and ax.figure.get_layout_engine() is not None


def legend_below(ax: Axes, across: int) -> None:
    """Under the figure's one plot, or inside a plot that shares its figure."""
    if not has_figure_to_itself(ax):
        legend(ax)
        return
    across = min(across, 2) if is_narrow(ax) else across
    ui = {"fontsize": 9, "labelcolor": TEXT, "frameon": False}
    ax.figure.legend(loc="outside lower center", ncols=across, **ui)


def plain(text: object) -> str:
    """Text that matplotlib will not take for a formula. Use it on all that users name."""
    return str(text).replace("$", r"\$")


def percent_ticks(axis: Axis) -> None:
    """Show an axis of shares from 0 to 1 in per cent."""
    _number_ticks(axis, 100, _("{number}%"))


def decimal_ticks(axis: Axis) -> None:
    """Show an axis of fractions with the language's decimal mark."""
    _number_ticks(axis, 1, "{number}")


def whole_ticks(axis: Axis) -> None:
    axis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))


def _number_ticks(axis: Axis, scale: int, template: str) -> None:
    # Ticks are written when the figure is drawn, and by then the language may be another.
    mark = "," if current_language() == "de" else "."

    def text(value: float, _position: int) -> str:
        number = f"{round(value * scale, 8) + 0:g}".replace(".", mark).replace("-", "−")
        return template.format(number=number)

    axis.set_major_formatter(FuncFormatter(text))


def to_svg(ax: Axes) -> str:
    """The whole figure that `ax` is on."""
    figure = ax.get_figure()
    assert isinstance(figure, Figure)
    text = io.StringIO()
    figure.savefig(text, format="svg", facecolor=CARD, metadata={"Date": None})
    return text.getvalue()


def to_html(ax: Axes, description: str) -> str:
    """The figure in the app's dark colours, filling its box; screen readers get `description`."""
    svg = _PAINT.sub(lambda paint: _IN_THE_DARK.get(paint[0], paint[0]), to_svg(ax))
    # Black is SVG's default, so matplotlib does not write it.
    svg = svg.replace("<svg ", f'<svg fill="{palette.INK}" ', 1)
    data = base64.b64encode(svg.encode()).decode()
    return (
        f'<img class="sg-plot" alt="{escape(description)}" src="data:image/svg+xml;base64,{data}" '
        f'style="display:block;box-sizing:border-box;width:100%;height:auto;padding:8px;'
        f'border-radius:14px;background:{palette.PANEL}">'
    )
