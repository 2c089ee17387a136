"""Botbot playing by itself on a table model, many games at once."""
