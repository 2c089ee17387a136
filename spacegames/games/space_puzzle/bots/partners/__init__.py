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
from spacegames.games.space_puzzle.bots.partners import learning, remarks
from spacegames.games.space_puzzle.bots.partners.crew import Crew, goals_after, reader_after
from spacegames.games.space_puzzle.bots.partners.habit_words import noticed
from spacegames.games.space_puzzle.bots.partners.habits import habits_from, style_of
from spacegames.games.space_puzzle.bots.partners.speaker import Audience, Speaker, plan_of
from spacegames.games.space_puzzle.rules.components import PARTNERS
from spacegames.games.space_puzzle.rules.state import PuzzleView

__all__ = ["describe_habits", "explain", "learn", "make_partner", "understood"]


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


def _finished(view: View) -> PuzzleView:
    if not isinstance(view, PuzzleView) or view.phase != "over":
        raise OptionError(_("This needs a view of a finished game of AI Space Puzzle."))
    return view


def _check_round(view: PuzzleView, index: int) -> None:
    _finished(view)
    check_choice("index", index, range(len(view.rounds)))
