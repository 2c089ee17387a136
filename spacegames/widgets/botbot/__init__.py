"""Botbot's pages: the companion, the challenges and the difficulty curves."""

from spacegames.widgets.botbot.companion_page import CompanionPage

PAGE = CompanionPage
