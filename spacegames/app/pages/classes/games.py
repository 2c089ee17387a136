"""The tournament: a game's screen, the standings, and the teacher's list of games."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.board import Board
from spacegames.app.page import Page
from spacegames.app.pages import rule_view
from spacegames.app.pages.display_choices import QUICK_PACE
from spacegames.app.panel import Panel
from spacegames.app.play_screen import PlayScreen, Sheet
from spacegames.app.timers import Watch
from spacegames.core.i18n import _
from spacegames.drawing.kit import RULE_COMMAND
from spacegames.store import tournament
from spacegames.store.classes import Pupil, SchoolClass
from spacegames.store.tables import Table, UnknownTable
from spacegames.store.topics import Topic
from spacegames.store.tournament import Pairing, Standing


class GameView(PlayScreen):
    """A game without hints or undo. With no `pupil`, the teacher watches until they go `back`."""

    def __init__(
        self,
        page: Page,
        pairing: Pairing,
        standings: Panel,
        pupil: Pupil | None = None,
        back: Callable[[], object] | None = None,
    ) -> None:
        self._page, self._is_told = page, False
        token = pairing.token if pupil else pairing.watching
        self.table = Table(page.store, token, tournament.player_id(pupil.id if pupil else None))
        self._class_id = pupil.class_id if pupil else None
        self.board = Board(
            page.session,
            self.table,
            on_change=self._moved,
            on_command=self._command,
            autoplay=pupil is not None and pairing.points is None,
        )
        self.board.stage.pace = QUICK_PACE if "quick" in page.query else 1
        tools = Panel(
            back and html.button(_("Back"), "back", symbol="previous"),
            back=lambda _event: back and back(),
        )
        sheet = Sheet("standings", _("Standings"), standings, symbol="star", in_bar="always")
        title = _("Round {number}").format(number=pairing.round)
        super().__init__(page.session, title, self.board, tools, [sheet], resting="standings")
        self.seat.show(title, pupil and html.tag("b", pupil.name))
        Watch(page.session, self, self._catch_up).start(Topic("table", token))

    def follow(self, pairing: Pairing) -> None:
        """Tell the pupil once that their game has been decided."""
        if pairing.points is None or self._is_told:
            return
        self._is_told = True
        self._catch_up()
        outcome = {1: _("You win this round!"), 0.5: _("This round is a draw.")}
        text = outcome.get(pairing.points, _("This round goes to your opponent."))
        waiting = _("Your teacher starts the next game.")
        if self.table.match.state.is_over:
            self.notify(text, " ", waiting)
        else:
            self.board.autoplay = False
            self.cover(Panel(html.card(_("Time is up"), html.tag("p", text), html.muted(waiting))))

    def _catch_up(self) -> None:
        try:
            if self.table.refresh():
                self.board.update()
        except UnknownTable:
            self._page.rebuild()

    def _moved(self) -> None:
        if self._class_id and self.table.match.state.is_over:
            tournament.pairings_in(self._page.store, self._class_id)  # It scores the game.

    def _command(self, command: str) -> None:
        if command.startswith(RULE_COMMAND):
            rule = command.removeprefix(RULE_COMMAND)
            game = self.table.match.game
            self._page.bridge.show_dialog(rule_view.one_rule(game, rule, with_link=False))
        else:
            self.notify(_("Your teacher starts the next game."))
            self.open_sheet("standings")


def _points(points: float) -> str:
    whole, half = divmod(round(2 * points), 2)
    return f"{whole or ''}½" if half else str(whole)


def standings_table(ranks: Sequence[Standing], own: int | None = None) -> Markup:
    def line(rank: Standing) -> Markup:
        lead = rank.lead and f"{rank.lead:+}"
        cells = (rank.place, rank.pupil.name, _points(rank.points), rank.games, lead)
        is_own = rank.pupil.id == own
        return html.tag("tr", [html.tag("td", c) for c in cells], aria_current=is_own and "true")

    titles = ("", _("Name"), _("Points"), _("Games"), "±")
    head = html.tag("thead", html.tag("tr", [html.tag("th", t, scope="col") for t in titles]))
    body = html.tag("tbody", [line(rank) for rank in ranks])
    return html.tag("table", head, body, class_="sg-class-standings", aria_label=_("Standings"))


def round_card(taught: SchoolClass, pairings: Sequence[Pairing], pupils: Sequence[Pupil]) -> Markup:
    """Its panel handles "pair", "end", "stop" and "watch"."""
    latest = [pairing for pairing in pairings if pairing.round == taught.round]
    is_running = any(pairing.points is None for pairing in latest)
    question = is_running and _("Games that are not over go to whoever is ahead. Go on?")
    number = taught.round + 1
    pair = _("Start round {number}").format(number=number)
    buttons = html.row(
        html.button(_("End the round"), "end", data_confirm=question)
        if is_running
        else html.button(pair, "pair", number, style="primary", symbol="play"),
        bool(taught.is_playing)
        and html.button(_("Back to the course"), "stop", data_confirm=question),
    )
    about = _(
        "Pupils with like points meet, and a robot plays an odd one out. A win is 1 point, "
        "a draw ½. To leave someone out, tap their name in the grid."
    )
    names = {pupil.id: pupil.name for pupil in pupils}
    absent = ", ".join(pupil.name for pupil in pupils if pupil.sits_out)
    tables = groupby(latest, key=lambda pairing: pairing.table_id or -pairing.pupil_id)
    games = [_game_line(list(seats), names) for _table, seats in tables]
    return html.card(
        _("Round {number}").format(number=taught.round) if taught.round else _("Tournament"),
        buttons,
        html.tag("div", games, class_="sg-class-games") if games else html.muted(about),
        absent and html.muted(_("Not taking part: {names}").format(names=absent)),
    )


def _game_line(seats: Sequence[Pairing], names: Mapping[int, str]) -> Markup:
    first = seats[0]
    players = [names.get(seat.pupil_id, "") for seat in seats]
    players += [_("Robot") if first.against_bot else "–"] * (len(seats) == 1)
    result = _("playing") if first.points is None else f"{first.score} : {first.conceded}"
    return html.tag(
        "button",
        [html.tag("span", text) for text in (players[0], result, players[1])],
        type="button",
        data_action="watch",
        data_value=first.table_id,
        data_done=first.points is not None,
        disabled=first.table_id is None,
    )
