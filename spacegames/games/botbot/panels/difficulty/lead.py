"""The card with the answer, a tap to play that level, and a tap to have one made."""

from typing import TYPE_CHECKING

from spacegames.app import html
from spacegames.app.panel import Event
from spacegames.core.i18n import _
from spacegames.games.botbot.panels.difficulty import verdict
from spacegames.games.botbot.panels.difficulty.level_maker import LevelMaker, play_button

if TYPE_CHECKING:
    from spacegames.games.botbot.panels.difficulty.page import DifficultyPage


class Lead(LevelMaker):
    def __init__(self, page: "DifficultyPage") -> None:
        super().__init__(page)
        self.set_class("sg-lab-answer")
        self.handlers["player"] = self._choose_player

    def follow(self) -> None:
        page = self.page
        if not page.has_answer:
            self.show(html.card(None, html.muted(_("Working it out …"))))
            return
        level, choice = page.answer.level, [(name, name) for name in page.players]
        players = [(_("Everyone"), ""), *choice]
        made = [own for own in page.levels if own.name == self.made]
        if made and self.made not in page.answer.curve:
            offer: object = html.muted(_("Working it out …"))
        elif made and self.made == level:
            offer = html.muted(self.recipe(made[0]))
        elif made:
            offer = html.tag("ul", self.entry(made[0]), class_="sg-lab-entries")
        else:
            offer = bool(level) and self.make_button(0.5)
        self.show(
            html.card(
                None,
                len(choice) > 1
                and html.select(_("Player"), "player", players, page.player, data_action="player"),
                verdict.headline(page.answer, level and play_button(level, style="primary")),
                offer,
            )
        )

    def _choose_player(self, event: Event) -> None:
        self.made = ""
        self.page.set_query(player=event.value)
        self.page.reload()
