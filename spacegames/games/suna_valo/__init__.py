"""The practice edition of Suna Valo: Botbot's printed rules against a farm and cards of our own."""

from spacegames.core.lazy import from_stub

__getattr__, __dir__, __all__ = from_stub(__name__)
