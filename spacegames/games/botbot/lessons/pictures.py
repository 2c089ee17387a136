"""Botbot's pictures. Botbot itself chooses each card and slot that they mark."""

from collections.abc import Callable
from typing import Any

from spacegames.core.i18n import N_, _
from spacegames.drawing.shapes import Group
from spacegames.games.botbot.board import art, words
from spacegames.games.botbot.board.narration import turn_steps
from spacegames.games.botbot.lessons import strips
from spacegames.games.botbot.rules.automaton import Botbot
from spacegames.games.botbot.rules.cards import SOLO_CARDS, Face, Row
from spacegames.games.botbot.rules.game import Companion
from spacegames.games.botbot.rules.orders import PIECES, PIECES_EACH
from spacegames.games.botbot.rules.scoring import BASE_POINTS, VERY_HARD, difficulty_name
from spacegames.teaching.reference.pictures import Aid
from spacegames.teaching.reference.staging import Picture, line_up
from spacegames.teaching.reference.topics import ids

_FARM, _FESTIVAL = Face(), Face(festival=True)
_PLAIN = (_FARM,) * 3
_PUBLIC = ((4, 2), (3, 2), (5, 3), (5, 4), (7, 5), (8, 5))
_SHIP = ((4, 3), (5, 3), (6, 4), (7, 5), (8, 6), (9, 6))


def _botbot(era: int = 2, difficulty: str = "normal", **setting: Any) -> Botbot:
    shown = {"public_orders": _PUBLIC[: 2 * era], "ship_orders": _SHIP[: 2 * era]}
    return Companion(difficulty=difficulty).position(era=era, **shown, **setting).botbot


def _turn(card: int, display: Row = _PLAIN, village: Row = _PLAIN, **setting: Any) -> Picture:
    botbot, turn = _botbot(**setting).take_turn(card, display, village)
    shown = [strips.market(card, display, village, turn.spot)]
    if turn.placement and turn.bought:
        shown.append(strips.orders(botbot, [turn.placement]))
    refills = None not in (*display, *village)
    return Picture(strips.table(*shown), " ".join(turn_steps(turn, refills=refills)))


def _piece(card: int, **setting: Any) -> Picture:
    botbot, placement = _botbot(**setting).draw(card)
    return Picture(strips.table(strips.orders(botbot, [placement])), words.botbot_places(placement))


def _income(**setting: Any) -> Picture:
    botbot, placed = _botbot(**setting).end_era()
    caption = " ".join(map(words.botbot_places, placed))
    return Picture(strips.table(strips.orders(botbot, placed)), caption)


def _scoring(difficulty: str, ships: list[int]) -> Picture:
    botbot = _botbot(3, difficulty, botbot_barrels=[1, 3, 6], botbot_ships=ships, kept=[2])
    items = [item for item in words.scoring_items(botbot.scoring()) if item[1]]
    rows = [strips.figures(items[:3]), strips.figures([*items[3:], (_("Total"), botbot.score)])]
    return Picture(strips.table(strips.orders(botbot), *rows))


def _shuffle() -> Picture:
    before = _botbot(face_up=[2, 5, 7])
    after, _placement = before.draw(6)
    shown = strips.solo_cards((*before.face_up, 6)), strips.solo_cards(after.face_up)
    return Picture(strips.table(*shown))


def _components() -> Picture:
    pieces = [art.piece_art(piece, "botbot") for piece in PIECES for _each in range(PIECES_EACH)]
    row = strips.Strip(34, [Group(line_up(pieces, len(pieces), 30, 1).scene.shapes, 10)])
    return Picture(strips.table(row, strips.solo_cards(SOLO_CARDS)))


def _base_points() -> Picture:
    items = [(difficulty_name(level), points) for level, points in BASE_POINTS.items()]
    return Picture(strips.table(strips.figures(items[:2]), strips.figures(items[2:])))


PICTURES: dict[str, Callable[[], Picture]] = {
    "BOT-01": _components,
    "BOT-02": _base_points,
    "BOT-03": lambda: Picture(strips.table(strips.drawn(4))),
    "BOT-04": lambda: _turn(2),
    "BOT-05": lambda: _turn(1),
    "BOT-07": lambda: _turn(4),
    "BOT-08": lambda: _turn(4, village=(_FARM, Face(points=3), Face(points=1)), era=3),
    "BOT-09": lambda: _piece(5, botbot_barrels=[1]),
    "BOT-10": lambda: _piece(6, botbot_ships=[2], ships=[4]),
    "BOT-11": lambda: _turn(5),
    "BOT-12": lambda: _turn(6, village=(_FARM, _FARM, Face(True, 2))),
    "BOT-13": _shuffle,
    "BOT-14": lambda: _turn(7, (_FARM, _FARM, _FESTIVAL), (_FESTIVAL, _FESTIVAL, _FARM)),
    "BOT-15": lambda: _turn(3, display=(_FARM, _FARM, _FESTIVAL)),
    "BOT-16": lambda: _turn(7, village=(_FARM, Face(True, 2, True), _FARM)),
    "BOT-17": lambda: _turn(
        7, village=(Face(True, 0, True), _FARM, _FARM), era=1, botbot_ships=[1, 2]
    ),
    "BOT-18": lambda: _income(botbot_barrels=[1], botbot_ships=[3], barrels=[3]),
    "BOT-19": lambda: _income(era=3, botbot_barrels=[1, 3], botbot_ships=[2, 4]),
    "BOT-20": lambda: _piece(6, botbot_ships=[3, 4]),
    "BOT-21": lambda: _turn(4, (_FARM, None, _FARM), (None, _FARM, _FARM), era=3),
    "BOT-22": lambda: _scoring("normal", [2, 4]),
    "BOT-23": lambda: _scoring(VERY_HARD, [2, 4, 6]),
    "BOT-26": lambda: _turn(7, village=(_FARM, _FARM, None), era=3),
}
AID = Aid(
    7.6,
    ids("BOT", 1, 5, 9, 14),
    ("BOT-28", "BOT-29", *ids("SUN", 1, 6)),
    pictures_note=N_("The cards and numbers in them are our stand-ins."),
)
