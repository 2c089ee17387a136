"""Lessons and exercises on a live board, in the app and in notebooks."""
