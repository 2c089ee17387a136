"""Botbot, the solo opponent of Suna Valo, and the companion that runs it beside the real game."""

from spacegames.core.lazy import from_stub

__getattr__, __dir__, __all__ = from_stub(__name__)
