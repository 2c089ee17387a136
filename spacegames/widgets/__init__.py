"""Boards on ipycanvas, and the panels and pages around them."""
