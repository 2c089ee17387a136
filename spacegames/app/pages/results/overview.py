"""The history under the visitor's filters, which live in the page's address."""

from __future__ import annotations

import datetime
import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from markupsafe import Markup

from spacegames.analysis.history.people import People
from spacegames.analysis.history.rows import Rows, rows_of
from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.pages.results import game_list
from spacegames.app.pages.results.details import Details
from spacegames.app.panel import Event, Panel
from spacegames.app.timers import Job
from spacegames.core.i18n import _, join_words, ngettext
from spacegames.core.match import HUMAN
from spacegames.core.registry import game_names
from spacegames.drawing.lineup import game_title, games_in_order, missing_note
from spacegames.store.damage import damage_note
from spacegames.store.database import Damaged, Store
from spacegames.store.play_search import Selection, Tally
from spacegames.store.plays import delete_play

if TYPE_CHECKING:
    from spacegames.app.pages.results.page import ResultsPage

T = TypeVar("T")

_FILTERS = ("player", "since", "until")
_MOST_PLAYERS_OFFERED = 200


class Overview(Node):
    def __init__(self, page: ResultsPage) -> None:
        self._page, self._store = page, page.store
        self._exporting = Job(page.session, self)
        self.chips = Panel(
            game=lambda event: self._change(game=event.value), whose=self._change_whose
        )
        self.filters = Panel(filter=self._filter)
        self.figures = Panel(clear=self._clear)
        self.games = Panel(
            watch=lambda event: page.watch(event.value), delete=self._delete, turn=self._turn
        )
        self.details = Details(page)
        parts = (self.chips, self.filters, self.figures, self.games, self.details)
        super().__init__("sg-stack", *parts)
        self._load()

    def export(self) -> None:
        if self._exporting.is_pending:
            return
        read = self._reader()

        def write() -> bytes:
            from spacegames.analysis.history.export import history_csv

            return history_csv(read())

        name = _("spacegames-results.csv")
        self._exporting.start(write, lambda data: self._page.bridge.download(name, data))

    def _ask(self, question: Callable[[Store], list[T]]) -> list[T]:
        """Damage costs the figures, but not the list."""
        try:
            return question(self._store)
        except Damaged:
            self._is_damaged = True
            return []

    def _load(self) -> None:
        """Whose games these are, and who plays in them."""
        self._is_damaged = False
        mine, everyones = Selection(self._page.visitor.id), Selection()
        own, total = (sum(row[1] for row in self._ask(s.counts)) for s in (mine, everyones))
        whose = self._page.query.get("whose")
        self._has_choice = 0 < own < total or whose == "mine"
        is_mine = whose == "mine" or (self._has_choice and whose != "all")
        self._scope = mine if is_mine else everyones
        self._everyone = self._ask(self._scope.tallies)
        self._people = People(tally.sitter for tally in self._everyone)
        self._update()

    def _update(self) -> None:
        query, any_game = self._page.query, self._filtered()
        game = query["game"] if query.get("game") in game_names() else None
        self._chosen = chosen = any_game._replace(game=game)
        counts = self._ask(any_game.counts)
        shown = [row for row in counts if game in (None, row[0])]
        self._count, what_ifs = sum(row[1] for row in shown), sum(row[2] for row in shown)
        names = [row[0] for row in shown]
        self.chips.show(
            html.stack(
                self._has_choice and _whose_switch(is_mine=self._scope.visitor is not None),
                _chips({name: count for name, count, _what_ifs in counts}, game),
                [html.note(missing_note(name)) for name in names if name not in game_names()],
            )
        )
        tallies = self._everyone if chosen == self._scope else self._ask(chosen.tallies)
        if self._count:
            self.figures.show(_figures(self._count - what_ifs, tallies, self._people))
        else:
            self.figures.show(not self._is_damaged and _nothing_matches())
        self._show_games()
        self._show_filters()
        self.details.follow(self._reader(), self._count - what_ifs, [game] if game else names)

    def _filtered(self) -> Selection:
        query, zone = self._page.query, self._page.visitor.zone
        since, until = _day(query.get("since")), _day(query.get("until"))
        sitters = None
        if wanted := query.get("player", "").strip().casefold():
            name_of = self._people.name_of
            sitters = tuple(t.key for t in self._everyone if name_of(t.sitter).casefold() == wanted)
        return self._scope._replace(
            since=_midnight(since, zone) if since else None,
            before=_midnight(until, zone) + datetime.timedelta(days=1) if until else None,
            sitters=sitters,
        )

    def _reader(self) -> Callable[[], Rows]:
        """For a job: it reads every chosen game."""
        store, chosen, people = self._store, self._chosen, self._people
        zone = self._page.visitor.zone
        return lambda: rows_of(store, chosen.plays(store), people, zone)

    def _show_filters(self) -> None:
        query = self._page.query
        chosen = query.get("player", "")
        games: Counter[str] = Counter()
        for tally in self._everyone:
            games[self._people.name_of(tally.sitter)] += tally.games
        names = {name for name, _games in games.most_common(_MOST_PLAYERS_OFFERED)}
        names.update(filter(None, [chosen]))
        players = [(_("Everyone"), ""), *((name, name) for name in sorted(names, key=str.casefold))]
        fields = html.row(
            html.select(_("Player"), "player", players, chosen),
            html.field(_("First day"), "since", _day(query.get("since")) or "", "date"),
            html.field(_("Last day"), "until", _day(query.get("until")) or "", "date"),
        )
        is_open = any(name in query for name in _FILTERS)
        form = html.form(fields, on_change="filter")
        self.filters.show(html.fold("filters", _("Filters"), form, is_open=is_open))

    def _show_games(self) -> None:
        store, visitor, size = self._store, self._page.visitor, game_list.GAMES_A_PAGE
        asked, pages = self._page.query.get("list", ""), max(1, math.ceil(self._count / size))
        number = min(max(int(asked), 1), pages) if asked.isdecimal() and len(asked) < 9 else 1
        plays = self._chosen.latest(store, size, (number - 1) * size)
        rows = rows_of(store, plays, self._people, visitor.zone)
        own = {play.id for play in plays if play.owner == visitor.id}
        is_damaged = self._is_damaged or plays.damaged or len(rows) < len(plays)
        self.games.show(
            is_damaged and html.note(damage_note(store), kind="problem"),
            (bool(rows) or pages > 1) and game_list.page_of(rows, number, pages, own, visitor.zone),
        )

    def _change(self, **changes: str | None) -> None:
        self._page.set_query(push=False, list=None, **changes)
        self._update()

    def _change_whose(self, event: Event) -> None:
        # Namesakes are numbered among the games shown, so "Anna" may now be another.
        self._page.set_query(push=False, list=None, player=None, whose=event.value)
        self._load()

    def _filter(self, event: Event) -> None:
        self._change(**{name: event.values.get(name) for name in _FILTERS})

    def _clear(self, _event: Event) -> None:
        self._page.set_query(push=False, **dict.fromkeys(self._page.query))
        self._load()

    def _turn(self, event: Event) -> None:
        self._page.set_query(list=event.value)
        self._show_games()

    def _delete(self, event: Event) -> None:
        delete_play(self._store, int(event.value), self._page.visitor.id)
        if Selection().latest(self._store, 1):
            self._load()
        else:
            self._page.rebuild()


def _day(text: str | None) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(text or "")
    except ValueError:
        return None


def _midnight(day: datetime.date, zone: datetime.tzinfo | None) -> datetime.datetime:
    # A year that is still being typed may be one that no clock can convert.
    day = min(max(day, datetime.date(1971, 1, 1)), datetime.date(2999, 1, 1))
    return datetime.datetime.combine(day, datetime.time(), zone)


def _figures(games: int, tallies: Sequence[Tally], people: People) -> Markup:
    humans = [tally for tally in tallies if tally.games and tally.sitter.player == HUMAN]
    wins: Counter[str] = Counter()
    for tally in humans or tallies:
        wins[people.name_of(tally.sitter)] += tally.wins
    most = max(wins.values(), default=0)
    leaders = sorted(name for name in wins if wins[name] == most > 0)
    count = len(wins) if humans else 0
    tiles = [
        (games, ngettext("finished game", "finished games", games)),
        (count, ngettext("person playing", "people playing", count)),
        (
            join_words(leaders) if 0 < len(leaders) < 3 else "–",
            _("most wins among people") if humans else _("most wins"),
        ),
    ]
    cards = [html.card(None, html.tag("b", value), html.muted(label)) for value, label in tiles]
    return html.tag("div", cards, class_="sg-figures")


def _whose_switch(*, is_mine: bool) -> Markup:
    choices = ((_("Our games"), "mine", is_mine), (_("Everyone’s"), "all", not is_mine))
    buttons = [
        html.button(label, "whose", value, aria_pressed=str(is_chosen).lower())
        for label, value, is_chosen in choices
    ]
    return html.tag("div", buttons, class_="sg-whose", role="group", aria_label=_("Whose games"))


def _chips(counts: Mapping[str, int], chosen: str | None) -> Markup | None:
    """Of the games that have been played, where there is a choice."""
    names = [name for name in games_in_order() if name in counts or name == chosen]
    if len(counts) < 2 and not chosen:
        return None
    choices = [("", _("All games"), sum(counts.values()))]
    choices += [(name, game_title(name), counts.get(name, 0)) for name in names]
    chips = [
        html.button(
            html.join(title, " ", html.tag("span", count)),
            "game",
            name,
            aria_pressed=str(name == (chosen or "")).lower(),
        )
        for name, title, count in choices
    ]
    return html.tag("div", chips, class_="sg-row sg-game-chips")


def _nothing_matches() -> Markup:
    return html.tag(
        "section",
        html.tag("h2", _("No finished game fits these filters")),
        html.button(_("Show all games"), "clear", style="primary"),
        class_="sg-card sg-empty",
    )
