"""The outlook over a game."""

from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.core.i18n import _
from spacegames.teaching.coach.review import Review, outlook


def plot_review(review: Review, ax: Axes | None = None, *, title: str = "") -> Axes:
    """The turning points are numbered in the order of `review.turning_points`."""
    ax = style.styled(ax)
    # A turn's number stands where that turn has been played.
    played = [point.turn - 1 for point in review.chances]
    chances = [point.chance for point in review.chances]
    ax.axhline(0.5, color=style.FAINT, linewidth=0.8)
    ax.fill_between(played, chances, 0.5, color=style.BLUE, alpha=0.12, linewidth=0)
    ax.plot(played, chances, **style.pen(0).line)
    for number, point in enumerate(review.turning_points, start=1):
        colour = style.RED if point.better else style.FAINT
        if point.better:
            ax.plot([point.turn] * 2, [point.chance, point.other], ":_", color=colour)
        ax.annotate(
            str(number),
            (point.turn, point.chance),
            color="white",
            fontsize=8.5,
            fontweight="bold",
            ha="center",
            va="center",
            bbox={"boxstyle": "circle,pad=0.25", "facecolor": colour, "edgecolor": "white"},
        )
    ax.set_ylim(-0.05, 1.05)
    middles = (0.1, 0.3, 0.5, 0.7, 0.9)
    ax.set_yticks(middles, [outlook(chance) for chance in middles])
    style.whole_ticks(ax.xaxis)
    return style.label(ax, x=_("Turns played"), y=_("Outlook"), title=title)
