"""S.O.S. puzzles: random positions that a complete search has found solvable and not trivial."""

import random
from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from msgspec.structs import replace

from spacegames.core.i18n import N_, _
from spacegames.core.state import Action
from spacegames.games.sos.board.narration import roll_words
from spacegames.games.sos.bots.search import plans
from spacegames.games.sos.rules.components import CARDS, COMET, COMETS, HOLE, LETTERS
from spacegames.games.sos.rules.content import grid_place
from spacegames.games.sos.rules.game import Sos
from spacegames.games.sos.rules.refusals import names_of
from spacegames.games.sos.rules.state import SosState
from spacegames.teaching.drills import Drills, Kind
from spacegames.teaching.exercise import Exercise


class Level(NamedTuple):
    missions: int
    rolls: tuple[str, ...]
    #: Whether no solution can do without moving the comet or the black hole.
    needs_obstacle: bool


LEVELS: Final = {
    "mission": Level(1, ("steps2",), False),
    "obstacle": Level(1, ("comet1", "comet2", "hole2"), True),
    "double": Level(2, ("steps2",), False),
    # Both steps end on an alien, so the black hole can never be in their way.
    "master": Level(2, ("comet2",), True),
}

_GAME = Sos()


class Puzzle(NamedTuple):
    state: SosState
    #: The cards that come after the first, for a puzzle of several missions.
    next_cards: tuple[str, ...]
    #: One of the shortest solutions, without the draws.
    solution: tuple[Action, ...]


def exercise(level: Level, rng: random.Random) -> Exercise:
    state, next_cards, solution = generate(level, rng)
    aliens = names_of(state.cards[state.seat] or ())
    text = _("Bring {aliens} together.").format(aliens=aliens)
    rules = ["SOS-19", "SOS-14", "SOS-13", "SOS-12"]
    hint = _("Either alien may walk, or both. Which way is open?")
    if next_cards:
        text = _("Fulfil two missions: first {aliens}, then {next}.").format(
            aliens=aliens, next=names_of(CARDS[next_cards[0]])
        )
        hint = _("It matters who walks to whom. Think of the second mission first.")
    if level.needs_obstacle:
        rules = ["SOS-19", "SOS-08", "SOS-15" if state.obstacle == HOLE else "SOS-16"]
        hint = _("Steps alone will not do. What is in the way, and can you move it?")
    roll = _("Your roll: {actions}.").format(actions=roll_words(state.steps, state.obstacle))
    return Exercise(
        state,
        lambda end: end.scores[state.seat] >= level.missions,
        f"{roll} {text}",
        mistake=lambda now: _lost_cause(now, level),
        script=[f"draw {card}" for card in next_cards],
        solution=solution,
        hint=hint,
        rules=rules,
    )


def _lost_cause(state: SosState, level: Level) -> str | None:
    """Spares the learner an obstacle move that can no longer help."""
    if state.steps:
        return None
    text = _("No step is left. Missions fulfilled: {done} of {goal}.")
    return text.format(done=state.scores[0], goal=level.missions)


def generate(level: Level, rng: random.Random) -> Puzzle:
    roll = rng.choice(level.rolls)
    while True:
        state, next_cards = _deal(level, roll, rng)
        if not _is_promising(level, state, next_cards):
            continue
        found = solutions(state, next_cards)
        if found and len(shortest := min(found, key=len)) > 1:
            return Puzzle(state, next_cards, shortest)


def solutions(state: SosState, next_cards: Sequence[str] = ()) -> list[tuple[Action, ...]]:
    """A way to each position in which the present mission and all of `next_cards` are done."""
    found = []
    for plan in plans(state, judge=_indifferent):
        if plan.end.scores[state.seat] == state.scores[state.seat]:
            continue
        if not next_cards:
            found.append(plan.actions)
            continue
        drawn = plan.end.apply(f"draw {next_cards[0]}")
        found += [(*plan.actions, *rest) for rest in solutions(drawn, next_cards[1:])]
    return found


def _indifferent(_state: SosState, _seat: int) -> float:
    return 0


def _deal(level: Level, roll: str, rng: random.Random) -> tuple[SosState, tuple[str, ...]]:
    """Missions whose aliens are near enough, if nothing is in the way."""
    masks, steps = _GAME.masks, int(roll[-1])
    while True:
        hole, *free = rng.sample(masks.fields, len(masks.fields))
        fields = dict(zip(LETTERS, rng.sample(free * 2, len(LETTERS)), strict=True))
        apart = {card: _distance(fields[card[0]], fields[card[1]]) for card in CARDS}
        near = [card for card in CARDS if apart[card] == steps - level.missions + 1]
        if not near:
            continue
        card = rng.choice(near)
        others = [other for other in CARDS if other != card and apart[other]]
        linked = [other for other in others if apart[other] <= steps and set(other) & set(card)]
        # The other player is far from a mission, and so stays out of the story.
        far = [other for other in others if apart[other] > steps]
        if linked and far:
            comets = rng.sample(masks.lines, COMETS)
            cards = card, rng.choice(far)
            state = _GAME.position(fields, hole=hole, comets=comets, cards=cards, roll=roll)
            return state, tuple(rng.sample(linked, level.missions - 1))


def _distance(field: str, other: str) -> int:
    return sum(abs(a - b) for a, b in zip(grid_place(field), grid_place(other), strict=True))


def _is_promising(level: Level, state: SosState, next_cards: Sequence[str]) -> bool:
    """Searches of steps alone, which are quick, sort out the trivial and the hopeless."""
    if state.to_move != state.seat:
        return False
    on_foot = replace(state, obstacle=None)
    if level.needs_obstacle:
        return not solutions(on_foot, next_cards) and bool(solutions(_cleared(state), next_cards))
    found = solutions(on_foot, next_cards)
    if not found:
        return False
    if next_cards:
        # The first mission can also be done in a way that spoils the second.
        return any(not any(s[: len(w)] == w for s in found) for w in solutions(on_foot))
    # Something bars at least one of the ways that would do on an empty board.
    return len(found) < len(solutions(_cleared(_cleared(on_foot, COMET), HOLE)))


def _cleared(state: SosState, obstacle: str | None = None) -> SosState:
    """The position as if the comets, or the black hole, were not there."""
    masks = state.game.masks
    assert state.hole is not None
    if (obstacle or state.obstacle) == COMET:
        return replace(state, obstacle=None, crossable=masks.crossable(()))
    return replace(state, obstacle=None, enterable=state.enterable | masks.ways_in[state.hole])


_TITLES = {
    "mission": N_("Find the way"),
    "obstacle": N_("Clear the way"),
    "double": N_("Two in one turn"),
    "master": N_("Two, and a comet"),
}
DRILLS = Drills(
    N_("S.O.S. puzzles"),
    N_("A new puzzle every time, at four levels. Each has a solution."),
    {name: Kind(title, partial(exercise, LEVELS[name])) for name, title in _TITLES.items()},
    rule_id="SOS-08",
    first_kind="mission",
)
