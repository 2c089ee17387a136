"""What a game's author imports. "Adding a game" in the manual walks through it."""

from spacegames.core.errors import IllegalAction
from spacegames.core.game import Game
from spacegames.core.registry import register
from spacegames.core.rules import Rule, Rulebook, Source
from spacegames.core.state import CHANCE, State, View, game_over, not_an_action
from spacegames.drawing import palette
from spacegames.drawing.kit import Sketch, columns, grid, rows
from spacegames.drawing.plain import PlainPresenter
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box, Hit, Intent
from spacegames.drawing.shapes import Circle, Group, Path, Rect, Text
from spacegames.interop.encoding import Encoding
from spacegames.teaching.courses.outline import Course, Lesson
from spacegames.teaching.exercise import Exercise

__all__ = [
    "CHANCE",
    "Box",
    "Circle",
    "Course",
    "Encoding",
    "Exercise",
    "Game",
    "Group",
    "Hit",
    "IllegalAction",
    "Intent",
    "Lesson",
    "Path",
    "PlainPresenter",
    "Rect",
    "Rule",
    "Rulebook",
    "Sketch",
    "Source",
    "State",
    "Text",
    "UiState",
    "View",
    "columns",
    "game_over",
    "grid",
    "not_an_action",
    "palette",
    "register",
    "rows",
]
