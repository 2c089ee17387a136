"""The picture of the game, and what a tap on it means."""
