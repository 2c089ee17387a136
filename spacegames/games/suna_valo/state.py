"""The immutable state, and the loop that works off the pending tasks after each action."""

from collections.abc import Sequence
from itertools import repeat

from msgspec.structs import astuple

from spacegames.core.state import CHANCE, Action, State, tidy
from spacegames.games.suna_valo.flow import ROUTINES
from spacegames.games.suna_valo.offers import OFFERS
from spacegames.games.suna_valo.position import Position
from spacegames.games.suna_valo.refusals import refusal
from spacegames.games.suna_valo.scoring import Score, challenges_of, score_of
from spacegames.games.suna_valo.table import Event, NotingTable, Table
from spacegames.games.suna_valo.tasks import BUY, CHANCE_TASKS

YOU = 0


class SunaValoState(Position, State, frozen=True):  # type: ignore[misc]
    def legal_actions(self) -> Sequence[Action]:
        return self.actions

    def chance_outcomes(self) -> Sequence[tuple[Action, float]]:
        if self.to_move != CHANCE:
            return ()
        return list(zip(self.actions, repeat(1 / len(self.actions))))

    def apply(self, action: Action) -> "SunaValoState":
        if action not in self.actions:
            action = self._tidied(action)
        table = Table(*astuple(self))
        move, arguments = self.game.notation.moves[action]
        move(table, *arguments)
        return settled(table)

    def events(self, action: Action) -> tuple[Event, ...]:
        """All that `action` does, up to the next decision: for a preview, or for the log."""
        move, arguments = self.game.notation.moves[self._tidied(action)]
        table = NotingTable(*astuple(self))
        move(table, *arguments)
        _work_off(table)
        return table.events

    def _tidied(self, action: Action) -> Action:
        text = tidy(action)
        if text not in self.actions:
            raise refusal(self, text)
        return text

    @property
    def score(self) -> Score:
        """Your running score, item by item."""
        return score_of(self)

    @property
    def scores(self) -> tuple[int, ...]:
        return (score_of(self).total,)

    @property
    def winners(self) -> tuple[int, ...]:
        return (YOU,) if self.is_over and self.botbot.loses_to(self.scores[YOU]) else ()

    @property
    def challenges(self) -> tuple[str, ...]:
        """The ids of the challenges met; none before the game is won."""
        return challenges_of(self)

    def __repr__(self) -> str:
        return (
            f"<Suna Valo practice edition: era {self.era}, round {self.round}, "
            f"{self.task or 'over'}, you {self.scores[YOU]}, Botbot {self.botbot.score}>"
        )


def settled(table: Table) -> SunaValoState:
    _work_off(table)
    return SunaValoState(*astuple(table))


def _work_off(table: Table) -> None:
    """Run routines and forced choices (SUN-31) until you or chance must decide."""
    while table.pending:
        task = table.pending[0]
        if task in ROUTINES:
            ROUTINES[task](table)
            continue
        table.actions = actions = OFFERS[task](table)
        if task in CHANCE_TASKS:
            table.to_move = CHANCE
            return
        if len(actions) > 1 or task == BUY:
            table.to_move = YOU
            return
        if actions:
            table.note("forced", actions[0])
            move, arguments = table.game.notation.moves[actions[0]]
            move(table, *arguments)
        else:
            table.note("lapsed", task)
            table.done()
    table.to_move, table.actions = None, ()
