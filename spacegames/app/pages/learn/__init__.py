"""Lessons and exercises on a live board, in the app and in notebooks."""

from spacegames.core.lazy import lazy_names

__all__ = ["LearnPage"]
__getattr__ = lazy_names(__name__, {"LearnPage": "page"})
