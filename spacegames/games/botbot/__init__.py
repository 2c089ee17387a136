"""Botbot, the solo opponent of Suna Valo, and the companion that runs it beside the real game."""

from typing import Any


def __getattr__(name: str) -> Any:
    # The practice edition imports Botbot from here, and need not load the companion's board.
    if name == "GAME":
        from spacegames.games.botbot.rules.game import Companion

        return Companion
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
