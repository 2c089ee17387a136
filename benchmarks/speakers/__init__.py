"""Model-written ways of laying tiles in AI Space Puzzle, made without sight of the bots."""
