"""S.O.S. im Weltall: bring the two aliens on your card onto one field."""

from spacegames.core.lazy import from_stub

__getattr__, __dir__, __all__ = from_stub(__name__)
