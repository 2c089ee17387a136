"""The six goods, counted in plain tuples. The arithmetic is spelled out because it runs most."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, TypeAlias

#: How many of each of `GOODS`.
Goods: TypeAlias = tuple[int, ...]

#: These need storage. Energy does not.
RESOURCES: Final = ("grain", "flower", "lily", "wool", "egg")
GOODS: Final = (*RESOURCES, "energy")
ENERGY: Final = GOODS.index("energy")
#: What lies on a display card in place of a good.
SCARCITY: Final = "scarcity"

#: Most questions come again only within a few turns, so a larger cache gains nothing.
CACHE_SIZE: Final = 1 << 10


def counted(names: Iterable[str]) -> Goods:
    """`["egg", "egg"]` as goods. Other words are left out."""
    listed = list(names)
    return tuple(map(listed.count, GOODS))


NO_GOODS: Final = counted(())
ONE: Final = {good: counted([good]) for good in GOODS}


def plus(a: Goods, b: Goods) -> Goods:
    return (a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3], a[4] + b[4], a[5] + b[5])


def minus(a: Goods, b: Goods) -> Goods:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3], a[4] - b[4], a[5] - b[5])


def covers(have: Goods, need: Goods) -> bool:
    return (
        have[0] >= need[0]
        and have[1] >= need[1]
        and have[2] >= need[2]
        and have[3] >= need[3]
        and have[4] >= need[4]
        and have[5] >= need[5]
    )


def lacking(have: Goods, need: Goods) -> Goods:
    return tuple([short if short > 0 else 0 for short in minus(need, have)])


def stored(goods: Goods) -> int:
    """How much storage these goods take."""
    return goods[0] + goods[1] + goods[2] + goods[3] + goods[4]


@lru_cache(CACHE_SIZE)
def with_energy(goods: Goods, change: int) -> Goods:
    """`goods` with more or less energy, but never less than none."""
    return (*goods[:ENERGY], max(0, goods[ENERGY] + change))


def after_storing(have: Goods, gain: Goods, storage: int) -> Goods:
    """SUN-14: what finds no room becomes energy, starting with the kind that you have most of."""
    total = plus(have, gain)
    excess = stored(total) - storage
    if excess <= 0:
        return total
    if excess == stored(gain):
        return (*have[:ENERGY], total[ENERGY] + excess)
    kept = list(total)
    gained = [kind for kind in reversed(range(ENERGY)) if gain[kind]]
    for _unit in range(excess):
        most = kind = 0
        for index in gained:
            if kept[index] > have[index] and kept[index] > most:
                most, kind = kept[index], index
        kept[kind] -= 1
    kept[ENERGY] += excess
    return tuple(kept)
