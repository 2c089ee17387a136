"""The page of AI Space Puzzle."""

from spacegames.widgets.space_puzzle.page import PuzzlePage

PAGE = PuzzlePage

__all__ = ["PAGE", "PuzzlePage"]
