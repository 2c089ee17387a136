"""The pictures of AI Space Puzzle. Their scenarios are written here, so none rests on ours."""

from collections.abc import Callable, Sequence
from typing import Any

from spacegames.core.i18n import _
from spacegames.core.state import Action
from spacegames.drawing.scene import Box
from spacegames.games.space_puzzle.board import art
from spacegames.games.space_puzzle.board.taps import Focus
from spacegames.games.space_puzzle.rules.components import AI, COLOURS, CREW, KEYS, TILES
from spacegames.games.space_puzzle.rules.game import SpacePuzzle
from spacegames.games.space_puzzle.rules.state import PuzzleState
from spacegames.teaching.reference.pictures import Aid
from spacegames.teaching.reference.staging import Picture, line_up, staged
from spacegames.teaching.reference.topics import ids

# Parts of the phone boards: the astronauts', the AI's, and the one at the end.
_HEADING = Box(2, 2, 376, 42)
_MESSAGE = Box(4, 44, 372, 206)
_SHIP = Box(4, 249, 372, 278)
_SOLUTION_AND_SHIP = Box(4, 42, 372, 193)
_MAT = Box(4, 235, 372, 216)
_TRAY = Box(4, 450, 372, 130)
_VERDICT = Box(4, 44, 372, 272)

_SOLUTION = {
    "round": "red c2",
    "triangle": "green a4",
    "square": "yellow b1",
    "hexagon": "white d3",
}
_SOLVED = dict(place.split() for place in _SOLUTION.values())
_MARKED = {place.split()[0]: f"{key} sure" for key, place in _SOLUTION.items()}
_SAID = ("red 2 2", "round 3 2", "arrow 4.3 2.9 135", "battery 5.2 3.8", "reactor 6.2 3.8")
_LAID = tuple(f"lay {tile}" for tile in _SAID)


def _game(*, hard: bool = False, face_to_face: bool = False, **rules: Any) -> SpacePuzzle:
    limits = {"rounds": 5, "actions_per_round": 3, "tiles_per_round": 6}
    scenario = {"title": _("Example"), **limits, **rules}
    return SpacePuzzle(scenario=scenario, hard=hard, face_to_face=face_to_face)


def _ai(
    part: Box, *actions: Action, tried: Action | None = None, at: PuzzleState | None = None
) -> Picture:
    picture = staged(at or _game().position(_SOLUTION), *actions, seat=AI, tried=tried)
    return picture.cut(part)._replace(caption="")


def _crew(
    parts: Sequence[Box],
    *actions: Action,
    game: SpacePuzzle | None = None,
    tried: Action | None = None,
    panel: str | None = None,
    **setting: Any,
) -> Picture:
    state = (game or _game()).position(**{"solution": _SOLUTION, "message": _SAID, **setting})
    return staged(state, *actions, seat=CREW, tried=tried, focus=Focus(panel=panel)).cut(*parts)


def _special(
    *actions: Action, tried: Action | None = None, in_round: int = 1, **rules: Any
) -> Picture:
    """The AI's tiles under a special rule."""
    state = _game(**rules).position(_SOLUTION, round=in_round)
    return staged(state, *actions, seat=AI, tried=tried).cut(_TRAY)._replace(caption="")


def _ending(**figures: str) -> Picture:
    return _crew([_VERDICT], "solve", figures=_SOLVED | figures, markers=_MARKED)


_NEXT_ROUND = ("end", "send")

PICTURES: dict[str, Callable[[], Picture]] = {
    "ASP-01": lambda: _crew([_SHIP._replace(width=279)]),
    "ASP-02": lambda: line_up([*map(art.key_art, KEYS), *map(art.chip, COLOURS)], 5, 68, 0.56),
    "ASP-03": lambda: line_up([*map(art.figure, COLOURS), *map(art.chip, COLOURS)], 6, 60, 0.52),
    "ASP-04": lambda: line_up([*map(art.figure, COLOURS)], 6, 60, 0.58),
    "ASP-05": lambda: _ai(_SOLUTION_AND_SHIP),
    "ASP-06": lambda: _ai(
        _SOLUTION_AND_SHIP, at=_game(hard=True).position(_SOLUTION | {"square": "yellow c2"})
    ),
    "ASP-07": lambda: _crew([_SHIP], "put red c2", "die red 5", game=_game(dice=True)),
    "ASP-08": lambda: line_up([*map(art.tile, TILES)], 9, 42, 0.39),
    "ASP-09": lambda: _special(tiles=["colours", "keys", "yes", "no"], tried="lay antenna 2 2"),
    "ASP-10": lambda: _crew([_HEADING, _MESSAGE], round=2),
    "ASP-11": lambda: _ai(_MAT, *_LAID, "lay yes 7 1.5", tried="lay no 2 5"),
    "ASP-12": lambda: _crew([_MESSAGE]),
    "ASP-13": lambda: _crew(
        [_SHIP], "put red c2", "put green a4", "put blue b3", tried="put white d3"
    ),
    "ASP-14": lambda: _crew([_SHIP], figures=dict.fromkeys(COLOURS[:3], "b3")),
    "ASP-15": lambda: _crew(
        [_SHIP], "mark red round sure", "mark green square", "mark blue square", "flag round room",
        panel="computer",
    )._replace(caption=""),
    "ASP-16": lambda: _crew(
        [_SHIP], markers={"red": "round sure", "green": "square", "blue": "square"},
        tried="solve", panel="computer",
    ),
    "ASP-17": _ending,
    "ASP-18": lambda: _ending(blue="b3"),
    "ASP-19": lambda: _ai(_SOLUTION_AND_SHIP),
    "ASP-20": lambda: _crew([_MESSAGE], game=_game(face_to_face=True)),
    "ASP-21": lambda: _crew([_HEADING, _MESSAGE], game=SpacePuzzle()),
    "ASP-22": lambda: _crew([_SHIP], game=SpacePuzzle(), tried="put blue b3"),
    "ASP-23": lambda: line_up(
        [art.die(5), art.relay(True), art.warning(), art.tile("crisis")], 4, 80, 0.66
    ),
    "ASP-26": lambda: _crew([_MESSAGE], "end", "lay yes 4 3", "send"),
    "ASP-27": lambda: _special(*_LAID, "send", "end"),
    "ASP-28": lambda: _ai(_SOLUTION_AND_SHIP, at=_game(dice=True).position(_SOLUTION)),
    "ASP-29": lambda: _crew(
        [_SHIP], "put blue b3", *_NEXT_ROUND, game=_game(relays=1), special=["b3"]
    ),
    "ASP-30": lambda: _crew(
        [_SHIP], "put blue b3", *_NEXT_ROUND, game=_game(hazards=1), special=["b3"]
    ),
    "ASP-31": lambda: _special(outage=[2], in_round=2, tried="lay antenna 2 2"),
    "ASP-32": lambda: _special(*_LAID, "send", "end", burnout="round", tried="lay red 2 2"),
    "ASP-33": lambda: _crew(
        [_HEADING, _MESSAGE], game=_game(fading=True), round=4, message=_SAID[:3]
    ),
    "ASP-34": lambda: _crew([_HEADING, _MESSAGE], game=_game(budget=12)),
    "ASP-35": lambda: _crew([_MESSAGE], game=_game(ticker=True)),
    "ASP-36": lambda: _special(
        tiles=["colours", "keys", "symbols"], in_round=3, tried="lay antenna 2 2",
        refit={"round": 3, "lose": ["symbols"], "gain": ["numbers"]},
    ),
    "ASP-37": lambda: _crew(
        [_SHIP], game=_game(boots=True), figures={"red": "b3"}, tried="put red d1"
    ),
    "ASP-38": lambda: _ai(_MAT, "lay red 0.5 0.5", "lay round 7.5 5.5", tried="lay yes 9 3"),
}  # fmt: skip
AID = Aid(7.4, ids("ASP", 2, 8, 12, 15, 23), ids("ASP", 20, 24, 27, 38), showcase="ASP-08")
