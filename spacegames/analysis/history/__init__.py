"""The finished games in the data folder."""
