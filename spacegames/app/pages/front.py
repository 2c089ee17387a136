"""The front page: the visitor's games to resume, and every game on offer."""

from collections.abc import Sequence

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.menu import menu
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages.take_along import TakeAlong
from spacegames.app.panel import Event, Panel
from spacegames.app.routes import address_of
from spacegames.core.i18n import _, join_words
from spacegames.core.registry import broken_plugins, game_class, game_names
from spacegames.drawing.lineup import game_title, games_in_order, missing_note
from spacegames.drawing.presenter import presenter_of
from spacegames.drawing.svg import to_svg
from spacegames.store.damage import damage_note
from spacegames.store.lobby import OpenGame, forget_game, open_games

_RESUME_IN_SIGHT = 3


class FrontPage(Page):
    def title(self) -> str:
        return _("Play")

    def build(self) -> Sequence[Node]:
        self._resume = Panel(forget=self._forget)
        self._list_open_games()
        hero = html.tag(
            "header",
            html.tag("h1", _("What shall we play?")),
            html.tag(
                "p", _("Board games for the family, for two, or just for you. Tap one to begin.")
            ),
            class_="sg-stack sg-hero",
        )
        offer = html.stack(
            html.grid([game_tile(name) for name in games_in_order()], cell=270),
            [html.note(sentence, kind="problem") for sentence in broken_plugins()],
            html.grid(_further_tiles(), cell=270),
        )
        backup = TakeAlong(self, self._list_open_games)
        return [Panel(hero), self._resume, Panel(offer), backup, Panel(_footer())]

    def _list_open_games(self) -> None:
        games = open_games(self.store, self.visitor.id)
        rows = [_open_game(game) for game in games]
        older = rows[_RESUME_IN_SIGHT:]
        more = html.tag("details", html.tag("summary", _("Older games")), html.stack(older))
        self._resume.show(
            games.damaged and html.note(damage_note(self.store), kind="problem"),
            bool(rows) and html.card(_("Carry on"), rows[:_RESUME_IN_SIGHT], bool(older) and more),
        )

    def _forget(self, event: Event) -> None:
        forget_game(self.store, event.value, self.visitor.id)
        self._list_open_games()


def game_tile(name: str) -> Markup:
    presenter = presenter_of(game_class(name))
    return html.tag(
        "a",
        html.tag("div", Markup(to_svg(presenter.cover())), class_="sg-cover", aria_hidden="true"),
        html.tag("h2", presenter.title()),
        html.muted(presenter.tagline()),
        html.tag("span", html.icon("play"), _("Play"), class_="sg-button", data_style="primary"),
        html.tag("small", presenter.credit(), class_="sg-credit"),
        href=address_of(name),
        class_="sg-card sg-tile",
    )


def _further_tiles() -> list[Markup]:
    return [
        html.tag(
            "a",
            html.tag("h3", _(entry.title)),
            html.muted(_(entry.text)),
            href=address_of(entry.route),
            class_="sg-card sg-tile",
        )
        for entry in menu()
        if entry.title
    ]


def _open_game(game: OpenGame) -> Markup:
    is_here = game.game in game_names()
    players = join_words([name for name in game.names if name])
    when = html.tag("time", f"{game.updated:%Y-%m-%d}", datetime=game.updated.isoformat())
    question = _("Delete this game for everyone?") if game.is_own else _("Take it off your list?")
    return html.tag(
        "div",
        html.tag(
            "div",
            html.tag("b", game_title(game.game)),
            html.muted(players and f"{players} · ", when),
            not is_here and html.muted(missing_note(game.game)),
        ),
        is_here
        and html.link_button(_("Resume"), address_of(game.game, table=game.token), style="primary"),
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


def _footer() -> Markup:
    unofficial = _(
        "An unofficial fan project. All pictures and texts are our own, and so is every "
        "part that is marked as a stand-in."
    )
    return html.tag("footer", unofficial, class_="sg-muted sg-footer")
