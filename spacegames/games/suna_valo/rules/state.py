"""The immutable state, and the loop that works off the pending tasks after each action."""

from collections.abc import Sequence
from itertools import repeat

from msgspec.structs import astuple

from spacegames.core.state import CHANCE, Action, State, tidy
from spacegames.games.suna_valo.rules.draft import Draft, Event, NotingDraft
from spacegames.games.suna_valo.rules.flow import ROUTINES
from spacegames.games.suna_valo.rules.legality import OFFERS
from spacegames.games.suna_valo.rules.refusals import refusal
from spacegames.games.suna_valo.rules.scoring import Score, challenges_of, score_of, total_of
from spacegames.games.suna_valo.rules.tableau import Tableau
from spacegames.games.suna_valo.rules.tasks import BUY, CHANCE_TASKS

YOU = 0


class SunaValoState(Tableau, State, frozen=True):  # type: ignore[misc]
    def legal_actions(self) -> Sequence[Action]:
        return self.actions

    def chance_outcomes(self) -> Sequence[tuple[Action, float]]:
        if self.to_move != CHANCE:
            return ()
        if self.botbot.house_rule and self.actions[0].startswith("solo "):
            return self.botbot.draw_outcomes()
        return list(zip(self.actions, repeat(1 / len(self.actions))))

    def apply(self, action: Action) -> "SunaValoState":
        if action not in self.actions:
            action = self._tidied(action)
        draft = Draft(*astuple(self))
        move, arguments = self.game.notation.moves[action]
        move(draft, *arguments)
        _work_off(draft)
        return SunaValoState(*astuple(draft))

    def events(self, action: Action) -> tuple[Event, ...]:
        """All that `action` does, up to the next decision: for a preview, or for the log."""
        move, arguments = self.game.notation.moves[self._tidied(action)]
        draft = NotingDraft(*astuple(self))
        move(draft, *arguments)
        _work_off(draft)
        return draft.events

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
        return (total_of(self),)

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


def settled(draft: Draft) -> SunaValoState:
    _work_off(draft)
    return SunaValoState(*astuple(draft))


def _work_off(draft: Draft) -> None:
    """Run routines and forced choices (SUN-31) until you or chance must decide."""
    while draft.pending:
        task = draft.pending[0]
        if task in ROUTINES:
            ROUTINES[task](draft)
            continue
        draft.actions = actions = OFFERS[task](draft)
        if task in CHANCE_TASKS:
            draft.to_move = CHANCE
            return
        if len(actions) > 1 or task == BUY:
            draft.to_move = YOU
            return
        if actions:
            draft.note("forced", actions[0])
            move, arguments = draft.game.notation.moves[actions[0]]
            move(draft, *arguments)
        else:
            draft.note("lapsed", task)
            draft.done()
    draft.to_move, draft.actions = None, ()
