"""Three board games to learn, play and analyse in Jupyter. `sg.play("sos")` starts one."""

import importlib
from typing import Any

from spacegames.core.bots import bot
from spacegames.core.errors import IllegalAction, SpacegamesError
from spacegames.core.i18n import set_language
from spacegames.core.match import Match
from spacegames.core.registry import load
from spacegames.core.state import CHANCE

# Imported on first use: rules need no widgets, and playing needs no pandas.
_LAZY = {
    "play": "spacegames.widgets.notebook",
    "replay": "spacegames.widgets.replay",
    "simulate": "spacegames.analysis.simulation",
    "difficulty_curve": "spacegames.analysis.difficulty",
    "read_plays": "spacegames.analysis.play_logs",
}

__all__ = ["CHANCE", "IllegalAction", "Match", "SpacegamesError", "bot", "load", "set_language"]
__all__ += list(_LAZY)


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_LAZY[name]), name)


def __dir__() -> list[str]:
    return sorted(__all__)


def _display(match: Match) -> None:
    from spacegames.widgets.notebook import display_match

    display_match(match)


Match._display_hook = _display
