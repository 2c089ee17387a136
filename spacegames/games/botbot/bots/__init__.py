"""A model of the table that Botbot plays at, and many games played on it at once."""
