"""What the partners remember about one player from game to game."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

from spacegames.core.content import Content, bad_field, convert
from spacegames.core.errors import ContentError
from spacegames.core.i18n import _
from spacegames.games.space_puzzle.bots.partners.belief import CONVENTIONS
from spacegames.games.space_puzzle.rules.components import COLOURS, TILE_NAMES

VERSION = 1

#: A tile gets a new meaning when that fits e**4 times better than chance, and leads by e**2.
_PROOF, _LEAD = 4.0, 2.0
#: No convention is ever ruled out, since people change their ways.
_OPEN_MIND = 0.01

_Score = Annotated[float, Meta(ge=-500, le=500)]
_Count = Annotated[float, Meta(ge=0, le=1e6)]
_Scores = Annotated[
    dict[str, Annotated[dict[str, _Score], Meta(max_length=40)]], Meta(max_length=40)
]


class Notes(Content, frozen=True, kw_only=True):
    """The player in one role. Scores are logarithms of how much better than chance a guess fit."""

    games: Annotated[int, Meta(ge=0)] = 0
    #: By convention and option.
    conventions: _Scores = {}  # noqa: RUF012
    #: By tile and the tile that it may stand for.
    words: _Scores = {}  # noqa: RUF012
    #: For each way to name a room, how often the player followed it, and how often not.
    ways: Annotated[dict[str, tuple[_Count, _Count]], Meta(max_length=40)] = {}  # noqa: RUF012


class Habits(Content, frozen=True, kw_only=True):
    version: Annotated[int, Meta(ge=1)] = VERSION
    #: How the player lays tiles as the AI, and how they take tiles as the astronauts.
    writing: Notes = msgspec.field(default_factory=Notes)
    reading: Notes = msgspec.field(default_factory=Notes)


def habits_from(data: Mapping[str, Any] | None) -> Habits:
    if data is None:
        return Habits()
    version = data.get("version") if isinstance(data, Mapping) else None
    if isinstance(version, int) and version > VERSION:
        reason = _("These habits are of version {version}. Update spacegames to use them.")
        raise bad_field("version", reason.format(version=version))
    return convert(data, Habits, ContentError)


class Style(NamedTuple):
    """What follows from `Notes` for the next game."""

    priors: Mapping[str, Mapping[str, float]]
    #: The tiles that stand for another tile.
    lexicon: Mapping[str, str]
    ways: Mapping[str, tuple[float, float]]

    def usual(self, convention: str) -> str:
        options = self.priors[convention]
        return max(options, key=options.__getitem__)


def style_of(notes: Notes) -> Style:
    priors = {name: _prior(name, notes.conventions.get(name, {})) for name in CONVENTIONS}
    meanings = {tile: _meaning(tile, scores) for tile, scores in notes.words.items()}
    lexicon = {tile: meant for tile, meant in meanings.items() if meant != tile}
    return Style(priors, lexicon, notes.ways)


def _prior(name: str, scores: Mapping[str, float]) -> dict[str, float]:
    weights = {
        option: share * math.exp(scores.get(option, 0))
        for option, share in CONVENTIONS[name].items()
    }
    total = sum(weights.values())
    if not scores:
        return weights
    # Numbers keep their several uses, whichever the player has shown so far.
    kept_open = 0.3 if name == "number" else _OPEN_MIND * len(weights)
    return {o: (1 - kept_open) * w / total + kept_open / len(weights) for o, w in weights.items()}


def _meaning(tile: str, scores: Mapping[str, float]) -> str:
    if tile not in TILE_NAMES or tile in COLOURS:
        return tile
    known = [(score, meant) for meant, score in scores.items() if meant in TILE_NAMES]
    best, second, *_rest = sorted([*known, (0.0, tile), (0.0, tile)], reverse=True)
    return best[1] if best[0] >= _PROOF and best[0] - second[0] >= _LEAD else tile
