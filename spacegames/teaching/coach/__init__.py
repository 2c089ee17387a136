"""Looks back on a game: how the chances stood, and where a better move was to be had."""
