"""The practice edition of Suna Valo: Botbot's printed rules against a farm and cards of our own."""

from spacegames.games.suna_valo.rules.game import SunaValo as GAME  # noqa: N814

__all__ = ["GAME"]
