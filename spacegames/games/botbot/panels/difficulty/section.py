"""What every section of the difficulty page has."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

import pandas as pd
from markupsafe import Markup
from matplotlib.axes import Axes

from spacegames.analysis import style
from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.core.i18n import _

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage


class Section(Panel):
    """Write `content`. The page calls `refresh` when it is first due, and after each change.

    Handlers for further buttons go into `self.handlers`.
    """

    #: Whether the content rests on `page.model`.
    follows_model: ClassVar[bool] = True
    #: Whether it takes a whole row of a wide page, instead of half.
    is_wide: ClassVar[bool] = False

    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(html.card(None, html.muted(_("Working it out …"))), csv=self._download)
        self.page = page
        self._tables: dict[str, pd.DataFrame] = {}
        if self.is_wide:
            self.set_class("sg-whole-row")

    def content(self) -> object:
        raise NotImplementedError

    def refresh(self) -> None:
        self.show(self.content())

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
        text = self._tables[event.value].to_csv(float_format="%.6g")
        # With the byte order mark, spreadsheets read the file as UTF-8.
        self.page.bridge.download(f"{event.value}.csv", text.encode("utf-8-sig"))
