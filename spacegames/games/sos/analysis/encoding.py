"""S.O.S. im Weltall. Seats are listed from the observer's own, so one policy fits every seat."""

from collections.abc import Iterable
from functools import lru_cache

from spacegames.core.state import Action, OpenView
from spacegames.games.sos.rules.components import (
    CARDS,
    COMET,
    HOLE,
    LETTERS,
    MISSIONS_TO_WIN,
    MOST_STEPS,
    Card,
)
from spacegames.games.sos.rules.game import Sos
from spacegames.games.sos.rules.state import SosState
from spacegames.interop.encoding import Encoding, Part, marks, one_hot, padded

_CARDS = tuple(CARDS)
_STEPS = range(MOST_STEPS + 1)
PLAYERS_VERBS = ("step", HOLE, COMET)


class SosEncoding(Encoding):
    game: Sos

    def player_actions(self) -> Iterable[Action]:
        return sorted(a for a in self.game.masks.moves if a.split()[0] in PLAYERS_VERBS)

    def parts(self, view: OpenView[SosState]) -> dict[str, Part]:
        state, masks = view.position, self.game.masks
        fields = range(len(masks.fields))
        cards, missions, turn = _seats(state.cards, state.scores, state.seat, view.seat or 0)
        return {
            "aliens": [one_hot(field, fields) for field in padded(state.aliens, len(LETTERS))],
            "hole": one_hot(state.hole, fields),
            "comets": marks(state.comets, range(len(masks.lines))),
            "cards": cards,
            "missions": missions,
            "pile": marks(state.pile, _CARDS),
            "turn": turn,
            "steps": one_hot(state.steps, _STEPS),
            "obstacle": one_hot(state.obstacle, (HOLE, COMET)),
        }


@lru_cache(maxsize=64)
def _seats(
    cards: tuple[Card | None, ...], scores: tuple[int, ...], on_turn: int, observer: int
) -> tuple[Part, Part, Part]:
    seats = (*range(observer, len(cards)), *range(observer))
    return (
        [marks(cards[seat] or (), range(len(LETTERS))) for seat in seats],
        [one_hot(scores[seat], range(MISSIONS_TO_WIN + 1)) for seat in seats],
        one_hot(on_turn, seats),
    )


ENCODING = SosEncoding
