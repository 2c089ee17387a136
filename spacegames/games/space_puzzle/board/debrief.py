"""What was meant and what was done in one round of a finished game."""

from spacegames.core.i18n import _
from spacegames.drawing.presenter import Look
from spacegames.games.space_puzzle.board import telling
from spacegames.games.space_puzzle.components import mistakes_in
from spacegames.games.space_puzzle.state import PuzzleView


def accounts(view: PuzzleView, look: Look, index: int) -> tuple[tuple[str, str], tuple[str, str]]:
    """Two headings, each with its text."""
    done = _("What the astronauts did"), telling.deeds(view.rounds[index])
    return (_("What the AI had to get across"), _still_open(view, index)), done


def _still_open(view: PuzzleView, index: int) -> str:
    """Nobody can read a person's mind, but the solution tells what their tiles were about."""
    assert view.solution is not None
    played = view.rounds[index]
    switched_on = [room for earlier in view.rounds[:index] for room in earlier.relays]
    mistakes = mistakes_in(played.before, view.solution, switched_on)
    targets = [
        target for target in view.solution.targets if any(m.target == target for m in mistakes)
    ]
    tiles = {laid.tile for laid in played.message}
    named = [target for target in targets if tiles & {target.colour, target.key}]
    told = [telling.goal(view, target) + "." for target in named or targets]
    told += [telling.mistake(view, mistake) for mistake in mistakes if mistake.target is None]
    return " ".join(told) or _("Everything was right already.")
