"""S.O.S. im Weltall. Seats are listed from the observer's own, so one policy fits every seat."""

from collections.abc import Iterable

from spacegames.core.state import Action, OpenView
from spacegames.games.sos.rules.components import (
    CARDS,
    COMET,
    HOLE,
    LETTERS,
    MISSIONS_TO_WIN,
    MOST_STEPS,
)
from spacegames.games.sos.rules.game import Sos
from spacegames.games.sos.rules.state import SosState
from spacegames.interop.encoding import Encoding, Part, marks, one_hot, padded

_CARDS = tuple(CARDS)
PLAYERS_VERBS = ("step", HOLE, COMET)


class SosEncoding(Encoding):
    game: Sos

    def player_actions(self) -> Iterable[Action]:
        return sorted(a for a in self.game.masks.moves if a.split()[0] in PLAYERS_VERBS)

    def parts(self, view: OpenView[SosState]) -> dict[str, Part]:
        state, masks = view.position, self.game.masks
        fields, aliens = range(len(masks.fields)), range(len(LETTERS))
        first = view.seat or 0
        seats = (*range(first, self.game.seats), *range(first))
        return {
            "aliens": [one_hot(field, fields) for field in padded(state.aliens, len(aliens))],
            "hole": one_hot(state.hole, fields),
            "comets": marks(state.comets, range(len(masks.lines))),
            "cards": [marks(state.cards[seat] or (), aliens) for seat in seats],
            "missions": [one_hot(state.scores[seat], range(MISSIONS_TO_WIN + 1)) for seat in seats],
            "pile": marks(state.pile, _CARDS),
            "turn": one_hot(state.seat, seats),
            "steps": one_hot(state.steps, range(MOST_STEPS + 1)),
            "obstacle": one_hot(state.obstacle, (HOLE, COMET)),
        }


ENCODING = SosEncoding
