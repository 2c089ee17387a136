"""Planning a turn: a narrow search over your own choices, up to the next draw."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from spacegames.core.state import Action
from spacegames.games.suna_valo.bots.evaluation import evaluate
from spacegames.games.suna_valo.rules import card_effects, tasks
from spacegames.games.suna_valo.rules.components import Kit
from spacegames.games.suna_valo.rules.goods import (
    CACHE_SIZE,
    ENERGY,
    GOODS,
    Goods,
    covers,
    lacking,
    stored,
)
from spacegames.games.suna_valo.rules.notation import SKIP
from spacegames.games.suna_valo.rules.state import YOU, SunaValoState

Judge = Callable[[SunaValoState], float]
Line = tuple[tuple[Action, ...], SunaValoState]

#: How many of the best-looking options are followed up at the first decision, the second, ….
WIDTHS = (5, 2)
PLANNED_APART = (tasks.BUY, tasks.REFILL, tasks.PRICE)
_VALUE = attrgetter("value")


class Turn(NamedTuple):
    """`actions` lead to `state`, whose worth is `value`."""

    value: float
    actions: tuple[Action, ...]
    state: SunaValoState


def far_sighted(state: SunaValoState) -> float:
    return sum(evaluate(state))


def plans(
    state: SunaValoState, judge: Judge = far_sighted, widths: tuple[int, ...] = WIDTHS
) -> list[Turn]:
    """The best way on from each of the most promising options, best first.

    A plan ends where chance moves, or before the next purchase, refill or price.
    """
    return _followed(_options(state), judge, widths)


def _followed(options: list[Line], judge: Judge, widths: tuple[int, ...]) -> list[Turn]:
    best = sorted(_judged(options, judge), key=_VALUE, reverse=True)[: widths[0] if widths else 1]
    return sorted([_finish(plan, judge, widths[1:]) for plan in best], key=_VALUE, reverse=True)


def action_values(state: SunaValoState, judge: Judge = far_sighted) -> dict[Action, float]:
    """Each legal action with the worth of the best plan that starts with it, best first."""
    values = {}
    for action in state.actions if state.to_move == YOU else ():
        after = state.apply(action)
        plan = _finish(Turn(judge(after), (action,), after), judge, WIDTHS)
        if state.task == plan.state.task == tasks.BUY:  # A free action: the turn is yet to come.
            plan = plans(plan.state, judge)[0]
        values[action] = plan.value
    return dict(sorted(values.items(), key=lambda item: -item[1]))


def _judged(options: list[Line], judge: Judge) -> list[Turn]:
    return [Turn(judge(after), actions, after) for actions, after in options]


def _finish(plan: Turn, judge: Judge, widths: tuple[int, ...]) -> Turn:
    while _goes_on(plan.state):
        actions, state = plan.actions, plan.state
        options = _options(state)
        # Where there is no choice, there is nothing to judge yet.
        while len(options) == 1 and not widths and _goes_on(options[0][1]):
            actions, options = actions + options[0][0], _options(options[0][1])
        ways = _followed(options, judge, widths) if widths else _judged(options, judge)
        rest = max(ways, key=_VALUE)
        plan = Turn(rest.value, actions + rest.actions, rest.state)
    return plan


def _goes_on(state: SunaValoState) -> bool:
    return state.to_move == YOU and state.pending[0] not in PLANNED_APART


def _options(state: SunaValoState) -> list[Line]:
    """The sensible ways to answer the pending task. Free actions serve only to pay for one."""
    task, lines = state.pending[0], []
    if task == tasks.BUY:
        for actions, bought in _purchases(state):
            if bought.task == tasks.PLACE:
                lines += [((*actions, place), bought.apply(place)) for place in bought.actions]
            else:
                lines.append((actions, bought))
        return lines
    if task in card_effects.DELIVERIES:
        for order in state.deliverable():
            lines += _paid(state, order.card.needs, f"{order.piece} {order.number}")
        return [*lines, ((SKIP,), state.apply(SKIP))]
    return [((action,), state.apply(action)) for action in state.actions]


def _purchases(state: SunaValoState) -> Iterator[Line]:
    notation = state.game.notation
    for action in notation.buy_display:
        if action in state.actions:
            yield _then(((), state), action)
    for slot, action in enumerate(notation.buy_village):
        if state.village[slot] is not None:
            yield from _paid(state, state.village_price(slot), action)


def _then(line: Line, action: Action) -> Line:
    return (*line[0], action), line[1].apply(action)


def _paid(state: SunaValoState, needs: Goods, action: Action) -> Iterator[Line]:
    """`action`, after the conversions and barter that bring `needs` together, if any do."""
    line: Line = ((), state)
    while action not in line[1].actions:
        step = _step_towards(line[1], needs)
        if step is None:
            return
        line = _then(line, step)
    yield _then(line, action)


def _step_towards(state: SunaValoState, needs: Goods) -> Action | None:
    if state.task == card_effects.ANY:
        wanted = _first_lacking(state.goods, needs)
        if wanted is None:
            wanted = min(range(ENERGY), key=state.goods.__getitem__)
        return f"gain {GOODS[wanted]}"
    for step in _steps_towards(state.game.kit, state.goods, state.powers.rates, needs):
        if step in state.actions:
            return step
    return None


def _first_lacking(goods: Goods, needs: Goods) -> int | None:
    return next((good for good in range(ENERGY) if goods[good] < needs[good]), None)


@lru_cache(CACHE_SIZE)
def _steps_towards(kit: Kit, goods: Goods, rates: Goods, needs: Goods) -> tuple[Action, ...]:
    """Cheapest first."""
    missing, spare = lacking(goods, needs), lacking(needs, goods)
    if (
        missing[ENERGY]
        or sum(spare) < sum(missing)
        or (wanted := _first_lacking(goods, needs)) is None
    ):
        return ()
    steps = []
    for good in (ENERGY, *sorted(range(ENERGY), key=lambda good: -spare[good])):
        rate = rates[good]
        if spare[good] >= rate:
            steps.append((rate, f"convert {GOODS[good]} {GOODS[wanted]}"))
    for index, stall in enumerate(kit.stalls):
        if covers(spare, stall.pay) and (stall.get.choices or stall.get.goods[wanted]):
            # A figure is worth keeping for when two resources are missing.
            steps.append((0 if stored(missing) > 1 else 3, f"barter {index + 1}"))
    steps.sort(key=lambda step: step[0])
    return tuple(step for _dearness, step in steps)
