"""The levels that a visitor has made. Both solo games offer them."""

from typing import Any

from spacegames.app.routes import address_of
from spacegames.core.errors import OptionError
from spacegames.core.i18n import _
from spacegames.core.match import Match
from spacegames.core.registry import load
from spacegames.drawing.presenter import Setting
from spacegames.games.botbot.panels import memory
from spacegames.games.botbot.rules.levels import PRINTED_LEVELS, Level, LevelSource, level_of
from spacegames.games.botbot.rules.scoring import difficulty_name
from spacegames.store.notes import Note, Notes
from spacegames.store.tables import Table

MAX_LEVELS = 20

#: By name.
OWN_LEVELS: Note[dict[str, Level]] = Note(
    "botbot/levels", 1, dict[str, Level], {}, merge=lambda old, new: new | old
)


def own_levels(notes: Notes) -> list[Level]:
    return [level_of(level) for level in notes.get(OWN_LEVELS).values()]


def save_level(notes: Notes, source: LevelSource) -> Level:
    """It replaces a level of the same name. Games that were played at that one keep theirs."""
    level = level_of(source)
    levels = notes.get(OWN_LEVELS) | {level.name: level}
    if len(levels) > MAX_LEVELS:
        message = _("You can keep {limit} levels of your own. Remove one first.")
        raise OptionError(message.format(limit=MAX_LEVELS))
    if level.is_house_rule:
        notes.set(OWN_LEVELS, levels)
    return level


def forget_level(notes: Notes, name: str) -> None:
    notes.set(OWN_LEVELS, {key: kept for key, kept in notes.get(OWN_LEVELS).items() if key != name})


def level_setting(notes: Notes) -> Setting:
    """The printed levels and the visitor's own, for `option_field`."""
    levels = (*PRINTED_LEVELS.values(), *own_levels(notes))
    choices = tuple((difficulty_name(level.name), level.option) for level in levels)
    return Setting("difficulty", _("Difficulty"), "choice", choices)


def address_to_play(notes: Notes, level: LevelSource, game: str = "botbot") -> str:
    """Sets up a game at this level: in the companion, with the visitor's own box."""
    options: dict[str, Any] = {"difficulty": level_of(level).option}
    if game == "botbot":
        options["table"] = memory.visitors_table(notes, memory.saved_model(notes))
    table = Table.create(notes.store, Match(load(game, **options)), notes.owner)
    return address_of(game, table=table.token)
