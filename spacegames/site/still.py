"""What the site shows before Python runs. The build runs this under Pyodide."""

from contextlib import suppress
from tempfile import mkdtemp
from typing import Any

from spacegames.app.bridge import Visitor
from spacegames.app.nodes import Node
from spacegames.app.panel import Panel
from spacegames.app.rehearsal import rehearse_page
from spacegames.app.routes import address_of, routes
from spacegames.app.session import Session
from spacegames.core.files import decode
from spacegames.core.i18n import LANGUAGES, _, speaking
from spacegames.drawing.extent import segments
from spacegames.site.host import SiteHost
from spacegames.teaching.courses.library import hosted_courses


def front_pages() -> dict[str, Any]:
    """For each language, the front page's HTML and the site's own words."""
    languages = {}
    for code in LANGUAGES:
        session = _session(code)
        with speaking(code):
            session.go(address_of("index"))
            assert session.page
            languages[code] = {"front": _as_html(session.page), "texts": _texts()}
    return languages


def page_files() -> list[str]:
    """Opening every page also shows the build which libraries they import on the way."""
    session, files = _session("en"), []
    hosted_courses()  # One that needs a game which the site lacks fails the build.
    segments("M0 0a1 1 0 0 0 2 2")
    decode("ä".encode("utf-16"))
    for route in routes():
        # A page that is all charts stays with the hosted app.
        with suppress(ModuleNotFoundError):
            session.go(address_of(route))
            files.append(address_of(route))
            rehearse_page(_session("en"), route, "en", 380)
    return files


def _session(language: str) -> Session:
    session = SiteHost(f"{mkdtemp()}/spacegames.db", lambda *_call: None).session
    session.visitor = Visitor("builder", language)
    return session


def _as_html(node: Node) -> str:
    if isinstance(node, Panel):
        return f'<div class="sg-panel">{node.html}</div>' if node.html else ""
    inside = "".join(map(_as_html, node.children))
    return f'<div class="{" ".join(sorted(node.classes))}">{inside}</div>'


def _texts() -> dict[str, str]:
    """For `assets/notices.js`."""
    return {
        "about": _("Board games for the family, for two, or just for you. Tap one to begin."),
        "starting": _("Getting the games ready …"),
        "fetching": _("Fetching one more part …"),
        "failed": _("The games could not start. Check your connection."),
        "crashed": _("Sorry, something went wrong. Every move that you saw is saved."),
        "too_old": _("This browser is too old for the games, or has them switched off."),
        "retry": _("Try again"),
        "elsewhere": _("The games are open in another tab. Every move that you saw is saved."),
        "elsewhere_unsaved": _("The games are open in another tab."),
        "here": _("Carry on here"),
        "full": _("Storage is full. New moves are not saved."),
        "refused": _("This browser refuses storage. Nothing is saved."),
        "saved": _("Everything is saved again."),
        "backup": _("Save a backup"),
        "preparing": _("Getting ready for playing offline …"),
        "ready": _("Ready to play offline"),
        "online_only": _("Here the games need a connection to start."),
        "evictable": _("The browser may clear your games when space runs low. Keep a backup."),
        "install": _("Install as an app"),
        "newer": _("There is a new version. Your games stay."),
        "update": _("Update"),
        "hosted": _("Play on several devices, classes and the charts are in the hosted app."),
        "licences": _("Licences"),
    }
