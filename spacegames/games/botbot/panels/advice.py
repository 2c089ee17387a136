"""Advice at the table: what each open slot takes from Botbot, and afterwards what was missed."""

from collections.abc import Callable

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.pages.game import GamePage
from spacegames.app.panel import Event, Panel
from spacegames.app.timers import Job, Timer
from spacegames.core.i18n import _
from spacegames.games.botbot.board import narration
from spacegames.games.botbot.bots.deliveries import Outlook, botbot_loses, open_slots, outlook_of
from spacegames.games.botbot.panels.changes import slot_title
from spacegames.games.botbot.rules import mending
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.orders import Placement

#: The tap is painted first, and a quick second tap costs no simulations.
_DELAY = 0.15


class Advice(Panel):
    """Call `follow` when the position has changed. `on_change` hears of new `losses`."""

    def __init__(self, page: GamePage, on_change: Callable[[], object]) -> None:
        super().__init__(switch=self._switch)
        self._page, self._on_change = page, on_change
        self._start, self._job = Timer(page.session, self, self._work), Job(page.session, self)
        self.is_on = False
        self._asked: tuple[Botbot, Outlook] | None = None
        self.losses: dict[Placement, float] = {}

    def follow(self) -> None:
        page = self._page
        state = mending.positions(page.match)[-1]
        self.is_on = bool(page.kept.get("advice"))
        is_due = self.is_on and state.phase == "player"
        asked = (state.botbot, outlook_of(state)) if is_due else None
        if asked != self._asked:
            self._asked, self.losses = asked, {}
            self._job.stop()
            self._start.start(max(_DELAY, page.board.stage.seconds_left()))
        how = _(
            "In your turn, each open slot shows how many points Botbot ends lower, on average, if "
            "you take it now. The dark one moves the gap between you most. The header shows the "
            "score that wins half the games from here."
        )
        stand_ins = page.presenter.stand_ins(state.game)
        self.show(
            html.stack(
                state.is_over and self._hindsight(),
                html.form(html.switch(_("Advise me"), "advice", self.is_on), on_change="switch"),
                html.muted(how),
                bool(stand_ins) and html.muted("* ", stand_ins),
            )
        )

    def _switch(self, event: Event) -> None:
        self._page.keep(advice=event.values.get("advice", ""))
        self.follow()
        self._on_change()

    def _work(self) -> None:
        if self._asked:
            botbot, outlook = self._asked
            self._job.start(
                lambda: {slot: botbot_loses(botbot, slot, outlook) for slot in open_slots(botbot)},
                self._done,
            )

    def _done(self, losses: dict[Placement, float]) -> None:
        self.losses = losses
        self._on_change()

    def _hindsight(self) -> list[Markup]:
        match = self._page.match
        states, items = mending.positions(match), []
        for (piece, order, slot, turn), gain, loss in mending.points_left(match):
            assert slot is not None
            what = _("Free until: {turn}. You {yours}, Botbot {botbots}.").format(
                turn=narration.heading(states[turn]),
                yours=narration.signed(gain),
                botbots=narration.signed(-loss),
            )
            title = slot_title(states[-1].botbot, piece, order, slot)
            items.append(html.tag("li", html.tag("b", title), html.tag("div", what)))
        method = _(
            "Each line is this very game with that one delivery made in time, had you had the "
            "goods. The lines do not add up."
        )
        found = [html.tag("ol", items, class_="sg-changes"), html.muted(method)]
        none = [html.tag("p", _("No earlier delivery would have gained you anything."))]
        return [html.tag("h3", _("Points left to Botbot")), *(found if items else none)]
