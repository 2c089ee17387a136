"""The practice edition's board."""

from typing import Any

from spacegames.core.i18n import _
from spacegames.core.state import Action, OpenView
from spacegames.drawing.presenter import NARROW_WIDTH, Look, Presenter, Step
from spacegames.drawing.scene import Scene
from spacegames.games.suna_valo import words
from spacegames.games.suna_valo.state import SunaValoState

FarmView = OpenView[SunaValoState]


class SunaValoPresenter(Presenter[FarmView]):
    def title(self) -> str:
        return _("Suna Valo: practice edition")

    def tagline(self) -> str:
        return words.edition_note()

    def credit(self) -> str:
        return "ode., The Game Builders"

    def stand_ins(self, game: Any) -> str:
        return words.edition_note()

    def cover(self) -> Scene:
        return Scene(400, 240, (), ())

    def scene(self, view: FarmView, look: Look) -> Scene:
        return Scene(NARROW_WIDTH, 600, (), ())

    def describe(self, view: FarmView, look: Look) -> str:
        return repr(view.position)

    def narrate(self, step: Step[FarmView], look: Look) -> str | None:
        return None

    def phrase(self, view: FarmView, action: Action) -> str:
        return action
