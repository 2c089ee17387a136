"""The board of AI Space Puzzle: one for each role, and one for the end."""
