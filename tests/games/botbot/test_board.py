from collections import defaultdict

import pytest

import spacegames as sg
from spacegames.core.i18n import speaking
from spacegames.drawing.layouts import LAYOUTS
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import LET_CHANCE
from spacegames.games.botbot.board.art import SOIL
from spacegames.games.botbot.board.extras import Extras
from spacegames.games.botbot.bots.deliveries import open_slots
from tests.games.botbot.tables import TO_THE_END, after, companion
from tests.shapes import texts


class Phone:
    """Taps the middle of a hit, so that anything lying on top of it would be noticed."""

    def __init__(self, state, layout="tall"):
        self.match, self.focus, self.layout = sg.Match(state, seed=1), None, layout

    @property
    def state(self):
        return self.match.state

    @property
    def scene(self):
        ui = UiState(layout=self.layout, active=True, focus=self.focus)
        return self.state.game.presenter.scene(self.state.view(0), ui)

    def tap(self, *keys):
        for key in keys:
            point = self.scene.hit(key).box.centre
            intent = self.scene.hit_at(*point).intent_at(*point)
            for action in intent.actions:
                self.match.run() if action == LET_CHANCE else self.match.play(action)
            self.focus = intent.focus
        return self


@pytest.fixture(params=LAYOUTS)
def layout(request):
    return request.param


def test_set_up_and_order_entry(layout):
    game = sg.load("botbot", table={"era1_ship_orders": [[5, 3], [6, 2], [5, 3]]})
    phone = Phone(game.initial_state(), layout).tap("check-1", "hard", "character-7")
    assert phone.scene.hit("check-1").label.startswith("Ticked")
    phone.tap("start")
    assert phone.scene.hit("known-1") is None, "stand-ins must not pass for the owner's cards"
    phone.tap("value-9", "back", "value-12", "value-2", "value-3", "single")
    assert phone.scene.hit("known-3") is None
    botbot = phone.tap("known-2", "known-1").state.botbot
    values = [order.values for order in (*botbot.barrel_orders, *botbot.ship_orders)]
    assert values == [(12, 2), (3,), (6, 2), (5, 3)]
    assert (botbot.difficulty, phone.state.character) == ("hard", 7)


@pytest.mark.parametrize("era", [1, 3])
def test_an_ordinary_turn_takes_two_taps_at_most(era, layout):
    phone, seen = Phone(companion(era), layout), set()
    for turn in range(1, 12):
        if phone.tap("draw").state.phase == "question":
            phone.tap("points-3" if era == 3 else "farm")
        assert (phone.state.phase, phone.state.turn) == ("player", turn)
        seen.add(phone.state.latest.card)
    assert len(seen) >= 6


def test_a_double_tap_on_draw_answers_no_question(layout):
    for era, card in ((1, 1), (1, 7), (3, 2), (3, 7)):
        phone = Phone(companion(era, "solo 5"), layout)
        point = phone.scene.hit("draw").box.centre
        assert phone.tap(f"solo-{card}").scene.hit_at(*point) is None


def test_festivals_and_high_points(layout):
    phone = Phone(companion(3), layout).tap("solo-7", "village-1", "back", "display-3")
    phone.tap("festival-ship", "solo-1", "festival-bonus", "solo-2", "more", "points-11")
    assert phone.match.history[1::3] == ["festival display 3 ship", "festival bonus", "farm 11"]


def test_a_tap_places_your_piece_and_a_second_corrects_it(layout):
    phone = Phone(companion(then="solo 5"), layout)
    assert phone.tap("ship-2").state.scores == (5,)
    assert phone.tap("ship-2", "move").state.scores == (2,)
    assert phone.tap("ship-2", "keep", "ship-2", "remove").state.scores == (0,)


def test_the_score_pad_and_the_challenges(layout):
    phone = Phone(companion(3, TO_THE_END), layout)
    phone.tap("enter", "digit-0", "digit-9", "digit-9", "erase", "digit-4")
    assert phone.scene.hit_at(2, 2).intent.focus == phone.focus
    phone.tap("enter", "no-barter", "all-crates", "all-crates", "done")
    assert (phone.state.scores, phone.state.challenges) == ((94,), ("character-3", "no-barter"))


def test_the_picture_marks_what_to_take():
    def words(state):
        return {text.text for text in texts(Phone(state).scene.shapes)}

    assert "to the box" in words(companion(3, "solo 1, farm"))
    assert "to Botbot" in words(companion(3, "solo 1, farm 2"))
    assert not {"to the box", "to Botbot"} & words(companion(3, "solo 1, gap"))


def screens():
    start = sg.load("botbot", difficulty="challenging", fewer_tiles=True).initial_state()
    yield start, None
    yield companion(then="solo 5, end, next"), ("value-2-barrel", 4)
    yield companion(then="solo 5, end"), None
    yield companion(then="solo 5, ship 1"), ("piece", ("ship", 0))
    yield companion(3, "solo 1"), None
    yield companion(3, "solo 7"), None
    yield companion(3, "solo 7"), ("points", True)
    yield companion(3, "solo 5, next, solo 6"), None
    yield companion(3, "solo 2, festival ship bonus"), None
    end = companion(3, TO_THE_END, difficulty="very-hard")
    yield end, ("digits", "100")
    yield end.apply("score 99"), None
    yield after(end, "score 99, challenges no-gears fewer-tiles row-bonuses no-barter"), None
    for deck in ([1, 2, 3, 4, 5, 6, 7], [1, 2, 3, 4, 5, 5, 6]):
        own = {"name": "Even match", "base": 52, "bonus": True, "deck": deck}
        yield sg.load("botbot", difficulty=own).initial_state(), None
        yield companion(3, f"{TO_THE_END}, score 99", difficulty=own), None


def with_advice(state):
    losses = {slot: slot.points / 2 for slot in open_slots(state.botbot)}
    return Extras(defaultdict(tuple), True, state.botbot, losses)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_layout_has_readable_type_and_targets_for_fingers(language, layout):
    for state, focus in screens():
        with speaking(language):
            ui = UiState(layout=layout, active=True, focus=focus, extras=with_advice(state))
            scene = state.game.presenter.scene(state.view(0), ui)
        small = [t.text for t in texts(scene.shapes) if t.size < 11 or t.text.endswith("…")]
        assert small == []
        if state.phase == "player":
            steps = [t for t in texts(scene.shapes) if t.align == "left" and t.fill == SOIL]
            assert min(text.size for text in steps) >= 13
        assert [h.key for h in scene.hits if min(h.box[2:]) < 39 and h.key != "reminder"] == []
        for x, y, width, height in (hit.box for hit in scene.hits):
            assert 0 <= x <= scene.width - width
            assert 0 <= y <= scene.height - height


def test_any_focus_is_tolerated_on_any_screen():
    for state, _ in screens():
        for _, focus in screens():
            ui = UiState(narrow=True, active=True, focus=focus)
            assert state.game.presenter.scene(state.view(0), ui).hits
