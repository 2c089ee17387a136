"""The companion's notation: what the player reports from the table."""

import re
from functools import cache
from itertools import combinations, product
from typing import Final, NamedTuple

from spacegames.core.state import Action, not_an_action, tidy
from spacegames.games.botbot.rules.cards import FESTIVAL_BONUS, FESTIVAL_SEARCH, Face, Spot
from spacegames.games.botbot.rules.content import MAX_POINTS

MAX_SCORE: Final = 300

_NUMBER = "(0|-?[1-9][0-9]{0,8})"
_GRAMMAR = {
    "level": "([a-z-]+)",
    "character": _NUMBER,
    "start": "",
    "order": f"{_NUMBER}(?: {_NUMBER})?",
    "solo": _NUMBER,
    "farm": f"{_NUMBER}?",
    "festival": "(?:(village|display) ([1-3]))?(?: ?\\b(ship))?(?: ?\\b(bonus))?",
    "gap": "",
    "barrel": f"{_NUMBER}(?: {_NUMBER})?",
    "ship": f"{_NUMBER}(?: {_NUMBER})?",
    "move": f"(barrel|ship) {_NUMBER}",
    "remove": f"(barrel|ship) {_NUMBER}",
    "next": "",
    "end": "",
    "score": _NUMBER,
    "challenges": "([a-z -]*)",
}


class Report(NamedTuple):
    """A parsed action: its first word, the other words, and its numbers."""

    verb: str
    words: tuple[str, ...]
    numbers: tuple[int, ...]

    @property
    def face(self) -> Face:
        """The card that a `farm` or `festival` report describes."""
        if self.verb == "farm":
            return Face(points=sum(self.numbers))
        return Face(True, FESTIVAL_BONUS * ("bonus" in self.words), "ship" in self.words)

    @property
    def spot(self) -> Spot | None:
        """Where a `festival` report says that the card lay."""
        named = (s for s in FESTIVAL_SEARCH if s.place in self.words and s.slot + 1 in self.numbers)
        return next(named, None)


def parse(action: object) -> Report:
    verb, _space, rest = (text := tidy(action)).partition(" ")
    if verb not in _GRAMMAR or not re.fullmatch(_GRAMMAR[verb], rest):
        raise not_an_action(text, "solo 5")
    numbers = [word for word in rest.split() if re.fullmatch(_NUMBER, word)]
    words = (word for word in rest.split() if word not in numbers)
    return Report(verb, tuple(words), tuple(map(int, numbers)))


def order_report(values: tuple[int, ...]) -> Action:
    return " ".join(("order", *map(str, values)))


def farm_report(points: int) -> Action:
    return f"farm {points}" if points else "farm"


def festival_report(spot: Spot | None, *, ships: bool, bonus: bool) -> Action:
    place = f" {spot.place} {spot.slot + 1}" if spot else ""
    return f"festival{place}{' ship' * ships}{' bonus' * bonus}"


def challenges_report(names: tuple[str, ...]) -> Action:
    return " ".join(("challenges", *names))


@cache
def order_reports() -> tuple[Action, ...]:
    points = range(MAX_POINTS + 1)
    return tuple(map(order_report, (*product(points, points), *product(points))))


@cache
def score_reports() -> tuple[Action, ...]:
    return tuple(f"score {score}" for score in range(MAX_SCORE + 1))


@cache
def card_reports() -> tuple[Action, ...]:
    festivals = (
        festival_report(spot, ships=ships, bonus=bonus)
        for spot, ships, bonus in product((None, *FESTIVAL_SEARCH), (False, True), (False, True))
    )
    return (*map(farm_report, range(MAX_POINTS + 1)), *festivals, "gap")


@cache
def challenge_reports(names: tuple[str, ...]) -> tuple[Action, ...]:
    subsets = (some for size in range(len(names) + 1) for some in combinations(names, size))
    return tuple(map(challenges_report, subsets))
