"""The vocabulary of content files: what a card does, written like "2 grain, gear"."""

import re
from functools import lru_cache
from typing import Final

import msgspec

from spacegames.core.errors import ContentError, quoted
from spacegames.core.i18n import _
from spacegames.games.suna_valo.rules.goods import GOODS, NO_GOODS, Goods, counted, plus

COLUMNS: Final = ("fields", "beds", "pastures", "discoveries", "dock", "personal")
PERSONAL: Final = COLUMNS.index("personal")

ANY: Final = "any"
GEAR: Final = "gear"
SALVAGE: Final = "salvage"
CARD: Final = "card"
COLUMN: Final = "column"
BARREL: Final = "barrel"
SHIP: Final = "ship"
DELIVERY: Final = "delivery"
CRATE: Final = "crate"

ACTIVATIONS: Final = (SALVAGE, CARD, COLUMN)
DELIVERIES: Final = (BARREL, SHIP, DELIVERY, CRATE)
#: Effects that leave you a choice, in the order in which you make them: deliveries come last,
#: so that everything else can pay for them.
CHOICES: Final = (ANY, GEAR, *ACTIVATIONS, *DELIVERIES)
WORDS: Final = (*GOODS, *CHOICES)

FACE_DOWN: Final = "face-down"
INCOME: Final = "income"
ERA: Final = "era"
#: When a lasting power pays out.
MOMENTS: Final = (*COLUMNS, FACE_DOWN, BARREL, SHIP, CRATE, INCOME, ERA)

MOST_OF_A_KIND: Final = 9
_SPELLINGS = {word + ending: word for word in WORDS for ending in ("", "s")} | {
    "lilies": "lily",
    "deliveries": DELIVERY,
}


class Effect(msgspec.Struct, frozen=True, cache_hash=True):
    """Goods that you get at once, and the `CHOICES` that follow, one word for each."""

    goods: Goods = NO_GOODS
    choices: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.choices) or self.goods != NO_GOODS

    def counts(self) -> list[tuple[str, int]]:
        """Each word that occurs, with its number."""
        numbers = (*self.goods, *map(self.choices.count, CHOICES))
        return [(word, number) for word, number in zip(WORDS, numbers, strict=True) if number]

    def without(self, *words: str) -> "Effect":
        return Effect(self.goods, tuple(word for word in self.choices if word not in words))


NOTHING: Final = Effect()


@lru_cache(4096)
def together(*effects: Effect) -> Effect:
    goods: Goods = NO_GOODS
    choices: tuple[str, ...] = ()
    for effect in effects:
        if effect is not NOTHING:
            goods = plus(goods, effect.goods)
            choices += effect.choices
    return Effect(goods, _in_order(choices))


def _in_order(choices: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(choices, key=CHOICES.index))


def parse_effect(text: str, allowed: tuple[str, ...] = WORDS) -> Effect:
    words: list[str] = []
    for part in filter(None, map(str.strip, re.split("[,;+]", text))):
        found = re.fullmatch(r"([0-9]{0,3})\s*([a-z]+)", part.lower())
        word = _SPELLINGS.get(found[2]) if found else None
        if not found or word not in allowed:
            message = _("{text} is not understood here. Write a number and one of: {words}.")
            raise ContentError(message.format(text=quoted(part), words=", ".join(allowed)))
        number = int(found[1] or 1)
        words += [word] * number
        if not number or words.count(word) > MOST_OF_A_KIND:
            message = _("{text}: there can be 1 to {most} of a kind.")
            raise ContentError(message.format(text=quoted(part), most=MOST_OF_A_KIND))
    choices = tuple(word for word in words if word in CHOICES)
    return Effect(counted(words), _in_order(choices)) if words else NOTHING


def parse_goods(text: str) -> Goods:
    return parse_effect(text, GOODS).goods
