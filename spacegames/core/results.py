"""The row that describes a played game, in simulations and in the history alike."""

from typing import Any

from spacegames.core.state import State


def result_row(state: State) -> dict[str, Any]:
    """`winner` is the seat that won alone; `finished` is False if the turn limit stopped play."""
    game, winners = state.game, state.winners
    return {
        "finished": state.is_over,
        "turns": game.turns_played(state),
        "winner": winners[0] if len(winners) == 1 else None,
        **{f"won_{seat}": seat in winners for seat in range(game.seats)},
        **{f"score_{seat}": score for seat, score in enumerate(state.scores)},
        **game.outcome(state),
    }
