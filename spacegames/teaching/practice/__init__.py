"""Endless exercises, generated from a seed."""
