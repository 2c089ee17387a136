"""A visitor's games at the real table: those they logged, and those played with the companion."""

from typing import Any

from spacegames.store.database import Store
from spacegames.store.logged_plays import plays_by_id
from spacegames.store.plays import counted_plays

_SAME = ("date", "difficulty", "score", "botbot_score")


def own_plays(store: Store, owner: str) -> list[dict[str, Any]]:
    """Oldest first. A companion game that is also in an imported log counts once.

    Beside the columns of `read_plays`, each has its `level` as `sg.load` takes it,
    and a logged one has an `id`.
    """
    plays = [
        {**play, "level": play["difficulty"], "id": name}
        for name, play in plays_by_id(store, owner).items()
    ]
    logged = [[play[field] for field in _SAME] for play in plays]
    for game in counted_plays(store, "botbot", owner):
        play = {field: game.result[field] for field in (*_SAME[1:], "won")}
        play["date"] = game.finished_at.astimezone().date().isoformat()
        if (key := [play[field] for field in _SAME]) in logged:
            logged.remove(key)
        else:
            level = (
                game.options["difficulty"] if "house_rule" in game.result else play["difficulty"]
            )
            plays.append({**play, "player": game.names[0], "notes": "", "level": level})
    return sorted(plays, key=lambda play: play["date"] or "")
