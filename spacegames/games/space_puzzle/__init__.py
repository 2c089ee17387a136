"""AI Space Puzzle: one player knows the solution, and has only tiles to tell it."""

from spacegames.games.space_puzzle.rules.game import SpacePuzzle

GAME = SpacePuzzle

__all__ = ["GAME"]
