"""The header's entries, and the front page's tiles that lead to them."""

from contextlib import suppress
from importlib.util import find_spec
from typing import NamedTuple

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.routes import address_of
from spacegames.core.i18n import LANGUAGES, N_, _, current_language
from spacegames.core.registry import games_with, offered


class MenuEntry(NamedTuple):
    """A game may offer one as its "MENU_ENTRY". The texts are still to be translated."""

    route: str
    label: str
    title: str = ""
    text: str = ""
    needs_charts: bool = False


_PLAY = MenuEntry("index", N_("Play"))
_LEARN = MenuEntry(
    "learn",
    N_("Learn"),
    N_("Learn a game"),
    N_("Short lessons on a live board. No rulebook needed."),
)
_RESULTS = MenuEntry(
    "stats",
    N_("Results"),
    N_("Your results"),
    N_("Who won, how often, and every game to watch again."),
)


def menu() -> list[MenuEntry]:
    added = [offered(name, "MENU_ENTRY") for name in games_with("MENU_ENTRY")]
    return [e for e in (_PLAY, _LEARN, *added, _RESULTS) if not e.needs_charts or can_chart()]


def site_menu() -> Markup:
    """The header's entries for a screen that has no header. Its panel handles "language"."""
    home = html.link_button(_("Home"), address_of("index"), style="quiet", symbol="home")
    links = [html.link_button(_(e.label), address_of(e.route), style="quiet") for e in menu()[1:]]
    languages = [
        html.button(name, "language", code, style="quiet", lang=code)
        for code, name in LANGUAGES.items()
        if code != current_language()
    ]
    return html.tag("nav", home, links, languages, class_="sg-site")


def can_chart() -> bool:
    """Whether this host has what charts need. Asking loads neither."""
    with suppress(ImportError):
        return all(map(find_spec, ("pandas", "matplotlib")))
    return False
