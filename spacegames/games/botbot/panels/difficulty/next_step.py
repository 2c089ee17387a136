"""The next thing to enter: first a play, then the order cards, then further plays."""

from typing import TYPE_CHECKING

from markupsafe import Markup

from spacegames.app import html
from spacegames.app.panel import Event
from spacegames.core.i18n import _
from spacegames.games.botbot.analysis.assumptions import assumption_name
from spacegames.games.botbot.analysis.play_logs.problems import MAX_LOG_BYTES
from spacegames.games.botbot.panels.difficulty import play_form
from spacegames.games.botbot.panels.difficulty.log_import import LogImport
from spacegames.games.botbot.panels.difficulty.order_pad import OrderPad
from spacegames.games.botbot.panels.difficulty.section import Follower
from spacegames.games.botbot.rules.content import POOL_FIELDS
from spacegames.store.logged_plays import add_typed_play

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage


class NextStep(Follower):
    def __init__(self, page: "DifficultyPage") -> None:
        self.pad, self.importer = OrderPad(page), LogImport(page)
        super().__init__(
            page,
            upload=self.importer.upload,
            orders=lambda event: self.pad.open(event.value),
            type=self._type,
            add=self._add,
        )
        self._is_typing = False

    def follow(self) -> None:
        if self.pad.field:
            self.show()
            return
        plays = self.page.chosen_plays()
        # The last era's ships are worth the most, so their cards move the answer most.
        missing = [field for field in POOL_FIELDS[::-1] if field in self.page.model.stand_ins]
        upload = html.upload(_("Upload a log"), "upload", MAX_LOG_BYTES)
        if all(play["score"] is None for play in plays):
            self.show(html.card(None, self._form(_("Next: your last game"), upload)))
        elif missing and not self._is_typing:
            enter = html.button(assumption_name(missing[0]), "orders", missing[0], symbol="next")
            self.show(
                html.card(
                    None,
                    html.tag("h3", _("Next: the cards in your box")),
                    enter,
                    html.row(html.button(_("Add a play"), "type", symbol="new"), upload),
                )
            )
        else:
            self.show(html.card(None, self._form(_("Next: another game"), upload)))

    def _form(self, title: str, upload: Markup) -> Markup:
        levels = [play["difficulty"] for play in self.page.chosen_plays()]
        last = {"difficulty": levels[-1] if levels else None}
        return html.form(
            html.tag("h3", title),
            play_form.score_fields(last),
            html.row(html.submit(_("Add this play")), upload),
            on_submit="add",
        )

    def _type(self, _event: Event) -> None:
        self._is_typing = True
        self.follow()

    def _add(self, event: Event) -> None:
        play = play_form.typed_play(event.values)
        play |= {"player": self.page.player, "notes": ""}
        add_typed_play(self.page.store, self.page.visitor.id, play)
        self._is_typing = False
        self.page.session.tell(_("Added: {play}").format(play=play_form.play_text(play)), "news")
        self.page.reload()
