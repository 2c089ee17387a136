"""Simulations, statistics and plots. Tables are DataFrames; plots take and return axes."""

from spacegames.core.lazy import from_stub

__getattr__, __dir__, __all__ = from_stub(__name__)
