"""The buttons in a game's bar: Hint, Undo, and what follows the end."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from spacegames.app import html
from spacegames.app.panel import Event, Panel
from spacegames.app.routes import address_of
from spacegames.core.i18n import _
from spacegames.store.tables import CLASS

if TYPE_CHECKING:
    from spacegames.app.pages.game import GamePage
    from spacegames.app.pages.table_follower import TableFollower


class Toolbar(Panel):
    def __init__(
        self,
        page: GamePage,
        follower: TableFollower,
        hint: Callable[[], object],
        undo: Callable[[], object],
    ) -> None:
        self._page, self._follower = page, follower
        tools = {"undo": undo, "new": page.start_chosen_game, **page.tool_handlers()}
        super().__init__(
            hint=lambda _event: hint(),
            follow=lambda _event: follower.follow(),
            **{action: self._if_seen(tool) for action, tool in tools.items()},
        )

    def refresh(self) -> None:
        page, board = self._page, self._page.board
        hint = html.button(_("Hint"), "hint", symbol="hint", disabled=not board.can_hint)
        buttons = (
            self._after_the_game()
            if page.match.state.is_over
            else page.presenter.hint_bot and hint,
            html.button(_("Undo"), "undo", symbol="undo", disabled=not board.can_undo),
            page.extra_tools(),
        )
        seen = html.tag("input", type="hidden", name="seen", value=str(self._follower.changes))
        self.show(html.tag("form", buttons, seen, class_="sg-toolbar"))

    def _if_seen(self, action: Callable[[], object]) -> Callable[[Event], None]:
        """A press that was held up on the way must not act on a position that came after it."""

        def handle(event: Event) -> None:
            now = str(self._follower.changes)
            if event.values.get("seen", now) == now:
                action()
            else:
                self._page.session.tell(
                    _("The board had just changed. Have a look, then try again.")
                )

        return handle

    def _after_the_game(self) -> object:
        again = html.button(_("New game"), "new", style="primary", symbol="new")
        if not (table := self._page.table):
            return again
        replay = address_of("stats", table=table.token)
        review = html.link_button(_("Look back"), replay, symbol="replay")
        if table.is_left:
            return [html.button(_("Next game"), "follow", style="primary", symbol="play"), review]
        return [not (table.is_watching or table.kind == CLASS) and again, review]
