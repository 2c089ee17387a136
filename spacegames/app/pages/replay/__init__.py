"""A match to watch again, with the coach."""
