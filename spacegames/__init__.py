"""Three board games to learn, play and analyse in Jupyter. `sg.play("sos")` starts one."""

from spacegames.core.bots import bot
from spacegames.core.errors import IllegalAction, SpacegamesError
from spacegames.core.i18n import set_language
from spacegames.core.lazy import lazy_names
from spacegames.core.match import Match
from spacegames.core.registry import load
from spacegames.core.state import CHANCE
from spacegames.teaching.task import Task as _Task

# Imported on first use: rules need no widgets, and playing needs no pandas.
_LAZY = {
    "play": "widgets.notebook",
    "replay": "widgets.replay",
    "look_up": "widgets.learn.reference",
    "practise": "widgets.learn.practice",
    "simulate": "analysis.simulation",
    "difficulty_curve": "analysis.difficulty",
    "read_plays": "analysis.play_logs",
}

__all__ = ["CHANCE", "IllegalAction", "Match", "SpacegamesError", "bot", "load", "set_language"]
__all__ += list(_LAZY)
__getattr__ = lazy_names(__name__, _LAZY)


def __dir__() -> list[str]:
    return sorted(__all__)


def _display(match: Match) -> None:
    from spacegames.widgets.notebook import display_match

    display_match(match)


def _display_task(task: _Task) -> None:
    from spacegames.app.pages.learn.exercise_page import display_task

    display_task(task)


Match._display_hook = _display
_Task._display_hook = _display_task
