"""AI Space Puzzle: one player knows the solution, and has only tiles to tell it."""

from spacegames.core.lazy import from_stub

__getattr__, __dir__, __all__ = from_stub(__name__)
