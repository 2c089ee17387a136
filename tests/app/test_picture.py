"""What a browser is told of a board: each sprite once, and each change once."""

import itertools

import pytest

from spacegames.app.picture import Picture
from spacegames.drawing.calls import calls, without_repeats
from spacegames.drawing.extent import overlap
from spacegames.drawing.motion import tracks
from spacegames.drawing.parts import confetti
from spacegames.drawing.scene import Effect, Scene
from spacegames.drawing.shapes import Circle, Group, Rect, Text
from tests.app import driving

DISC = (Circle(0, 0, 5, fill="#ff0000"),)


class Browser:
    """Follows the notes as `picture.js` does."""

    def __init__(self):
        self.sprites, self.layers, self.notes, self.calls = {}, [], [], []
        self.picture = Picture(self)

    def paint(self, size, calls, note):
        boxes = [(x, y, x + width, y + height) for *_, width, height, x, y in note["cuts"]]
        assert all(right <= size[0] and bottom <= size[1] for *_, right, bottom in boxes)
        assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2))
        self.notes.append(note)
        self.calls += calls
        if "fresh" in note:
            self.sprites = {}
        self.sprites |= {cut[0]: cut for cut in note["cuts"]}
        if change := note.get("change"):
            runs = (self.layers[slice(*e)] if len(e) == 2 else [e] for e in change["layers"])
            self.layers = [layer for run in runs for layer in run]
            for number in change["dropped"]:
                del self.sprites[number]
            assert {layer[0] for layer in self.layers} <= self.sprites.keys()

    def show(self, *shapes, **how):
        self.calls = []
        self.picture.show(Scene(100, 100, (), shapes), 2, **how)
        return [call[0] for call in self.calls]


def test_a_piece_is_painted_once_and_then_only_placed():
    browser, label = Browser(), Text(50, 50, "a")
    assert "arc" in browser.show(label, Group(DISC, 10, 10, key="piece"))
    assert not {"arc", "fillText"} & set(browser.show(label, Group(DISC, 80, 10, key="piece")))
    assert browser.notes[-1]["change"]["layers"] == [[0, 2], [3, 80, 10, 1, 0, 1, "piece"]]
    assert browser.show(label, Group(DISC, 80, 10, key="piece")) == []
    browser.picture.forget()
    assert "arc" in browser.show(label, Group(DISC, 80, 10, key="piece"))


def test_large_sprites_take_several_sheets_and_none_overflows():
    browser = Browser()
    browser.show(*(Rect(-n, 0, 60 * n, 70, fill="#000000") for n in range(1, 6)))
    assert [note["number"] for note in browser.notes] == list(range(1, len(browser.notes) + 1))
    assert len(browser.notes) > 2
    assert len(browser.layers) == 6


def test_sprites_out_of_sight_are_limited_and_a_cut_leaves_none():
    browser = Browser()
    for number in range(600):
        browser.show(Text(50, 50, f"secret {number}"))
    assert len(browser.sprites) == 402
    assert browser.show(Text(50, 50, "secret 598"))[0] == "clearRect"
    assert "fillText" not in browser.show(Text(50, 50, "secret 597"))
    browser.show(Group(DISC), cut=True)
    assert len(browser.sprites) == len(browser.layers) == 2


def test_a_value_is_set_again_after_a_restore_but_not_twice_in_a_row():
    red, blue = DISC[0], Circle(0, 0, 5, fill="#0000ff")
    made = without_repeats(calls(Group((red, red, Group((red, blue)), blue))))
    assert [call[2] for call in made if call[0] == "set"] == ["#ff0000", "#0000ff", "#0000ff"]


@pytest.mark.parametrize("count", [3, 70])
def test_the_tracks_of_an_effect_stay_close_to_its_frames(count):
    effect = confetti(200, 200, 300, count=count)
    _steps, found = tracks(effect)
    for progress in (0, 0.1, 0.37, 0.8, 0.99):
        for track, shape in zip(found, effect.frame(progress), strict=True):
            wanted = shape.x, shape.y, shape.scale, shape.rotation, shape.opacity
            for values, part, slack in zip(track.curves(), wanted, (2, 2, 0, 1, 0.1), strict=True):
                index, share = divmod(progress * (len(values) - 1), 1)
                before, after = [*values, values[-1]][int(index) :][:2]
                assert before + (after - before) * share == pytest.approx(part, abs=slack)


def test_a_group_that_moves_behind_a_window_is_one_track():
    window = Rect(0, 0, 20, 20)
    effect = Effect(1, lambda progress: [Group((Group(DISC, 0, -20 * progress),), clip=window)])
    (track,) = tracks(effect)[1]
    assert (track.window, track.curves()) == (window, [[0], [0, -20], [1], [0], [1]])


@pytest.mark.parametrize(("still", "pace", "seconds"), [(0, 1, 0.65), (0, 0.2, 0.13), (1, 1, 0)])
def test_an_animated_tap_is_one_note_and_no_timer(open_page, clock, still, pace, seconds):
    stage = open_page("sos").board.stage
    size = {"width": 900, "room": 900, "ratio": 1, "still": still, "fresh": True}
    driving.send(stage.surface, {"type": "size", **size})
    clock.run()
    stage.pace, notes = pace, stage.surface.properties["progress"]["picture"]
    driving.send(stage.surface, {"type": "press", "key": "die"})
    assert stage.seconds_left() == pytest.approx(seconds)
    clock.run()
    assert stage.surface.properties["progress"]["picture"] == notes + 1
