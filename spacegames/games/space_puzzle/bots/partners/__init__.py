"""Computer partners for either role. Each decides from its view and a player's habits alone."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from spacegames.core.bots import Bot
from spacegames.core.errors import OptionError, check_choice
from spacegames.core.game import Game
from spacegames.core.i18n import _
from spacegames.core.seeds import settle_seed
from spacegames.core.state import View
from spacegames.games.space_puzzle.bots.partners import learning, remarks, teaching
from spacegames.games.space_puzzle.bots.partners.crew import Crew, goals_after, reader_after
from spacegames.games.space_puzzle.bots.partners.habit_words import noticed
from spacegames.games.space_puzzle.bots.partners.habits import habits_from, style_of
from spacegames.games.space_puzzle.bots.partners.speaker import Audience, Speaker, plan_of
from spacegames.games.space_puzzle.rules.components import COLOURS, PARTNERS, TILE_NAMES
from spacegames.games.space_puzzle.rules.state import PuzzleView

__all__ = [
    "describe_habits",
    "explain",
    "learn",
    "make_partner",
    "meanings",
    "teach",
    "teach_tile",
    "understood",
]


def make_partner(
    game: Game | None,
    name: str,
    seed: int | None = None,
    habits: Mapping[str, Any] | None = None,
) -> Bot:
    """The partner "ai" or "crew", attuned to the player whose `habits` came from `learn`."""
    check_choice(_("bot"), name, PARTNERS)
    known = habits_from(habits)
    if name == "ai":
        return Speaker(style_of(known.reading))
    return Crew(settle_seed(seed), style_of(known.writing))


def learn(view: View, name: str, habits: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """A player's habits, as JSON data, after one more game with the partner `name`."""
    check_choice(_("bot"), name, PARTNERS)
    view = _finished(view)
    known = habits_from(habits)
    if name == "ai":
        return replace(known, reading=learning.after_reading(known.reading, view)).to_data()
    return replace(known, writing=learning.after_writing(known.writing, view)).to_data()


def describe_habits(habits: Mapping[str, Any] | None) -> list[str]:
    """What the partners have noticed about the player, a sentence each."""
    return noticed(habits_from(habits))


def explain(view: PuzzleView, index: int, habits: Mapping[str, Any] | None = None) -> str:
    """What `ai` meant in `view.rounds[index]`; for other tiles, the reading that fits best."""
    _check_round(view, index)
    assert view.solution is not None
    known, played = habits_from(habits), view.rounds[index]
    style = style_of(known.reading)
    audience = Audience(view, style)
    audience.follow(view, index)
    plan = plan_of(view, audience, style)
    if view.game.deliver(plan.message) == played.message:
        return remarks.what_was_meant(plan, view.solution.relays)
    readings = learning.readings_given_solution(view, index, style_of(known.writing))
    told, _rival = remarks.what_was_read(readings, played.before)
    return " ".join(told) or remarks.nothing_read(not played.message)


def understood(view: PuzzleView, index: int, habits: Mapping[str, Any] | None = None) -> str:
    """What `crew` made of the message of `view.rounds[index]` when it arrived."""
    _check_round(view, index)
    played = view.rounds[index]
    reader = reader_after(view, index + 1, style_of(habits_from(habits).writing))
    then = replace(view, phase="crew", rounds=view.rounds[: index + 1])
    goals = goals_after(reader, then, 1.0)
    told, rival = remarks.what_was_read(reader.readings(), played.before, goals)
    return " ".join((*told, rival)).strip() or remarks.nothing_read(not played.message)


def meanings(view: PuzzleView, index: int, habits: Mapping[str, Any] | None = None) -> list[str]:
    """What a player may have meant in `view.rounds[index]`: readings that fit the solution."""
    _check_round(view, index)
    return list(teaching.meanings_of(view, index, style_of(habits_from(habits).writing)))


def teach(
    view: PuzzleView, index: int, meaning: str, habits: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """A player's habits once they have told `crew` which of the `meanings` was theirs."""
    _check_round(view, index)
    known = habits_from(habits)
    offered = teaching.meanings_of(view, index, style_of(known.writing))
    check_choice("meaning", meaning, list(offered))
    told = teaching.after_being_told(known.writing, offered[meaning])
    return replace(known, writing=told).to_data()


def teach_tile(tile: str, meaning: str, habits: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """A player's habits once they have told `crew` that they lay `tile` for the tile `meaning`."""
    check_choice("tile", tile, [name for name in TILE_NAMES if name not in COLOURS])
    check_choice("meaning", meaning, TILE_NAMES)
    known = habits_from(habits)
    return replace(known, writing=teaching.with_word(known.writing, tile, meaning)).to_data()


def _finished(view: View) -> PuzzleView:
    if not isinstance(view, PuzzleView) or view.phase != "over":
        raise OptionError(_("This needs a view of a finished game of AI Space Puzzle."))
    return view


def _check_round(view: PuzzleView, index: int) -> None:
    _finished(view)
    check_choice("index", index, range(len(view.rounds)))
