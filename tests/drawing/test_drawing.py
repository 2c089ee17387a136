from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacegames.drawing.extent import extent
from spacegames.drawing.scene import Box, Hit, Intent, Scene
from spacegames.drawing.shapes import Circle, Group, Path, Rect, Text
from spacegames.drawing.svg import to_svg
from spacegames.drawing.text import fitted, paragraph, text_width


@pytest.mark.parametrize(
    "make",
    [lambda: Circle(0, 0, -1), lambda: Rect(0, 0, -1, 1), lambda: Text(float("nan"), 0, "a")],
)
def test_a_shape_that_would_stop_the_canvas_cannot_be_made(make):
    with pytest.raises(ValueError, match="negative size"):
        make()


def test_text_stays_text_in_svg():
    name = '<b>&"</b>'
    picture = ElementTree.fromstring(to_svg(Scene(9, 9, (), (Text(0, 0, name),)), title=name))
    assert picture[1].text == picture.get("aria-label") == name


def test_the_topmost_hit_wins():
    hits = tuple(Hit(key, key, Box(0, 0, 10, 10), Intent()) for key in ("below", "above"))
    scene = Scene(20, 20, (), (), hits)
    assert scene.hit_at(5, 5).key == "above"
    assert scene.hit_at(5, 5, ignoring="above").key == "below"
    assert scene.hit_at(15, 5) is None


@given(st.text("Wim aÜ", min_size=1, max_size=80), st.integers(40, 300))
def test_fitted_and_wrapped_text_is_never_wider_than_its_box(text, width):
    for line in (fitted(0, 0, text, width), *paragraph(0, 0, text, width, 60).shapes):
        assert text_width(line.text, line.size) <= width


def test_an_extent_follows_scale_turn_and_stroke():
    bar = Path("M0 0H10", stroke="#000000", line_width=2)
    assert extent(Group((bar,), 100, 50, scale=2, rotation=90)) == pytest.approx((98, 48, 102, 72))
