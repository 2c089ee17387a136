"""Reading what a scene has drawn."""

from spacegames.drawing.shapes import Group, Text


def texts(shapes):
    """Every `Text`, also those inside groups, in the order of painting."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from texts(shape.shapes)
        elif isinstance(shape, Text):
            yield shape
