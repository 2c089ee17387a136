"""The pictures of S.O.S. im Weltall."""

from collections.abc import Callable
from typing import Any

from spacegames.core.state import Action
from spacegames.drawing.scene import Box
from spacegames.games.sos.board import art
from spacegames.games.sos.board.aliens import alien_art
from spacegames.games.sos.board.layout import layout_of
from spacegames.games.sos.board.panels import card_art
from spacegames.games.sos.rules.components import CARDS, COMETS, FACES, LETTERS
from spacegames.games.sos.rules.game import Sos
from spacegames.teaching.reference.pictures import Aid
from spacegames.teaching.reference.staging import Picture, line_up, span, staged
from spacegames.teaching.reference.topics import ids

_GAME = Sos()
_START = "a2 a4 b1 c4 d3 d1 b4"
_CLOSE = "a2 b2 c2 c4 d3 d1 b4"
#: No comet lies where a picture would cut it in two.
_USUAL: dict[str, Any] = {"hole": "c1", "cards": "AB DG", "comets": "a3|b3 b2|c2 a4|b4 b4|c4 c2|d2"}


def _board(
    parts: str,
    aliens: str,
    roll: str | None,
    *actions: Action,
    tried: Action | None = None,
    **setting: Any,
) -> Picture:
    """`parts` are "cards", "die", and ranges of fields such as "a2-c3"."""
    state = _GAME.position(aliens, roll=roll, **_USUAL | setting)
    layout = layout_of(state, "tall")

    def box(part: str) -> Box:
        if part == "cards":
            return span(*layout.players).inset(-3)
        if part == "die":
            return layout.tray.inset(-3)
        return span(*(layout.field_box(_GAME.masks.field_at[f]) for f in part.split("-")))

    picture = staged(state, *actions, tried=tried, trail=True)
    return picture.cut(*map(box, parts.split()))


def _pieces() -> Picture:
    aliens = [alien_art(alien) for alien in range(len(LETTERS))]
    return line_up([*aliens, art.black_hole(), *[art.comet()] * COMETS], 7, 54, 0.48)


def _cards() -> Picture:
    box = Box.around(0, 0, 150, 96)
    shown = ("AB", "CF", "DG")
    return line_up([card_art(CARDS[name], box, "#ffcb47") for name in shown], 3, 110, 0.68)


def _faces(part: slice) -> Picture:
    faces = [art.die_art(FACES[name]) for name in _GAME.die.faces[part]]
    return line_up(faces, len(faces), 76, 0.68)


PICTURES: dict[str, Callable[[], Picture]] = {
    "SOS-01": _pieces,
    "SOS-02": lambda: _board("a4-d1", _START, None, comets=None),
    "SOS-03": _cards,
    "SOS-04": lambda: _faces(slice(5)),
    "SOS-05": lambda: _faces(slice(5, None)),
    "SOS-06": lambda: _board("cards a4-d1", _START, None, comets=None),
    "SOS-07": lambda: _board(
        "a3-d2 die", "a2 d3 b1 c4 a4 d1 b4", "hole2", "step A b2", "step B c3"
    ),
    "SOS-08": lambda: _board(
        "a3-d2", "b2 d3 b1 c4 a4 d1 b4", "comet1", "comet b2|c2 a2|a3", "step A c2"
    ),
    "SOS-09": lambda: _board(
        "a3-d2", "a2 d3 b1 c4 a4 d1 b4", "comet2", "step A b2", "comet b2|c2 a2|a3", "step A c2"
    ),
    "SOS-10": lambda: _board("a3-d2 die", _CLOSE, "steps2", "step A b2", "draw CE"),
    "SOS-11": lambda: _board("a3-d2", "b2 d3 b1 c4 a4 d1 b4", "steps2", tried="step A c3"),
    "SOS-12": lambda: _board("a3-d2", "a2 d3 b2 c4 b2 d1 b4", "steps2", tried="step A b2"),
    "SOS-13": lambda: _board("a3-d2", _START, "steps2", tried="step A b2", hole="b2"),
    "SOS-14": lambda: _board("a3-d2", _CLOSE, "steps2", tried="step B c2"),
    "SOS-15": lambda: _board("a3-d2", _START, "hole1", tried="hole d3", hole="b2"),
    "SOS-16": lambda: _board("a3-d2", _CLOSE, "comet1", "comet b2|c2 c3|d3"),
    "SOS-17": lambda: _board("a2-d1", _START, "comet1", tried="comet b2|c2 d1|d2"),
    "SOS-18": lambda: _board(
        "a2-d1", _START, "hole1", "hole d2", hole="b2", comets="a3|b3 b2|c2 b3|b4 b3|c3 c1|d1"
    ),
    "SOS-19": lambda: _board("cards a3-d2", _CLOSE, "steps2", "step A b2", "draw CE"),
    "SOS-20": lambda: _board(
        "cards a3-d2", "a2 b2 d3 c4 d3 d1 b4", "steps2", "step A b2", "draw CE", "draw AF"
    ),
    "SOS-21": lambda: _board(
        "cards a3-d2", _CLOSE, "hole1", "step A b2", "hole b1", "draw AF", cards="CE AB"
    ),
    "SOS-22": lambda: _board("cards", _CLOSE, "steps2", "step A b2", scores=(4, 3)),
    "SOS-23": lambda: _board("cards die", _START, "hole1", "step A b2", "hole c3"),
}
AID = Aid(8.7, ids("SOS", 1, 4, 7, 11, 12, 14, 17, 19), showcase="SOS-12")
