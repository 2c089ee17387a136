"""Addresses, and the pages that answer them."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode, urlsplit

from spacegames.app import pages
from spacegames.core.match import Match
from spacegames.core.registry import game_names, games_with, offered, shipped_names
from spacegames.drawing.lineup import check_installed

if TYPE_CHECKING:
    from spacegames.app.page import Page
    from spacegames.app.pages.game import GamePage
    from spacegames.app.session import Session

PageMaker = Callable[["Session"], "Page"]

_ADDED = "game:"
#: A route is a dashboard under Voila, and a file in the static site.
_SUFFIX = ".html" if sys.platform == "emscripten" else ".ipynb"


def address_of(route: str, /, **query: str) -> str:
    """A link from any page to another; a game's name will do for its route."""
    if route.startswith(_ADDED) or (route in game_names() and route not in shipped_names()):
        # An added game has no dashboard of its own.
        route, query = "index", {"game": route.removeprefix(_ADDED), **query}
    return f"{route.replace('-', '_')}{_SUFFIX}" + (f"?{urlencode(query)}" if query else "")


def route_of(address: str) -> tuple[str, dict[str, str]]:
    parts = urlsplit(address)
    route, query = PurePosixPath(parts.path).stem, dict(parse_qsl(parts.query))
    return (_ADDED + query.pop("game") if route == "index" and "game" in query else route), query


def page_maker(route: str) -> PageMaker | None:
    """A game by its name, or the "<ROUTE>_PAGE" that `pages` or one of the games offers."""
    name = route.removeprefix(_ADDED).replace("_", "-")
    if route.startswith(_ADDED) or name in shipped_names():
        return lambda session: game_page(session, name)
    part = f"{route.upper()}_PAGE"
    found: list[PageMaker] = [offered(name, part) for name in games_with(part)]
    return getattr(pages, part, None) or next(iter(found), None)


def routes() -> list[str]:
    """Those of the shipped games and of every "<ROUTE>_PAGE"."""
    homes = [
        pages,
        *(import_module(f"spacegames.games.{n.replace('-', '_')}") for n in shipped_names()),
    ]
    parts = [part for home in homes for part in dir(home) if part.endswith("_PAGE")]
    return [*shipped_names(), *(part.removesuffix("_PAGE").lower() for part in parts)]


def page_class(name: str) -> type[GamePage]:
    check_installed(name)
    found: type[GamePage] = offered(name, "PAGE") or pages.GamePage
    return found


def game_page(session: Session, name: str, match: Match | None = None) -> GamePage:
    return page_class(name)(session, name, match)
