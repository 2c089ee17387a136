"""People's own logs of games against Botbot, however they kept them."""

from spacegames.games.botbot.analysis.play_logs.problems import PlayLogError, PlayLogWarning
from spacegames.games.botbot.analysis.play_logs.reading import read_plays

__all__ = ["PlayLogError", "PlayLogWarning", "read_plays"]
