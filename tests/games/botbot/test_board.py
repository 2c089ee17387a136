import pytest

import spacegames as sg
from spacegames.core.i18n import speaking
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import LET_CHANCE
from tests.games.botbot.tables import TO_THE_END, after, companion
from tests.shapes import texts


class Phone:
    """Taps the middle of a hit, so that anything lying on top of it would be noticed."""

    def __init__(self, state, narrow=True):
        self.match, self.focus, self.narrow = sg.Match(state, seed=1), None, narrow

    @property
    def state(self):
        return self.match.state

    @property
    def scene(self):
        ui = UiState(narrow=self.narrow, active=True, focus=self.focus)
        return self.state.game.presenter.scene(self.state.view(0), ui)

    def tap(self, *keys):
        for key in keys:
            point = self.scene.hit(key).box.centre
            intent = self.scene.hit_at(*point).intent_at(*point)
            for action in intent.actions:
                self.match.run() if action == LET_CHANCE else self.match.play(action)
            self.focus = intent.focus
        return self


@pytest.fixture(params=[True, False], ids=["narrow", "wide"])
def narrow(request):
    return request.param


def test_set_up_and_order_entry(narrow):
    game = sg.load("botbot", table={"era1_ship_orders": [[5, 3], [6, 2], [5, 3]]})
    phone = Phone(game.initial_state(), narrow).tap("check-1", "hard", "character-7")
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
def test_an_ordinary_turn_takes_two_taps_at_most(era, narrow):
    phone, seen = Phone(companion(era), narrow), set()
    for turn in range(1, 12):
        if phone.tap("draw").state.phase == "question":
            phone.tap("points-3" if era == 3 else "farm")
        assert (phone.state.phase, phone.state.turn) == ("player", turn)
        seen.add(phone.state.latest.card)
    assert len(seen) >= 6


def test_a_double_tap_on_draw_answers_no_question(narrow):
    for era, card in ((1, 1), (1, 7), (3, 2), (3, 7)):
        phone = Phone(companion(era, "solo 5"), narrow)
        point = phone.scene.hit("draw").box.centre
        assert phone.tap(f"solo-{card}").scene.hit_at(*point) is None


def test_festivals_and_high_points(narrow):
    phone = Phone(companion(3), narrow).tap("solo-7", "village-1", "back", "display-3")
    phone.tap("festival-ship", "solo-1", "festival-bonus", "solo-2", "more", "points-11")
    assert phone.match.history[1::3] == ["festival display 3 ship", "festival bonus", "farm 11"]


def test_a_tap_places_your_piece_and_a_second_corrects_it(narrow):
    phone = Phone(companion(then="solo 5"), narrow)
    assert phone.tap("ship-2").state.scores == (5,)
    assert phone.tap("ship-2", "move").state.scores == (2,)
    assert phone.tap("ship-2", "keep", "ship-2", "remove").state.scores == (0,)


def test_the_score_pad_and_the_challenges(narrow):
    phone = Phone(companion(3, TO_THE_END), narrow)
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


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_phone_gets_readable_type_and_targets_for_fingers(language):
    for state, focus in screens():
        with speaking(language):
            ui = UiState(narrow=True, active=True, focus=focus)
            scene = state.game.presenter.scene(state.view(0), ui)
        assert [t.text for t in texts(scene.shapes) if t.size < 11 or t.text.endswith("…")] == []
        assert [h.key for h in scene.hits if min(h.box[2:]) < 39 and h.key != "reminder"] == []


def test_any_focus_is_tolerated_on_any_screen():
    for state, _ in screens():
        for _, focus in screens():
            ui = UiState(narrow=True, active=True, focus=focus)
            assert state.game.presenter.scene(state.view(0), ui).hits
