"""Planning a turn: a narrow search over your own choices, up to the next draw."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from spacegames.core.state import Action
from spacegames.games.suna_valo.bots.evaluation import evaluate
from spacegames.games.suna_valo.rules import card_effects, tasks
from spacegames.games.suna_valo.rules.goods import ENERGY, GOODS, Goods, covers, lacking, stored
from spacegames.games.suna_valo.rules.notation import SKIP
from spacegames.games.suna_valo.rules.state import YOU, SunaValoState

Judge = Callable[[SunaValoState], float]
Line = tuple[tuple[Action, ...], SunaValoState]

#: How many of the best-looking options are followed up at the first decision, the second, ….
WIDTHS = (5, 2)
PLANNED_APART = (tasks.BUY, tasks.REFILL, tasks.PRICE)


class Turn(NamedTuple):
    """`actions` lead to `state`, whose worth is `value`."""

    value: float
    actions: tuple[Action, ...]
    state: SunaValoState


def far_sighted(state: SunaValoState) -> float:
    return evaluate(state).total


def plans(
    state: SunaValoState, judge: Judge = far_sighted, widths: tuple[int, ...] = WIDTHS
) -> list[Turn]:
    """The best way on from each of the most promising options, best first.

    A plan ends where chance moves, or before the next purchase, refill or price.
    """
    options = sorted(_judged(state, judge), key=lambda plan: -plan.value)
    followed = [_finish(plan, judge, widths[1:]) for plan in options[: widths[0] if widths else 1]]
    return sorted(followed, key=lambda plan: -plan.value)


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


def _judged(state: SunaValoState, judge: Judge) -> list[Turn]:
    return [Turn(judge(after), actions, after) for actions, after in _options(state)]


def _finish(plan: Turn, judge: Judge, widths: tuple[int, ...]) -> Turn:
    while plan.state.to_move == YOU and plan.state.task not in PLANNED_APART:
        ways = plans(plan.state, judge, widths) if widths else _judged(plan.state, judge)
        rest = max(ways, key=lambda way: way.value)
        plan = Turn(rest.value, plan.actions + rest.actions, rest.state)
    return plan


def _options(state: SunaValoState) -> Iterator[Line]:
    """The sensible ways to answer the pending task. Free actions serve only to pay for one."""
    if state.task == tasks.BUY:
        for bought in _purchases(state):
            if bought[1].task == tasks.PLACE:
                yield from (_then(bought, place) for place in bought[1].actions)
            else:
                yield bought
    elif state.task in card_effects.DELIVERIES:
        for order in state.deliverable():
            yield from _paid(state, order.card.needs, f"{order.piece} {order.number}")
        yield _then(((), state), SKIP)
    else:
        yield from (_then(((), state), action) for action in state.actions)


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
    missing, spare = lacking(state.goods, needs), lacking(needs, state.goods)
    wanted = next((good for good in range(ENERGY) if missing[good]), None)
    if state.task == card_effects.ANY:
        if wanted is None:
            wanted = min(range(ENERGY), key=state.goods.__getitem__)
        return f"gain {GOODS[wanted]}"
    if wanted is None or missing[ENERGY] or sum(spare) < sum(missing):
        return None
    steps = []
    for good in (ENERGY, *sorted(range(ENERGY), key=lambda good: -spare[good])):
        rate = state.powers.rates[good]
        if spare[good] >= rate:
            steps.append((rate, f"convert {GOODS[good]} {GOODS[wanted]}"))
    for index, stall in enumerate(state.game.kit.stalls):
        if covers(spare, stall.pay) and (stall.get.choices or stall.get.goods[wanted]):
            # A figure is worth keeping for when two resources are missing.
            steps.append((0 if stored(missing) > 1 else 3, f"barter {index + 1}"))
    steps.sort(key=lambda step: step[0])
    return next((step for _dearness, step in steps if step in state.actions), None)
