"""The frame around every page: its look, its header, and the visitor whom it serves."""

from collections.abc import Sequence
from typing import ClassVar

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.menu import menu
from spacegames.app.nodes import Node
from spacegames.app.panel import Event, Panel
from spacegames.app.routes import address_of
from spacegames.app.session import Session
from spacegames.core.i18n import LANGUAGES, _, current_language
from spacegames.drawing import palette
from spacegames.store.notes import Notes

_LOGO = Markup(
    '<svg viewBox="0 0 40 40" aria-hidden="true"><circle cx="20" cy="20" r="12" fill="{gold}"/>'
    '<path d="M9 21C-3 29 6 32 23 25S44 11 30 13" fill="none" stroke="{sky}" stroke-width="3" '
    'stroke-linecap="round"/></svg>'
).format(gold=palette.GOLD, sky=palette.SKY)


class Page(Node):
    """Subclasses write `title` and `build`. Whoever opens the page then calls `rebuild`."""

    #: The header's entry under which this page belongs.
    section: ClassVar[str] = "index"

    def __init__(self, session: Session) -> None:
        super().__init__("sg-page")
        self.session, self.bridge, self.visitor = session, session.bridge, session.visitor
        self.store, self.embedded = session.store, session.embedded
        self.notes = Notes(self.store, self.visitor.id, session.tell)
        self.query: dict[str, str] = {}

    def title(self) -> str:
        raise NotImplementedError

    def build(self) -> Sequence[Node]:
        raise NotImplementedError

    def picture(self) -> str | None:
        """SVG for a notebook that is read without a kernel."""
        return None

    def rebuild(self) -> None:
        """Build the page anew, as after a change of `query`."""
        self.children = []
        try:
            body = list(self.build())
        except Exception as problem:  # noqa: BLE001
            body = [self._apology(self.session.explain(problem))]
        if not self.embedded:
            body.insert(0, Panel(self._header(), language=self._switch_language))
            self.bridge.set_title(f"{self.title()} · spacegames")
        self.children = body

    def set_query(self, *, push: bool = False, **changes: str | None) -> None:
        """Keep state in the address, so that a reload finds it. None or "" removes a key."""
        self.query = {key: value for key, value in {**self.query, **changes}.items() if value}
        if not self.embedded:
            self.bridge.set_address(self.bridge.route, self.query, push=push)

    def _switch_language(self, event: Event) -> None:
        self.session.switch_language(event.value)

    def _apology(self, sentence: str) -> Panel:
        home = html.link_button(_("To the front page"), address_of("index"), style="primary")
        problem = html.note(sentence, kind="problem")
        return Panel(html.card(_("This page cannot be shown"), problem, html.row(home)))

    def _header(self) -> Markup:
        logo = html.tag(
            "a",
            _LOGO,
            html.tag("span", "spacegames"),
            href=address_of("index"),
            class_="sg-logo",
            aria_label="spacegames",
        )
        links = [
            html.tag(
                "a", _(label), href=address_of(name), aria_current=name == self.section and "page"
            )
            for name, label, *_tile in menu()
        ]
        languages = [
            html.button(code.upper(), "language", code, style="quiet", aria_label=name, lang=code)
            for code, name in LANGUAGES.items()
            if code != current_language()
        ]
        return html.tag("nav", logo, links, languages, class_="sg-header")
