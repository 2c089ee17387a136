"""A board for any game: the position as text, and a button for each legal action."""

from typing import Any

from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.state import Action, View
from spacegames.drawing import palette
from spacegames.drawing.kit import NEW_GAME_COMMAND, Sketch, grid, rows
from spacegames.drawing.parts import starfield
from spacegames.drawing.presenter import NARROW_WIDTH, WIDE_WIDTH, Presenter, Step, UiState
from spacegames.drawing.scene import LET_CHANCE, Box, Intent, Scene
from spacegames.drawing.text import paragraph

_MOST_BUTTONS = 60
_PICTURE, _BAR, _ROW = 260, 64, 52


class PlainPresenter(Presenter[Any]):
    """Override `draw` for a picture of your own, and any other method for words of your own."""

    default_seats = ("human", "random")

    def __init__(self, title: str, tagline: str = "", credit: str = "") -> None:
        self._title, self._tagline, self._credit = title, tagline, credit

    def title(self) -> str:
        return _(self._title)

    def tagline(self) -> str:
        return _(self._tagline)

    def credit(self) -> str:
        return _(self._credit)

    def stand_ins(self, game: Any) -> str:
        return ""

    def cover(self) -> Scene:
        title = paragraph(200, 120, self.title(), 360, 200, 48, palette.GOLD, bold=True)
        return Scene(400, 240, (starfield(400, 240),), (title,))

    def bot_choices(self, game: Game, seat: int) -> list[tuple[str, str]]:
        robot = _("Robot: {name}")
        named = [(robot.format(name=_(name)), name) for name in game.bot_names if name != "random"]
        return [*super().bot_choices(game, seat), *named]

    def describe(self, view: View, ui: UiState) -> str:
        return str(getattr(view, "position", view))

    def phrase(self, view: View, action: Action) -> str:
        return action

    def narrate(self, step: Step[Any], ui: UiState) -> str | None:
        seat, words = step.before.to_move, self.phrase(step.before, step.action)
        return words if seat < 0 else f"{ui.name_of(seat, step.before.game)}: {words}"

    def draw(self, sketch: Sketch, box: Box, view: Any, ui: UiState) -> None:
        """Fill `box` with the position, and add hits to `sketch` while `ui.active`."""
        sketch.write(box, self.describe(view, ui), 24)

    def buttons(self, view: View) -> dict[str, Intent]:
        """The buttons under the picture, by label."""
        if view.to_move is not None and view.to_move < 0:
            return {_("Roll or draw"): Intent((LET_CHANCE,))}
        actions = view.legal_actions()[:_MOST_BUTTONS]
        return {self.phrase(view, action): Intent((action,)) for action in actions}

    def scene(self, view: View, ui: UiState) -> Scene:
        buttons = self.buttons(view) if ui.active else {}
        if view.is_over:
            buttons = {_("New game"): Intent(command=NEW_GAME_COMMAND)}
        width, across = (NARROW_WIDTH, 3) if ui.narrow else (WIDE_WIDTH, 6)
        down = max(1, -(-len(buttons) // across))
        height = _PICTURE + _BAR + down * _ROW + 32
        sketch = Sketch(width, height, starfield(width, height))
        picture, bar, foot = rows(sketch.box.inset(10), (_PICTURE, _BAR, down * _ROW))
        self.draw(sketch, picture, view, ui)
        if ui.refusal:
            sketch.refusal(bar, ui.refusal)
        else:
            sketch.message(bar, _status(view, ui))
        places = grid(foot, min(across, len(buttons) or 1), down)
        for (label, intent), box in zip(buttons.items(), places, strict=False):
            key = intent.command or intent.actions[0]
            sketch.button(key, label, box, intent, "primary" if key == ui.hint else "plain")
        return sketch.scene()


def _status(view: View, ui: UiState) -> str:
    if view.to_move is None:
        names = ", ".join(ui.name_of(seat, view.game) for seat in view.winners)
        return _("Won by {names}.").format(names=names) if names else _("The game is over.")
    if view.to_move < 0:
        return _("Chance comes first: roll or draw.")
    return _("Next to move: {name}").format(name=ui.name_of(view.to_move, view.game))
