"""The parts of the difficulty page: folds, and the sections that are worked out when one opens."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

import pandas as pd
from markupsafe import Markup
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.app import html
from spacegames.app.nodes import Node
from spacegames.app.panel import Event, Panel
from spacegames.core.i18n import _
from spacegames.games.botbot.panels.difficulty.spreadsheets import table_csv

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage


class Follower(Panel):
    """A quick part, rewritten whenever the plays, the model or the answer change."""

    def __init__(self, page: "DifficultyPage", **handlers: Callable[[Event], object]) -> None:
        super().__init__(**handlers)
        self.page = page

    def follow(self) -> None:
        raise NotImplementedError


class Fold(Node):
    """Its body exists only while it is open. The address keeps which folds are."""

    def __init__(
        self,
        page: "DifficultyPage",
        name: str,
        title: Callable[[], str],
        body: Callable[[], Sequence[Node]],
    ) -> None:
        self.page, self.name, self._title, self._body = page, name, title, body
        self.head = Panel(open=lambda event: page.set_open(name, bool(event.value)))
        super().__init__("sg-lab-fold", self.head)

    def follow(self) -> None:
        is_open = self.name in self.page.open_folds
        if is_open != (len(self.children) > 1):
            self.children = [self.head, *(self._body() if is_open else ())]
        ui = {"aria_expanded": str(is_open).lower(), "data_fold": self.name}
        button = html.button(self._title(), "open", "" if is_open else "1", style="quiet", **ui)
        self.head.show(button)


class Section(Panel):
    """A slow part. The page calls `prepare` in a turn, and then `content` in a job.

    So `content` may read `page.answer`, but neither the store nor any node.
    """

    #: Whether the content rests on `page.answer`.
    follows_model: ClassVar[bool] = True
    #: Whether it is redrawn while a slider still moves.
    is_live: ClassVar[bool] = False
    #: Whether it takes a whole row of a wide page, instead of half.
    is_wide: ClassVar[bool] = False

    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(html.card(None, html.muted(_("Working it out …"))), csv=self._download)
        self.page, self.is_stale = page, True
        self._tables: dict[str, pd.DataFrame] = {}
        if self.is_wide:
            self.set_class("sg-whole-row")

    def prepare(self) -> None:
        pass

    def content(self) -> object:
        raise NotImplementedError

    def refresh(self) -> None:
        self.is_stale = True
        self.page.catch_up()

    def figure(
        self,
        plot: Callable[[pd.DataFrame, Axes], Axes],
        table: pd.DataFrame,
        description: str,
        height: float | None = None,
    ) -> Markup:
        axes = style.card_axes(narrow=self.page.narrow, height=height)
        return Markup(style.to_html(plot(table, axes), description))

    def csv_button(self, name: str, table: pd.DataFrame, label: str | None = None) -> Markup:
        """Offers `table`, index included, as `name`.csv."""
        self._tables[name] = table
        return html.button(label or _("Table as CSV"), "csv", name, symbol="download")

    def _download(self, event: Event) -> None:
        self.page.bridge.download(f"{event.value}.csv", table_csv(self._tables[event.value]))
