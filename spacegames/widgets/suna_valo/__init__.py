"""The page of Suna Valo's practice edition."""

from spacegames.widgets.suna_valo.page import FarmPage

PAGE = FarmPage

__all__ = ["PAGE", "FarmPage"]
