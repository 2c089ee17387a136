"""The practice edition's board."""

from spacegames.games.suna_valo.board.moves import focus_on as focus_on
from spacegames.games.suna_valo.board.presenter import SunaValoPresenter as SunaValoPresenter
