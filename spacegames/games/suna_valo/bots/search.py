"""Planning a turn: a narrow search over your own choices, up to the next draw."""

from collections.abc import Callable, Iterator
from operator import attrgetter

import msgspec
from msgspec.structs import replace

from spacegames.core.state import Action
from spacegames.games.suna_valo.bots.evaluation import evaluate
from spacegames.games.suna_valo.rules import card_effects, tasks
from spacegames.games.suna_valo.rules.goods import ENERGY, Goods, covers, lacking, minus
from spacegames.games.suna_valo.rules.notation import PLACE_UP, SKIP
from spacegames.games.suna_valo.rules.state import YOU, SunaValoState

Judge = Callable[[SunaValoState], float]

#: How many of the best-looking options are followed up at the first decision, the second, ….
WIDTHS = (5, 2)
PLANNED_APART = (tasks.BUY, tasks.REFILL, tasks.PRICE)
_VALUE = attrgetter("value")


class Line(msgspec.Struct, eq=False):
    """A way through your choices: `action` leads from the line `before` it to `state`."""

    state: SunaValoState
    action: Action = ""
    before: "Line | None" = None
    #: The worth of `state`, once it has been judged.
    value: float = 0.0

    def then(self, action: Action) -> "Line":
        return Line(self.state.apply(action), action, self)

    def steps(self) -> list[tuple[SunaValoState, Action]]:
        """Each action, with the state in which it is taken."""
        line, steps = self, []
        while line.before:
            steps.append((line.before.state, line.action))
            line = line.before
        return steps[::-1]

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(action for _state, action in self.steps())


#: Ways to pay for different things often begin alike.
Tried = dict[tuple[Line, Action], Line]


def far_sighted(state: SunaValoState) -> float:
    return evaluate(state).total


def plans(
    state: SunaValoState,
    judge: Judge = far_sighted,
    widths: tuple[int, ...] = WIDTHS,
    is_coarse: bool = False,
) -> list[Line]:
    """The best way on from each of the most promising options, best first.

    A plan ends where chance moves, or before the next purchase, refill or price.

    A judge `is_coarse` if it tells apart neither the display's cards nor the kinds of resource.
    Ties go to the first option, so those that are bound to tie with an earlier one are not tried.
    """
    start, actions = Line(state), state.actions
    if state.task == tasks.BUY:
        options = _turns(start, is_coarse)
    elif is_coarse and state.task == tasks.REFILL:
        options = [start.then(actions[0])]
    elif is_coarse and state.task == tasks.PRICE:  # Energy and scarcity are listed last.
        options = list(map(start.then, actions[:1] + actions[1:][-2:]))
    else:
        options = _options(start)
    return _followed(options, judge, widths)


def _followed(options: list[Line], judge: Judge, widths: tuple[int, ...]) -> list[Line]:
    for line in set(options):
        line.value = judge(line.state)
    best = dict.fromkeys(sorted(options, key=_VALUE, reverse=True)[: widths[0] if widths else 1])
    return sorted([_finish(line, judge, widths[1:]) for line in best], key=_VALUE, reverse=True)


def _finish(line: Line, judge: Judge, widths: tuple[int, ...]) -> Line:
    while _goes_on(line.state):
        options = _options(line)
        # Where there is no choice, there is nothing to judge yet.
        while len(options) == 1 and _goes_on(options[0].state):
            options, widths = _options(options[0]), widths[1:]
        line = _followed(options, judge, widths)[0] if widths else _best(options, judge)
    return line


def _best(options: list[Line], judge: Judge) -> Line:
    for line in options:
        line.value = judge(line.state)
    return max(options, key=_VALUE)


def _goes_on(state: SunaValoState) -> bool:
    return state.to_move == YOU and state.pending[0] not in PLANNED_APART


def _options(line: Line) -> list[Line]:
    """The sensible ways to answer the pending task. Free actions serve only to pay for one."""
    if line.state.pending[0] not in card_effects.DELIVERIES:
        return list(map(line.then, line.state.actions))
    tried: Tried = {}
    paid = [_paid(line, o.card.needs, o.action, tried) for o in line.state.deliverable()]
    return [*filter(None, paid), line.then(SKIP)]


def _turns(start: Line, is_coarse: bool) -> list[Line]:
    """Each purchase, with each place for its card."""
    lines: list[Line] = []
    face_down: list[Line] = []
    for bought in _purchases(start):
        state = bought.state
        if state.task != tasks.PLACE:
            lines.append(bought)
        elif face_down and state.pile and bought.action in state.game.notation.buy_display:
            # Face down, one display card does what another does, and a refill comes next.
            lines += [bought.then(PLACE_UP)] if PLACE_UP in state.actions else []
            lines += face_down if is_coarse else [_instead(line, bought) for line in face_down]
        else:
            placed = _options(bought)
            lines += placed
            face_down = [line for line in placed if line.action != PLACE_UP]
    return lines


def _instead(placed: Line, bought: Line) -> Line:
    """The same placement, after another purchase from the display."""
    at = bought.state
    state = replace(placed.state, display=at.display, prices=at.prices, scarcity=at.scarcity)
    return Line(state, placed.action, bought)


def _purchases(start: Line) -> Iterator[Line]:
    state, notation = start.state, start.state.game.notation
    for action in notation.buy_display:
        if action in state.actions:
            yield start.then(action)
    tried: Tried = {}
    for slot, action in enumerate(notation.buy_village):
        if state.village[slot] and (
            bought := _paid(start, state.village_price(slot), action, tried)
        ):
            yield bought


def _paid(line: Line, needs: Goods, action: Action, tried: Tried) -> Line | None:
    """`action`, after the conversions and barter that bring `needs` together, if any do."""
    while action not in line.state.actions:
        step = _step_towards(line.state, needs)
        if step is None:
            return None
        line = tried.get((line, step)) or tried.setdefault((line, step), line.then(step))
    return line.then(action)


def _step_towards(state: SunaValoState, needs: Goods) -> Action | None:
    """The cheapest way to get the first resource that is missing."""
    notation, goods = state.game.notation, state.goods
    spare = minus(goods, needs)
    missing = [good for good in range(ENERGY) if spare[good] < 0]
    if state.task == card_effects.ANY:
        return notation.gains[missing[0] if missing else goods.index(min(goods[:ENERGY]))]
    if not missing or spare[ENERGY] < 0 or sum(spare) < 0:
        return None
    wanted, ways = missing[0], []
    for good, rate in enumerate(state.powers.rates):
        if spare[good] >= rate and (step := notation.conversions[good][wanted]) in state.actions:
            ways.append((rate, good != ENERGY, -spare[good], good, step))
    best = min(ways) if ways else None
    # A figure is worth keeping for when two resources are missing.
    if state.figures_left and (not best or best[0] > 3 or missing[1:] or spare[wanted] < -1):
        for stall, barter in zip(state.game.kit.stalls, notation.barters, strict=True):
            helps = barter in state.actions and (stall.get.choices or stall.get.goods[wanted])
            if helps and covers(lacking(needs, goods), stall.pay):
                return barter
    return best[-1] if best else None
