"""The coach beside a replay: the outlook over time, and the turning points."""

from collections.abc import Callable

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.menu import can_chart
from spacegames.app.panel import Event, Panel
from spacegames.app.session import Session
from spacegames.app.timers import Job
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.state import Action
from spacegames.drawing.narration import display_names
from spacegames.teaching.coach.review import Review, TurningPoint, outlook, review


class CoachPanel(Panel):
    """`on_show(seat, move, better)` puts a turning point on the board."""

    def __init__(
        self,
        session: Session,
        match: Match,
        seat: int | None,
        on_show: Callable[[int, int, tuple[Action, ...]], object],
    ) -> None:
        waiting = html.card(_("Coach"), html.muted(_("The coach is looking at the game …")))
        super().__init__(waiting, show=self._show, seat=self._change_seat)
        self._match, self._on_show = match, on_show
        self.on_review: Callable[[], object] = lambda: None
        self._job = Job(session, self)
        self._review(seat)

    def _review(self, seat: int | None) -> None:
        def work() -> tuple[Review, str]:
            found = review(self._match, seat)
            return found, _chart(found) if can_chart() else ""

        self._job.start(work, lambda result: self._present(*result))

    def _present(self, found: Review, chart: str) -> None:
        match, self.review = self._match, found
        self.on_review()
        names = display_names(match.game, match.seats, match.names)
        choices = [(name, seat) for seat, name in enumerate(names)]
        points = self.review.turning_points
        self.show(
            html.card(
                _("Coach"),
                len(names) > 1
                and html.select(
                    _("Advice for"), "seat", choices, self.review.seat, data_action="seat"
                ),
                Markup(chart),
                [_entry(index, point) for index, point in enumerate(points)],
                not any(point.better for point in points)
                and html.note(
                    _("Well played: the coach found no clearly better move."), kind="good"
                ),
                html.muted(
                    _("These are estimates, from games between our bots on our components.")
                ),
            )
        )

    def _change_seat(self, event: Event) -> None:
        self._review(int(event.value))

    def _show(self, event: Event) -> None:
        point = self.review.turning_points[int(event.value)]
        self._on_show(self.review.seat, point.move, point.better)


def _chart(found: Review) -> str:
    from spacegames.analysis import style
    from spacegames.teaching.coach.plot import plot_review

    axes = plot_review(found, style.card_axes(narrow=True, height=2.6))
    return style.to_html(axes, _("Outlook"))


def _entry(index: int, point: TurningPoint) -> Markup:
    if point.better:
        title = _("{number}. A better move in turn {turn}")
        odds = _("Outlook: {other} instead of {chance}.")
    else:
        title = _("{number}. A swing in turn {turn}")
        odds = _("Outlook: from {other} to {chance}.")
    other, chance = outlook(point.other), outlook(point.chance)
    return html.tag(
        "div",
        html.tag("h3", title.format(number=index + 1, turn=point.turn)),
        html.tag("p", point.text),
        other != chance and html.muted(odds.format(other=other, chance=chance)),
        html.button(_("Show it on the board"), "show", index),
        class_="sg-stack sg-turning-point",
    )
