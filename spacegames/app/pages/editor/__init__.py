"""Making exercises and courses without code."""
