"""A level is what sets one Botbot apart from another: the four printed ones, and house rules."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Annotated, Any, Final, TypeAlias

import msgspec
from msgspec.structs import replace

from spacegames.core.content import convert
from spacegames.core.errors import OptionError, check_choice, plain_value, quoted
from spacegames.core.i18n import LANGUAGES, _, speaking
from spacegames.core.match import clean_name
from spacegames.games.botbot.rules.cards import PIECE_CARDS, SOLO_CARDS
from spacegames.games.botbot.rules.scoring import (
    BASE_POINTS,
    DIFFICULTIES,
    VERY_HARD,
    difficulty_name,
)

MAX_BASE: Final = 200
MAX_DECK: Final = 30

_Card: TypeAlias = Annotated[int, msgspec.Meta(ge=min(SOLO_CARDS), le=max(SOLO_CARDS))]


class Level(msgspec.Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    name: str
    base: Annotated[int, msgspec.Meta(ge=0, le=MAX_BASE)]
    #: Whether Botbot scores the bonus of very hard (BOT-23).
    bonus: bool = False
    deck: Annotated[tuple[_Card, ...], msgspec.Meta(max_length=MAX_DECK)] = SOLO_CARDS

    @property
    def is_house_rule(self) -> bool:
        return self.name not in DIFFICULTIES

    @property
    def option(self) -> str | dict[str, Any]:
        """As `load` takes it, and a record keeps it."""
        fields = {**msgspec.structs.asdict(self), "deck": list(self.deck)}
        return fields if self.is_house_rule else self.name


LevelSource: TypeAlias = str | Mapping[str, Any] | Level

PRINTED_LEVELS: Final = {
    name: Level(name, base, name == VERY_HARD) for name, base in BASE_POINTS.items()
}


def level_of(source: LevelSource) -> Level:
    """A printed level by its name, or a house rule: `{"name": "Brutal", "base": 45}` (BOT-29)."""
    if isinstance(source, Level):
        source = source.option
    if not isinstance(source, Mapping):
        check_choice(_("difficulty"), source, DIFFICULTIES)
        return PRINTED_LEVELS[source]
    level = convert({key: _plain(value) for key, value in source.items()}, Level, OptionError)
    name = clean_name(level.name)
    if not name:
        raise OptionError(_("A level needs a name."))
    if name.casefold() in printed_names():
        message = _("{name} is a printed level. Give yours a name of its own.")
        raise OptionError(message.format(name=quoted(name)))
    if not set(PIECE_CARDS) <= set(level.deck):
        raise OptionError(
            _("The deck needs a barrel card (5) and a ship card (6), or it is never shuffled.")
        )
    return replace(level, name=name, deck=tuple(sorted(level.deck)))


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays, as an analyst has them, as Python's."""
    if isinstance(value, Iterable) and not isinstance(value, str | Mapping):
        return [plain_value(item) for item in islice(value, MAX_DECK + 1)]
    return plain_value(value)


def printed_names() -> dict[str, str]:
    """Each printed level by its names in every language, in lower case."""
    names = dict(zip(DIFFICULTIES, DIFFICULTIES, strict=True))
    for language in LANGUAGES:
        with speaking(language):
            names |= {difficulty_name(name).casefold(): name for name in DIFFICULTIES}
    return names
