"""Effects, prices and powers as rows of icons."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from spacegames.drawing.scene import Box
from spacegames.drawing.shapes import Group, Rect, Shape, Text
from spacegames.drawing.text import text_width
from spacegames.games.suna_valo.board.art import LACK, SIZE, SOIL, icon
from spacegames.games.suna_valo.rules.card_effects import Effect
from spacegames.games.suna_valo.rules.components import NO_RATE, EndTile, Perk
from spacegames.games.suna_valo.rules.goods import GOODS, Goods

_TYPE = 17
_MOST_LINES = 3


class Sign(NamedTuple):
    """An icon with a text before it. Either may be empty."""

    word: str
    text: str = ""
    is_lacking: bool = False
    is_faint: bool = False

    @property
    def width(self) -> float:
        picture = 14 if self.word == "arrow" else SIZE * bool(self.word)
        return self.indent + text_width(self.text, _TYPE, True) + picture + 1

    @property
    def indent(self) -> float:
        """Keeps a number away from the icon before it, to which it does not belong."""
        return 3.5 if self.text else 0


Signs: TypeAlias = tuple[Sign, ...]
ARROW = Sign("arrow")


def effect_signs(effect: Effect, faint: str = "") -> Signs:
    return tuple(
        Sign(word, str(number) if number > 1 else "", is_faint=word == faint)
        for word, number in effect.counts()
    )


def cost_signs(cost: Goods, have: Goods | None = None) -> Signs:
    """With `have`, the goods that fall short are marked."""
    return tuple(
        Sign(good, str(needed) if needed > 1 else "", needed > held)
        for good, needed, held in zip(GOODS, cost, have or cost, strict=True)
        if needed
    )


def power_signs(power: Perk | EndTile) -> Signs:
    if isinstance(power, EndTile):
        counted = Sign(power.per, str(power.every) if power.every > 1 else "")
        return counted, ARROW, Sign("points", str(power.points))
    signs = [Sign("storage", f"+{power.storage}")] if power.storage else []
    signs += [Sign("village"), Sign("energy", f"−{power.discount}")] if power.discount else []
    signs += [Sign("room", f"+{power.room}")] if power.room else []
    for rate in sorted(set(power.rates) - {NO_RATE}):
        signs += [Sign(good) for good, own in zip(GOODS, power.rates, strict=True) if own == rate]
        signs.append(Sign("", f"{rate}:1"))
    signs += effect_signs(power.now)
    if power.when:
        signs += [Sign(power.when), ARROW, *effect_signs(power.effect)]
    return tuple(signs)


def row_of(signs: Signs, box: Box, size: float = SIZE, ink: str = SOIL) -> Group:
    """Centred in `box`, on as many lines as make the icons largest, and at most of `size`."""
    return Group((_arranged(signs, box.width, box.height, size, ink),), *box.centre)


@lru_cache(maxsize=1024)
def _arranged(signs: Signs, width: float, height: float, size: float, ink: str) -> Group:
    if not signs:
        return Group(())

    def scale_of(lines: list[Signs]) -> float:
        widest = max(sum(sign.width for sign in line) for line in lines)
        return min(size / SIZE, width / widest, height / (SIZE * len(lines)))

    lengths = [-(-len(signs) // count) for count in range(1, _MOST_LINES + 1)]
    ways = [[signs[at : at + n] for at in range(0, len(signs), n)] for n in lengths]
    # A further line must be worth it.
    lines = max(ways, key=lambda lines: scale_of(lines) * 0.88 ** len(lines))
    shapes: list[Shape] = []
    for number, line in enumerate(lines):
        x, y = -sum(sign.width for sign in line) / 2, (number - (len(lines) - 1) / 2) * SIZE
        for sign in line:
            shapes += _drawn(sign, x, y, ink)
            x += sign.width
    return Group(tuple(shapes), scale=scale_of(lines))


def _drawn(sign: Sign, x: float, y: float, ink: str) -> list[Shape]:
    shapes: list[Shape] = []
    if sign.is_lacking:
        shapes.append(
            Rect(x + sign.indent / 2, y - 13, sign.width - sign.indent / 2, 26, 6, fill=LACK)
        )
    if sign.text:
        shapes.append(
            Text(x + sign.indent + 0.5, y, sign.text, _TYPE, ink, bold=True, align="left")
        )
    if sign.word:
        middle = x + (sign.indent + sign.width + text_width(sign.text, _TYPE, True)) / 2 - 0.5
        shapes.append(icon(sign.word, middle, y, opacity=0.35 if sign.is_faint else 1))
    return shapes
