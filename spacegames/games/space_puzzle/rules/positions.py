"""Prepared positions for lessons and tests. They are dealt and laid by the rules themselves."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from spacegames.core.errors import IllegalAction, OptionError, check_choice, quoted
from spacegames.core.i18n import _
from spacegames.core.positions import Start
from spacegames.core.seeds import pick_outcome, settle_seed
from spacegames.games.space_puzzle.rules import dealing
from spacegames.games.space_puzzle.rules.components import (
    COLOURS,
    FACES,
    KEYS,
    Layout,
    Round,
    card_text,
)
from spacegames.games.space_puzzle.rules.notation import parse
from spacegames.games.space_puzzle.rules.options import checked_ship
from spacegames.games.space_puzzle.rules.state import PuzzleState, layout_after


def prepare(
    state: PuzzleState,
    solution: Mapping[str, str] | None,
    special: Sequence[str] | None,
    figures: Mapping[str, str] | None,
    dice: Mapping[str, int] | None,
    markers: Mapping[str, str] | None,
    message: Sequence[str] | None,
    round_number: int,
    seed: int,
) -> PuzzleState:
    check_choice("round", round_number, range(1, state.game.scenario.rounds + 1))
    try:
        state = _dealt(state, _mapping("solution", solution), _list("special", special), seed)
        layout = _layout(state, figures, dice, markers)
        silent = (Round((), layout, layout, ("end",)),) * (round_number - 1)
        state = replace(state, layout=layout, rounds=silent)
        if message is None:
            return state
        for tile in _list("message", message):
            state = state.apply(f"lay {tile}")
        return state.apply("send")
    except IllegalAction as refusal:
        text = _("This position cannot come about. {reason}")
        raise OptionError(text.format(reason=refusal)) from None


def with_ship(state: PuzzleState, ship: object) -> PuzzleState:
    return state if ship is None else replace(state, ship=checked_ship(ship))


def describe(state: PuzzleState) -> Start | None:
    """Silent rounds at the start are keywords. All that followed is played again."""
    if state.phase == "setup":
        return None
    rounds, solution = state.rounds, state.solution
    layout = rounds[0].before if rounds else state.layout
    silent = len(list(takewhile(Round((), layout, layout, ("end",)).__eq__, rounds)))
    keywords: dict[str, Any] = {
        "ship": [card_text(card) for card in state.ship],
        "solution": {
            key: " ".join(map(str, filter(None, rest))) for key, *rest in solution.targets
        },
        "special": [*solution.relays, *solution.hazards],
        "figures": layout.figures,
        "dice": {colour: layout.die_of(colour) for colour in COLOURS if layout.die_of(colour) > 1},
        "markers": {
            colour: marker.key + " sure" * marker.sure
            for colour, marker in zip(COLOURS, layout.markers, strict=True)
            if marker
        },
        "round": silent + 1,
    }
    actions: list[str] = []
    for played in rounds[silent:]:
        actions += [*(laid.action for laid in played.message), "send", *played.actions]
    actions += [laid.action for laid in state.mat]
    return Start({key: value for key, value in keywords.items() if value}, tuple(actions))


def _mapping(name: str, given: object) -> dict[Any, Any]:
    if given is not None and not isinstance(given, Mapping):
        raise OptionError(_("{name} must be a dict.").format(name=quoted(name)))
    return dict(given or {})


def _list(name: str, given: object) -> list[Any]:
    if given is not None and not isinstance(given, list | tuple):
        raise OptionError(_("{name} must be a list.").format(name=quoted(name)))
    return list(given or ())


def _dealt(
    state: PuzzleState, solution: dict[str, str], special: list[str], seed: int
) -> PuzzleState:
    given, seed = {}, settle_seed(seed)
    for key, text in solution.items():
        check_choice("solution", key, KEYS)
        words = str(text).lower().split()
        given[f"target {key}"] = " ".join(words[:2])
        if words[2:]:
            given[f"pips {key}"] = " ".join(words[2:])
    # What is left to chance must not take a figure or room that is spoken for.
    reserved = {word for text in given.values() for word in text.split() if not word.isdigit()}
    reserved.update(map(str, special))
    count = 0
    while draw := dealing.next_draw(state.game, state.ship, state.solution):
        if draw in given or (draw == "special" and special):
            state = state.apply(f"{draw} {given.pop(draw) if draw in given else special.pop(0)}")
        else:
            legal = state.legal_actions()
            free = [a for a in legal if draw.startswith("room") or reserved.isdisjoint(a.split())]
            pool = free or legal
            state = state.apply(pick_outcome([(a, 1 / len(pool)) for a in pool], seed, count))
        count += 1
    if given:
        raise OptionError(_("This scenario is played without dice."))
    if special:
        raise OptionError(_("This scenario does not have that many special rooms."))
    return state


def _layout(state: PuzzleState, figures: object, dice: object, markers: object) -> Layout:
    layout, scenario = Layout(), state.game.scenario
    for verb, name, given in (
        ("put", "figures", figures),
        ("die", "dice", dice),
        ("mark", "markers", markers),
    ):
        for colour, value in _mapping(name, given).items():
            check_choice(name, colour, scenario.figures)
            if verb == "die":
                if not scenario.dice:
                    raise OptionError(_("This scenario is played without dice."))
                check_choice(name, value, FACES)
            layout = layout_after(layout, parse(f"{verb} {colour} {value}"))
    return layout
