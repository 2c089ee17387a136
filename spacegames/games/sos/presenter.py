"""How S.O.S. im Weltall meets its players."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from spacegames.core.i18n import _
from spacegames.core.state import Action, OpenView
from spacegames.drawing.parts import Sketch, starfield
from spacegames.drawing.presenter import Look, Presenter, Step
from spacegames.drawing.scene import Scene
from spacegames.games.sos import words
from spacegames.games.sos.state import SosState

if TYPE_CHECKING:
    from spacegames.games.sos.game import Sos

SosView: TypeAlias = OpenView[SosState]


class SosPresenter(Presenter[SosView]):
    default_seats = ("human", "skill:0.3")
    hint_bot = "strong"
    order = 1

    def title(self) -> str:
        return "S.O.S. im Weltall"

    def tagline(self) -> str:
        return _("Roll the die, dodge the comets and help the lost aliens find each other.")

    def credit(self) -> str:
        return _("A game by Tom Schoeps, published by LOGIS.")

    def stand_ins(self, game: Sos) -> str:
        if game.board.stand_in and game.die.stand_in:
            return _("The board’s layout and the die’s sixth face are our stand-ins.")
        if game.board.stand_in:
            return _("The board’s layout is our stand-in.")
        return _("The die’s sixth face is our stand-in.") if game.die.stand_in else ""

    def cover(self) -> Scene:
        return Sketch(400, 240, starfield(400, 240)).scene()

    def scene(self, view: SosView, look: Look) -> Scene:
        return Sketch(880, 620, starfield(880, 620)).scene()

    def describe(self, view: SosView, look: Look) -> str:
        return words.describe(view.position, look)

    def narrate(self, step: Step[SosView], look: Look) -> str | None:
        return words.narrate(step.before.position, step.action, step.after.position, look)

    def phrase(self, view: SosView, action: Action) -> str:
        return words.phrase(view.position, action)
