"""The front page's list of games to carry on. Only those in sight are read."""

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.page import Page
from spacegames.app.panel import Event, Panel
from spacegames.app.routes import address_of
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _, join_words
from spacegames.core.registry import game_names
from spacegames.core.state import CHANCE
from spacegames.drawing.lineup import game_title, missing_note
from spacegames.drawing.narration import display_names
from spacegames.drawing.presenter import presenter_of
from spacegames.store.damage import damage_note, rescue_note
from spacegames.store.lobby import OpenGame, forget_game, open_games
from spacegames.store.tables import WHAT_IF, read_match

_AT_FIRST, _MORE = 3, 10


class CarryOn(Panel):
    def __init__(self, page: Page) -> None:
        super().__init__(forget=self._forget, more=self._show_more)
        self._store, self._visitor, self._count = page.store, page.visitor.id, _AT_FIRST
        self._told: dict[OpenGame, Markup] = {}
        self.refresh()

    def refresh(self) -> None:
        games = open_games(self._store, self._visitor, self._count + 1)
        self._told = {
            game: self._told.get(game) or self._row(game) for game in games[: self._count]
        }
        more = len(games) > self._count and html.button(_("Older games"), "more", style="quiet")
        damage = damage_note(self._store) if games.damaged else rescue_note(self._store)
        self.show(
            damage and html.note(damage, kind="problem"),
            bool(games) and html.card(_("Carry on"), list(self._told.values()), more),
        )

    def _show_more(self, _event: Event) -> None:
        self._count += _MORE
        self.refresh()

    def _forget(self, event: Event) -> None:
        forget_game(self._store, event.value, self._visitor)
        self.refresh()

    def _row(self, game: OpenGame) -> Markup:
        is_here = game.game in game_names()
        where, who = "", join_words([name for name in game.names if name])
        try:
            where, who, turn = (
                self._describe(game) if is_here else (where, who, missing_note(game.game))
            )
        except SpacegamesError as problem:
            turn = str(problem)
        when = html.tag("time", f"{game.updated:%Y-%m-%d}", datetime=game.updated.isoformat())
        question = (
            _("Delete this game for everyone?") if game.is_own else _("Take it off your list?")
        )
        return html.tag(
            "div",
            html.tag(
                "div",
                html.tag("b", game_title(game.game)),
                game.kind == WHAT_IF and [" ", html.tag("span", _("What if?"), class_="sg-tag")],
                [html.muted(line) for line in (where, who, turn and html.tag("b", turn)) if line],
                html.muted(when),
            ),
            is_here
            and html.link_button(
                _("Resume"), address_of(game.game, table=game.token), style="primary"
            ),
            html.button(
                "",
                "forget",
                game.token,
                style="quiet",
                symbol="delete",
                aria_label=_("Delete"),
                data_confirm=question,
            ),
            class_="sg-resume",
        )

    def _describe(self, game: OpenGame) -> tuple[str, str, str]:
        """Where the game stands, who plays it, and whose turn it is."""
        match = read_match(self._store, game.table_id)
        state, names = match.state, display_names(match.game, match.seats, match.names)
        where = presenter_of(match.game).whereabouts(state.view(None))
        seat = state.chance_seat if state.to_move == CHANCE else state.to_move
        if match.game.seats == 1:
            return where, match.names[0], _("Your turn")
        # Roles are the same in every game, so without names they tell nothing.
        who = join_words(list(names)) if any(match.names) or not match.game.has_secrets else ""
        if seat is None or seat == game.seat:
            return where, who, "" if seat is None else _("Your turn")
        return where, who, _("Next: {name}").format(name=names[seat])
