"""Estimates and comparisons, with error bars."""
