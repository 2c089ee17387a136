"""The frame around every page: its look, its header, and the visitor whom it serves."""

from collections.abc import Sequence
from typing import Any, ClassVar
from urllib.parse import urlencode

import ipywidgets
from markupsafe import Markup

from spacegames.app import html
from spacegames.app.bridge import Bridge, Visitor
from spacegames.app.panel import Event, Panel
from spacegames.core.i18n import LANGUAGES, N_, _, current_language, set_language
from spacegames.drawing import palette
from spacegames.widgets import clock
from spacegames.widgets.browser import discard, resend

_SECTIONS = {
    "index": N_("Play"),
    "learn": N_("Learn"),
    "difficulty": N_("Botbot"),
    "stats": N_("Results"),
}
_LOGO = Markup(
    '<svg viewBox="0 0 40 40" aria-hidden="true"><circle cx="20" cy="20" r="12" fill="{gold}"/>'
    '<path d="M9 21C-3 29 6 32 23 25S44 11 30 13" fill="none" stroke="{sky}" stroke-width="3" '
    'stroke-linecap="round"/></svg>'
).format(gold=palette.GOLD, sky=palette.SKY)


def address_of(dashboard: str, **query: str) -> str:
    """A link from any dashboard to another; a game's name will do for its dashboard."""
    return f"{dashboard.replace('-', '_')}.ipynb" + (f"?{urlencode(query)}" if query else "")


class Page(ipywidgets.Box):  # type: ignore[misc]
    """A dashboard builds itself once its visitor has arrived; `embedded`, it does so at once.

    Subclasses write `title` and `build`, and call `super().__init__` last.
    """

    #: The header's entry under which this page belongs.
    section: ClassVar[str] = "index"

    def __init__(self, *, embedded: bool = False) -> None:
        self.embedded = embedded
        self.bridge = Bridge(self._welcome, lambda: resend(self))
        self.visitor = Visitor(language=current_language())
        self.query: dict[str, str] = {}
        self._is_built = embedded
        super().__init__([self.bridge], _dom_classes=["sg-app", "sg-page"])
        if embedded:
            with clock.lock:
                self.children = [self.bridge, *self.build()]

    def title(self) -> str:
        raise NotImplementedError

    def build(self) -> Sequence[ipywidgets.Widget]:
        raise NotImplementedError

    def rebuild(self) -> None:
        """Build the page anew, as after a change of `query`."""
        discard(*self.children[1:])
        try:
            body = list(self.build())
        except Exception as problem:  # noqa: BLE001
            body = [self._apology(clock.report(problem))]
        if not self.embedded:
            body.insert(0, Panel(self._header(), language=self._switch_language))
            self.bridge.set_title(f"{self.title()} · spacegames")
        self.children = [self.bridge, *body]

    def set_query(self, *, push: bool = False, **changes: str | None) -> None:
        """Keep state in the address, so that a reload finds it. None or "" removes a key."""
        self.query = {key: value for key, value in {**self.query, **changes}.items() if value}
        if not self.embedded:
            self.bridge.set_query(self.query, push=push)

    def close(self) -> None:
        if self.comm is not None:
            discard(*self.children)
        super().close()

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        bundle: dict[str, Any] = super()._repr_mimebundle_(**kwargs)
        return {**bundle, "text/plain": f"<{self.title()}>"}

    def _welcome(self, visitor: Visitor) -> None:
        if self._is_built:
            return
        self._is_built = True
        self.visitor, self.query = visitor, dict(visitor.query)
        set_language(visitor.language)
        self.rebuild()

    def _switch_language(self, event: Event) -> None:
        self.bridge.switch_language(event.value)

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
            for name, label in _SECTIONS.items()
        ]
        languages = [
            html.button(code.upper(), "language", code, style="quiet", aria_label=name, lang=code)
            for code, name in LANGUAGES.items()
            if code != current_language()
        ]
        return html.tag("nav", logo, links, languages, class_="sg-header")
