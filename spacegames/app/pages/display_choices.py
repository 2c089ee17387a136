"""A game's sheet "Display and saving": the pace, the aids and the download."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.core.errors import RecordError
from spacegames.core.i18n import _
from spacegames.store.plays import saved_game

if TYPE_CHECKING:
    from spacegames.app.pages.game import GamePage

QUICK_PACE = 0.15


class DisplayChoices(Panel):
    """The choices stand in the page's address, so that they last through a reload."""

    def __init__(self, page: GamePage) -> None:
        super().__init__(display=self._change, save=self._save)
        self._page = page
        self._apply()

    def refresh(self) -> None:
        page = self._page
        switches = [html.switch(_("Quick animations"), "quick", "quick" in page.query)]
        switches += [
            html.switch(label, f"aid-{name}", name in page.board.aids)
            for name, label in page.presenter.aids().items()
        ]
        save = self._may_save() and html.button(_("Download this game"), "save", symbol="download")
        keyboard = html.muted(_("Keyboard: Tab to the board, arrow keys to choose, Enter to tap."))
        form, credit = html.form(switches, on_change="display"), html.muted(page.presenter.credit())
        self.show(html.stack(form, save, keyboard, credit))

    def _change(self, event: Event) -> None:
        chosen = {name: value and "1" for name, value in event.values.items()}
        self._page.set_query(push=False, **chosen)
        self._apply()
        self._page.board.redraw()

    def _apply(self) -> None:
        board, query = self._page.board, self._page.query
        board.stage.pace = QUICK_PACE if "quick" in query else 1
        aids = frozenset(name for name in self._page.presenter.aids() if f"aid-{name}" in query)
        if aids != board.aids:
            board.aids = aids
            board.redraw()

    def _may_save(self) -> bool:
        """A record holds the secrets, and the seed of the rolls to come."""
        match, table = self._page.match, self._page.table
        is_shared = bool(table and (table.away or table.offered or not table.seats))
        return match.state.is_over or not (match.game.has_secrets or is_shared)

    def _save(self, _event: Event) -> None:
        page = self._page
        if not self._may_save():
            raise RecordError(_("This game can be downloaded once it is over."))
        page.bridge.download(f"{page.game_name}.json", saved_game(page.store, page.match))
