"""The results page: everyone's finished games, in figures and to watch again."""

from spacegames.widgets.stats.page import StatsPage

__all__ = ["StatsPage"]
