"""S.O.S. im Weltall: bring the two aliens on your card onto one field."""

from spacegames.games.sos.rules.game import Sos

GAME = Sos

__all__ = ["GAME"]
