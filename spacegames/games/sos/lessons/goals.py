"""What an S.O.S. exercise can ask for by name."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from spacegames.core.i18n import N_, _
from spacegames.core.state import Action
from spacegames.games.sos.rules.components import FACES, MISSIONS_TO_WIN
from spacegames.games.sos.rules.refusals import names_of
from spacegames.games.sos.rules.state import SosState
from spacegames.teaching.goals import Goal
from spacegames.teaching.task import Verdict, wrong


def _has_passed(start: SosState, state: SosState, seat: int) -> bool:
    return state.seat != seat and (start.seat == seat or state.turns > start.turns + 1)


def _missions(count: int | None, start: SosState, state: SosState, seat: int) -> Verdict | None:
    """Without a `count`, as many as it takes to win."""
    done = state.scores[seat] - start.scores[seat]
    if done >= (count or MISSIONS_TO_WIN - start.scores[seat]):
        return Verdict(True)
    card = state.cards[seat]
    is_spent = state.seat == seat and state.face is not None and not state.steps
    if card is None or not (is_spent or _has_passed(start, state, seat)):
        return None
    text = _("No step is left, and {aliens} do not share a field.")
    return wrong(text.format(aliens=names_of(card)), "SOS-19")


def _block(start: SosState, state: SosState, seat: int) -> Verdict | None:
    if not _has_passed(start, state, seat):
        return None
    rival = (seat + 1) % len(start.cards)
    aliens = names_of(start.cards[rival] or ())
    if state.scores[rival] > start.scores[rival]:
        text = _("{aliens} were together when the next turn began: a free mission.")
        return wrong(text.format(aliens=aliens), "SOS-21")
    rolled = replace(state, to_move=rival, face=FACES["steps2"], steps=2, obstacle=None)
    if _can_meet(rolled):
        return wrong(_("{aliens} can still meet in two steps.").format(aliens=aliens), "SOS-19")
    return Verdict(True)


def _can_meet(state: SosState) -> bool:
    seat = state.seat
    return any(
        after.scores[seat] > state.scores[seat] or (after.seat == seat and _can_meet(after))
        for after in map(state.apply, state.legal_actions())
    )


def _is_under_way(start: SosState) -> bool:
    return start.hole is not None and None not in start.cards


def _needs(fewest: int, most: int, start: SosState) -> bool:
    return _is_under_way(start) and fewest <= MISSIONS_TO_WIN - start.scores[start.seat] <= most


GOALS = {
    "mission": Goal(
        N_("Fulfil your mission."), partial(_missions, 1), ["SOS-19"], suits=_is_under_way
    ),
    "two-missions": Goal(
        N_("Fulfil two missions in this turn."),
        partial(_missions, 2),
        ["SOS-19", "SOS-20"],
        suits=partial(_needs, 2, MISSIONS_TO_WIN),
    ),
    "block": Goal(
        N_("Keep the next player's aliens more than two steps apart."),
        _block,
        ["SOS-19", "SOS-21"],
        suits=_is_under_way,
    ),
    "win": Goal(
        N_("Win the game."), partial(_missions, None), ["SOS-22"], suits=partial(_needs, 1, 2)
    ),
}


def every_try(state: SosState) -> Iterable[Action]:
    """All that a finger can attempt on the board, allowed or not."""
    masks = state.game.masks
    rows = (
        *masks.step_actions,
        masks.hole_actions,
        *(masks.comet_actions[c] for c in state.comets),
    )
    return (action for row in rows for action in row)
