"""The four difficulties, and what Botbot's pieces and cards are worth at each."""

from typing import Final, NamedTuple, TypeVar

from spacegames.core.i18n import N_, _

VERY_HARD: Final = "very-hard"
BASE_POINTS: Final = {"normal": 25, "challenging": 30, "hard": 35, VERY_HARD: 35}
DIFFICULTIES: Final = tuple(BASE_POINTS)

_NAMES = {
    "normal": N_("Normal"),
    "challenging": N_("Challenging"),
    "hard": N_("Hard"),
    VERY_HARD: N_("Very hard"),
}

#: An int, or a NumPy array of them.
Count = TypeVar("Count")


class Scoring(NamedTuple):
    """Botbot's points, item by item (BOT-22)."""

    base: int
    barrels: int
    ships: int
    cards: int
    bonus: int

    @property
    def total(self) -> int:
        return sum(self)


def difficulty_name(difficulty: str) -> str:
    """Any other than the printed four is marked, wherever it is shown."""
    if difficulty in _NAMES:
        return _(_NAMES[difficulty])
    return _("{name} (house rule)").format(name=difficulty)


def very_hard_bonus(barrels: Count, ships: Count, era3_ships: Count) -> Count:
    """BOT-23, for one game or for arrays of games."""
    return barrels * (era3_ships >= 1) + ships * (era3_ships >= 2)  # type: ignore[operator,return-value]


class Forecast(NamedTuple):
    """Eight games in ten end between `low` and `high`."""

    mean: float
    low: int
    median: int
    high: int
    #: Each final score that came up, in rising order, with its share of the games.
    shares: tuple[tuple[int, float], ...]

    def chance_to_win(self, score: int) -> float:
        """The chance that a final `score` of yours beats Botbot's. A tie is a loss."""
        return sum(share for final, share in self.shares if score > final)

    def __repr__(self) -> str:
        return f"<Forecast: mean {self.mean:.1f}, 8 games in 10 from {self.low} to {self.high}>"
