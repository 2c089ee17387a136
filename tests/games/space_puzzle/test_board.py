import pytest

import spacegames as sg
from spacegames.core.i18n import speaking
from spacegames.drawing.layouts import LAYOUTS
from spacegames.drawing.presenter import Step, UiState
from spacegames.games.space_puzzle.board.taps import Focus
from spacegames.games.space_puzzle.rules.components import Laid, Marker
from tests.games.space_puzzle.helpers import SOLUTION, lay, own, play, solved
from tests.shapes import texts


class Player:
    """Taps a board as the live one does."""

    def __init__(self, state, layout="wide", **ui):
        self.state, self.seat, self.ui = state, state.to_move, {"layout": layout, **ui}
        self.focus = self.refusal = None

    @property
    def scene(self):
        active = self.state.to_move == self.seat is not None
        ui = UiState(active=active, focus=self.focus, refusal=self.refusal, **self.ui)
        return self.state.game.presenter.scene(self.state.view(self.seat), ui)

    def tap(self, key, across=0.5, down=0.5):
        """Through `hit_at`, so that a target which something else covers fails."""
        box = self.scene.hit(key).box
        x, y = box.x + across * box.width, box.y + down * box.height
        hit = self.scene.hit_at(x, y)
        assert hit.key == key
        intent = hit.intent_at(x, y)
        try:
            self.state = play(self.state, *intent.actions)
            self.focus, self.refusal = intent.focus, None
        except sg.IllegalAction as refusal:
            self.refusal = refusal
        return self

    def taps(self, *keys):
        for key in keys:
            self.tap(key)
        return self


def words(scene):
    return " ".join(text.text for text in texts(scene.shapes))


@pytest.fixture(params=LAYOUTS)
def layout(request):
    return request.param


def test_the_ai_lays_turns_nudges_overlaps_and_takes_back(layout):
    ai = Player(own().position(SOLUTION), layout)
    ai.tap("tray:red").tap("mat", 0.25, 0.5).taps("turn-right", "turn-right", "right", "up", "dial")
    assert ai.state.mat == (Laid("red", 2.25, 2.75, 35),)
    ai.tap("dial", 0.2, 0.5).tap("tray:no").tap("mat", 0.3, 0.5)
    assert ai.state.mat == (Laid("red", 2.25, 2.75, 270), Laid("no", 2.4, 3, 0))
    ai.tap("laid:1").tap("mat", 0.99, 0.01)
    assert ai.state.mat[1] == Laid("no", 7.5, 0.5, 0)
    ai.taps("take-back", "laid:0", "tray")
    assert ai.state.mat == ()


def test_the_keyboard_alone_can_write_a_message():
    ai = Player(own().position(SOLUTION)).taps("tray:red", "tray:red", "tray:arrow", "tray:arrow")
    assert [(laid.x, laid.y) for laid in ai.state.mat] == [(1.5, 2.5), (2.5, 2.5)]
    hotkeys = [key for hit in ai.scene.hits for key in hit.hotkeys]
    assert len(hotkeys) == len(set(hotkeys))
    assert set("wasdqer") <= set(hotkeys)
    assert ai.tap("send").state.to_move == 1


def test_the_chosen_arrow_is_the_one_that_turns():
    ai = Player(lay(own().position(), "arrow", "arrow", "arrow")).taps("laid:0", "turn-left")
    assert {laid.x: laid.angle for laid in ai.state.mat} == {0.5: 345, 1.5: 0, 2.5: 0}


def test_on_a_ticker_turning_keeps_the_order():
    ai = Player(lay(own(ticker=True).position(), "arrow", "red", "arrow")).taps(
        "laid:0", "turn-right"
    )
    assert [(laid.tile, laid.angle) for laid in ai.state.mat] == [
        ("arrow", 15),
        ("red", 0),
        ("arrow", 0),
    ]


def test_a_tile_that_cannot_be_laid_says_why():
    full = Player(lay(own(tiles_per_round=1).position(), "red")).tap("tray:no")
    dark = Player(own(outage=[1]).position()).tap("tray:antenna")
    assert (full.refusal.rule, dark.refusal.rule) == ("ASP-11", "ASP-31")
    assert dark.scene.hit("refusal").intent.command == "rule:ASP-31"


def test_the_astronauts_move_figures_and_turn_dice(layout):
    crew = Player(own(dice=True, actions_per_round=5).position(message=[]), layout)
    crew.taps("figure:red", "room:b2", "figure:blue", "room:b2", "figure:red", "die:4")
    assert crew.state.layout.figures == {"red": "b2", "blue": "b2"}
    crew.taps("figure:blue", "supply", "figure:red", "room:d4")
    assert (crew.state.layout.figures, crew.state.layout.die_of("red")) == ({"red": "d4"}, 4)
    assert crew.taps("figure:green", "room:a1").refusal.rule == "ASP-13"


def test_each_of_six_figures_in_one_room_can_be_picked(layout):
    game = own()
    state = game.position(figures=dict.fromkeys(game.scenario.figures, "c3"), message=[])
    for colour in game.scenario.figures:
        assert Player(state, layout).tap(f"figure:{colour}").focus.held == colour


def test_a_marker_goes_from_unsure_to_sure_to_off(layout):
    crew = Player(own().position(message=[]), layout)
    if layout != "wide":
        crew.tap("switch")
    seen = [crew.tap("mark:square:blue").state.layout.marker_of("blue") for _ in range(3)]
    assert seen == [Marker("square"), Marker("square", sure=True), None]
    assert crew.tap("flag:round:room").state.layout.flags == (("round", "room"),)
    assert crew.tap("solve").refusal.rule == "ASP-16"


@pytest.mark.parametrize("is_sent", [False, True])
def test_only_the_memory_aid_shows_earlier_messages(layout, is_sent):
    state = play(lay(own().position(), "5"), "send", "end", *["send"] * is_sent)
    assert Player(state, layout).scene.hit("earlier") is None
    player = Player(state, layout, aids=frozenset({"memory"})).tap("earlier")
    ui = UiState(focus=player.focus, aids=frozenset({"memory"}))
    describe, view = state.game.presenter.describe, state.view(player.seat)
    assert "The message of round 1: 5 at" in describe(view, ui)
    assert "round 1: 5 at" not in describe(view, UiState(focus=player.focus))
    assert player.tap("later").focus.round is None


def test_the_ai_hears_the_crew_think_aloud(layout):
    sent = own().position(message=["no 1 1"])
    for state in (sent, sent.apply("end")):
        ui = UiState(layout=layout, bots=(1,), remark="Hmm.", active=state.to_move == 0)
        assert "Hmm." in words(state.game.presenter.scene(state.view(0), ui))


def test_the_end_shows_the_solution_and_each_mistake(layout):
    end = play(solved(own(relays=1), special=["b1"]), "put red a2", "put blue a3", "solve")
    shown = words(Player(end, layout).scene)
    for sentence in (
        "3 mistakes",
        "Red belongs in c2, not in a2.",
        "Blue should not be aboard.",
        "The relay in b1 stayed off.",
        "Green in a1 with the triangle key",
    ):
        assert sentence in shown


def test_the_debrief_steps_through_the_rounds(layout):
    state = solved(own(), figures={}, message=None)
    symbols = state.symbols_in("c2")
    end = play(lay(state, "red", *symbols), "send", "put red c2", "end", "send", "solve")
    viewer = Player(end, layout, bots=(0,)).tap("debrief")
    first = words(viewer.scene)
    assert "Round 1 of 2" in first
    assert "c2" in first[first.index("What the AI meant") : first.index("What the astronauts did")]
    assert "Red goes to c2." in first
    assert "The AI sent an empty message." in words(viewer.tap("later").scene)
    assert viewer.scene.hit("later") is None
    assert viewer.tap("result").scene.hit("debrief")


def test_sheets_cover_the_board_until_they_are_closed(layout):
    ai = Player(own(boots=True, title="<b>{x}</b>", text="No whistling").position(SOLUTION), layout)
    assert "<b>{x}</b>" in words(ai.tap("mission").scene)
    assert "No whistling" in words(ai.scene)
    assert ai.scene.hit("rule:ASP-37")
    assert ai.scene.hit("send") is None
    assert "c2" in words(ai.taps("close", "solution").scene)
    assert ai.tap("close").scene.hit("send")


@pytest.mark.parametrize(
    "focus",
    [Focus(laid=7, carried=True), Focus(held="crisis"), Focus(round=9, debrief=9), "other", 3],
)
def test_a_stale_focus_changes_nothing(focus):
    writing = own().position(SOLUTION)
    for state in (writing, writing.apply("send"), solved(own()).apply("solve")):
        stale, fresh = Player(state), Player(state)
        stale.focus = focus
        assert stale.scene.shapes == fresh.scene.shapes


def test_every_kind_of_hint_is_pointed_out(layout):
    writing = lay(own(dice=True).position(), "no")
    reading = play(writing, "send", "put red a1", "mark red round")
    for state in (writing, reading):
        presenter, view = state.game.presenter, state.view(state.to_move)
        for action in {action.split()[0]: action for action in state.legal_actions()}.values():
            focus = presenter.hint_focus(view, action, None)
            plain, hinted = (
                presenter.scene(view, UiState(layout=layout, active=True, focus=focus, hint=hint))
                for hint in (None, action)
            )
            assert hinted.shapes != plain.shapes, action


def test_a_tap_on_the_suggested_tile_lays_it_exactly():
    ai = Player(own().position(), hint="lay arrow 2.37 1 123").tap("suggested")
    assert ai.state.mat == (Laid("arrow", 2.37, 1, 123),)


def test_the_screen_lifts_for_the_astronauts_and_only_a_win_brings_confetti(layout):
    def effect(state, action, seat):
        step = Step(state.view(seat), action, state.apply(action).view(seat))
        return state.game.presenter.effect(step, UiState(layout=layout))

    writing, won = own().position(), solved(own())
    for show in (effect(writing, "send", 1), effect(won, "solve", 0)):
        assert show.frame(0) != show.frame(1)
    assert effect(writing, "send", 0) is effect(won.apply("remove red"), "solve", 1) is None


def test_every_mission_sheet_is_legible_in_german_on_a_phone(layout):
    with speaking("de"):
        for number in range(1, 41):
            ai = Player(sg.load("space-puzzle", scenario=number).position(), layout)
            on_board = len(ai.scene.shapes)
            sheet = list(texts(ai.tap("mission").scene.shapes[on_board:]))
            assert min(text.size for text in sheet) >= 11
            assert not any(text.text.endswith("…") for text in sheet)
