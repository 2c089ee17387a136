"""The `learn` dashboard: an overview, and whatever its address asks for."""

import importlib
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from spacegames.app.nodes import Node
from spacegames.app.page import Page
from spacegames.app.pages.learn import progress
from spacegames.app.session import Session
from spacegames.core.i18n import _

#: A key of the address, and the module whose `build(page)` answers it. The first key wins.
ROUTES = {
    "course": "course_view",
    "rules": "reference",
    "aid": "reference_aid",
    "print": "worksheet",
    "practice": "drills",
    "edit": ".editor.routes",
    "plan": ".editor.routes",
}
#: Modules whose `tiles(page)` gives cards for the overview, below the courses.
TILES: tuple[str, ...] = ("drills", ".editor.routes", ".classes.tile", "reference")


def module_named(name: str) -> ModuleType:
    return importlib.import_module(f".{name}", __package__)


class RoutedPage(Page):
    """What it shows follows from its address."""

    section = "learn"
    #: A route may name the browser's tab.
    heading = ""

    def go(self, **query: str) -> None:
        """Show another route. Back returns to this one."""
        self.query = {"quick": "1"} if "quick" in self.query else {}
        self.set_query(push=True, **query)
        self.rebuild()
        self.bridge.scroll_to_top()


class LearnPage(RoutedPage):
    def __init__(self, session: Session) -> None:
        #: The editor's, by slot. Another tab or cell may have others.
        self.drafts: dict[str, Any] = {}
        super().__init__(session)

    def title(self) -> str:
        return self.heading or _("Learn")

    def build(self) -> Sequence[Node]:
        self.heading = ""
        progress.take_over_notebooks(self.notes, self.visitor.address)
        name = next((name for key, name in ROUTES.items() if key in self.query), "overview")
        widgets: Sequence[Node] = module_named(name).build(self)
        return widgets

    def further_tiles(self) -> list[object]:
        return [tile for name in TILES for tile in module_named(name).tiles(self)]
