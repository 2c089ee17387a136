"""Boards as data: shapes, hit areas, and the SVG painter."""
