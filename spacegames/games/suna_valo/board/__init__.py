"""The practice edition's board."""

from spacegames.games.suna_valo.board.presenter import SunaValoPresenter as SunaValoPresenter
from spacegames.games.suna_valo.board.taps import focus_on as focus_on
