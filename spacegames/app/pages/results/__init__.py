"""The results page: everyone's finished games, in figures and to watch again."""

from spacegames.app.pages.results.page import ResultsPage

__all__ = ["StatsPage"]
