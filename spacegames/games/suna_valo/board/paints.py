"""The farm's colours."""

from spacegames.games.botbot.board.art import CREAM as CREAM
from spacegames.games.botbot.board.art import SOIL as SOIL
from spacegames.games.botbot.board.art import SUN as SUN

FOREST = "#17423a"
MOSS = "#245a4d"
FERN = "#3c7f69"
SAGE = "#b9d8c6"
WOOD = "#8a6a43"
WHITE = "#ffffff"
SHADOW = "#00000033"
#: What can be done now, and what is lacking.
GO = "#12b877"
LACK = "#ffb4a6"
CHOSEN = "#ffe838"
HINT = "#d6338a"
FESTIVAL = "#d9527c"
#: By column. Each also has a sign of its own, so that no colour vision is needed.
COLUMN_COLOURS = ("#c98a12", "#c2549b", "#4c9a3d", "#7a62c9", "#2a8bb8", "#cf6238")
