"""The game's own DataFrames and plots, and its encoding for learning agents."""
