import doctest

import pytest

from spacegames.drawing import kit
from spacegames.drawing.scene import Box, Intent

BOX = Box(10, 20, 310, 110)


def test_the_example_runs():
    results = doctest.testmod(kit)
    assert results.attempted
    assert not results.failed


def test_columns_and_rows_share_a_box_by_weight():
    assert kit.columns(BOX, (1, 2), 10) == [(10, 20, 100, 110), (120, 20, 200, 110)]
    assert kit.rows(BOX, 2, 10) == [(10, 20, 310, 50), (10, 80, 310, 50)]
    assert kit.columns(BOX, 0) == []


def test_a_grid_is_in_reading_order():
    cells = [cell for row in kit.rows(BOX, 2) for cell in kit.columns(row, 3)]
    assert kit.grid(BOX, 3, 2) == [pytest.approx(cell) for cell in cells]


def test_a_button_takes_its_colours_from_the_theme():
    sketch = kit.Sketch(400, 200, theme=kit.Theme({"plain": ("#112233", "#ddeeff")}, 20))
    sketch.button("one", "1", BOX, "take 1", spoken="Take one")
    _shadow, face, label = sketch.scene().shapes
    assert (face.fill, label.shapes[0].fill, label.shapes[0].size) == ("#112233", "#ddeeff", 20)
    hit = sketch.scene().hit("one")
    assert (hit.label, hit.intent) == ("Take one", Intent(("take 1",)))


def test_written_text_shrinks_into_its_box():
    sketch = kit.Sketch(400, 200)
    sketch.write(BOX, "Take one, two or three matches. " * 6, 30)
    lines = sketch.shapes[0].shapes
    assert all(BOX.contains(line.x, line.y) and line.size < 30 for line in lines)
