"""The results page: finished games, in figures and to watch again."""
