"""Model-written ways of laying tiles in AI Space Puzzle."""
