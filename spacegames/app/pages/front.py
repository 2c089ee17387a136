"""The front page: the visitor's games to resume, and every game on offer."""

from collections.abc import Sequence

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.menu import menu
from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages.carry_on import CarryOn
from spacegames.app.pages.invitation import JoinForm
from spacegames.app.pages.take_along import TakeAlong
from spacegames.app.panel import Event, Panel
from spacegames.app.routes import address_of
from spacegames.core.i18n import _
from spacegames.core.registry import broken_plugins, game_class
from spacegames.drawing.lineup import games_in_order
from spacegames.drawing.presenter import presenter_of
from spacegames.drawing.svg import to_svg
from spacegames.store.codes import look_up


class FrontPage(Page):
    def title(self) -> str:
        return _("Play")

    def build(self) -> Sequence[Node]:
        if "join" in self.query:
            return [JoinForm(self, self.query["join"])]
        self._resume = CarryOn(self)
        hero = html.tag(
            "header",
            html.tag("h1", _("What shall we play?")),
            self.session.host.has_devices and _code_form(),
            class_="sg-welcome",
        )
        offer = html.stack(
            game_tiles(),
            [html.note(sentence, kind="problem") for sentence in broken_plugins()],
            html.grid(_further_tiles(), cell=270),
        )
        backup = TakeAlong(self, self._resume.refresh)
        return [
            Panel(hero, code=self._enter_code),
            self._resume,
            Panel(offer),
            backup,
            Panel(_footer()),
        ]

    def _enter_code(self, event: Event) -> None:
        self.session.go(look_up(self.store, event.values.get("code", ""), self.visitor.id))


def _code_form() -> Markup:
    field = html.tag(
        "input",
        type="text",
        name="code",
        placeholder=_("Got a code?"),
        aria_label=_("Got a code?"),
        maxlength=40,
        autocomplete="off",
        autocapitalize="characters",
        spellcheck="false",
        enterkeyhint="go",
    )
    join = html.submit(_("Join"), style="plain")
    return html.tag("form", field, join, class_="sg-enter-code", data_submit="code")


def game_tiles() -> Markup:
    return html.tag("div", [_game_tile(name) for name in games_in_order()], class_="sg-games")


def _game_tile(name: str) -> Markup:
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


def _footer() -> Markup:
    unofficial = _(
        "An unofficial fan project. All pictures and texts are our own, and so is every "
        "part that is marked as a stand-in."
    )
    return html.tag("footer", unofficial, class_="sg-muted sg-footer")
