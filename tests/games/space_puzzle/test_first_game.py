"""What the board does for a newcomer: the guide, questions before a slip, and news of new ways."""

import itertools
import math

import pytest

import spacegames as sg
from spacegames.core.i18n import speaking
from spacegames.drawing.layouts import LAYOUTS
from spacegames.drawing.presenter import UiState
from spacegames.drawing.scene import Box
from spacegames.games.space_puzzle.board import art, first_round, ship
from spacegames.games.space_puzzle.board.layout import Deck
from spacegames.games.space_puzzle.board.taps import Focus
from spacegames.games.space_puzzle.rules.components import SYMBOLS
from tests.games.space_puzzle.helpers import SOLUTION, lay, own, play, solved
from tests.games.space_puzzle.test_board import Player, words
from tests.shapes import texts

ROW = ["red 2 3", "round 3.05 3", "antenna 4.1 3"]
MAP = ["red 1 0.5", "round 1.5 1.1"]
MARKS = {place.split()[0]: f"{key} sure" for key, place in SOLUTION.items()}
each_layout = pytest.mark.parametrize("layout", LAYOUTS)


def prompt_of(player):
    ui = UiState(active=player.state.to_move == player.seat, focus=player.focus, **player.ui)
    return first_round._prompt(player.state.view(player.seat), ui)


@each_layout
@pytest.mark.parametrize("number", [1, 3, 5, 20, 40])
@pytest.mark.parametrize("seat", [0, 1])
def test_tapping_where_the_guide_points_plays_the_first_round(layout, number, seat):
    state = sg.load("space-puzzle", scenario=number).position(message=[] if seat else None)
    player = Player(state, layout, guided=True)
    assert "Your mission" in words(player.scene)
    player.tap("show-me")
    for _ in range(20):
        if player.state.to_move != seat:
            break
        prompt = prompt_of(player)
        area = prompt.tap[0] if prompt else player.scene.hit("room:a1").box
        inside = [h for h in player.scene.hits if not h.quiet or h.key == "mat"]
        hit = next(h for h in inside if area.contains(*h.box.centre))
        assert player.tap(hit.key).refusal is None
    assert player.state.to_move == 1 - seat
    assert player.state.layout.figures if seat else player.state.messages[0]


@each_layout
def test_the_guide_takes_no_tap_away_and_ends_with_the_first_round(layout):
    for state in (own().position(), own().position(message=ROW)):
        plain, guided = Player(state, layout).scene, Player(state, layout, guided=True).scene
        assert {hit.key for hit in guided.hits} - {hit.key for hit in plain.hits} == {
            "show-me",
            "skip-guide",
        }
        for hit in plain.hits[1:]:
            assert guided.hit_at(*hit.box.centre).key == hit.key
    assert Player(own().position(round=2), layout, guided=True).scene.hit("skip-guide") is None


@each_layout
def test_every_mission_is_legible(layout):
    for number, language in itertools.product(range(1, 41), ("en", "de")):
        player = Player(sg.load("space-puzzle", scenario=number).position(), layout)
        player.focus = Focus(panel="mission")
        with speaking(language):
            shapes = player.scene.shapes
        card = next(
            at for at, shape in enumerate(shapes) if getattr(shape, "fill", "") == "#05071acc"
        )
        assert min(text.size for text in texts(shapes[card:]) if len(text.text) > 1) >= 12, number


@each_layout
@pytest.mark.parametrize("language", ["en", "de"])
def test_every_board_fits_its_room_with_legible_words(layout, language):
    width, height = {"tall": (390, 789), "wide": (948, 638), "short": (360, 545)}.get(
        layout, (778, 386)
    )
    game = own(dice=True)
    writing, reading, end = game.position(), game.position(message=ROW), solved(own())
    boards = [
        *itertools.product((writing, reading), (None, Focus(), Focus(panel="computer"))),
        (writing, Focus(asked="send")),
        (reading, Focus(held="red")),
        *((play(end, "put red a2", "solve"), focus) for focus in (None, Focus(debrief=0))),
    ]
    for state, focus in boards:
        player = Player(state, layout, guided=True)
        player.focus = focus
        with speaking(language):
            scene = player.scene
        assert (scene.width <= width, scene.height <= height) == (True, True)
        written = [text for text in texts(scene.shapes) if len(text.text) > 1]
        assert not [text for text in written if text.size < 10 or "…" in text.text[12:]]
        for x, y, across, down in (hit.box for hit in scene.hits):
            assert min(x, y, scene.width - x - across, scene.height - y - down) >= 0
            assert min(across, down) >= 34
        assert all(hit.box.width >= 40 for hit in scene.hits if hit.key.startswith("tray:"))


@each_layout
@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ({"figures": {}}, "not aboard: Red, Green, Yellow and White."),
        ({"figures": {**solved(own()).layout.figures, "blue": "a1"}}, "without a key: Blue."),
        ({"markers": MARKS | {"red": "round"}}, "unsure: Red."),
    ],
)
def test_solve_asks_when_the_table_is_unfinished_or_unsure(layout, table, reason):
    whole = {"figures": solved(own()).layout.figures, "markers": MARKS}
    crew = Player(own().position(SOLUTION, message=[], **whole | table), layout)
    button = crew.scene.hit("solve").box
    assert not [s for s in crew.scene.shapes if getattr(s, "fill", "") == "#5fe3b1"]
    assert reason in words(crew.tap("solve").scene)
    assert crew.scene.hit_at(*button.centre).key == "outside"
    assert not crew.tap("close").state.is_over
    assert crew.taps("solve", "solve").state.is_over
    assert Player(own().position(SOLUTION, message=[], **whole), layout).tap("solve").state.winners


def test_an_unlit_relay_and_an_early_last_round_are_asked_about_too():
    assert "1 relay is still off" in words(Player(solved(own(relays=1))).tap("solve").scene)
    game = own()
    last = Player(game.position(message=[], markers=MARKS, round=game.scenario.rounds))
    assert "End the game now?" in words(last.tap("end").scene)
    assert last.tap("end").state.is_over


@each_layout
def test_an_empty_mat_is_sent_only_after_a_question_or_a_hint(layout):
    ai = Player(own().position(), layout).tap("send")
    assert (ai.state.phase, "Send an empty message?" in words(ai.scene)) == ("ai", True)
    assert ai.tap("send").state.messages == ((),)
    assert Player(own().position(), layout, hint="send").tap("send").state.phase == "crew"
    assert Player(lay(own().position(), "no"), layout).tap("send").state.phase == "crew"


def test_the_track_counts_rounds_as_the_texts_do():
    scene = Player(own(rounds=6, outage=[2]).position(round=2)).scene
    [marker] = [shape for shape in scene.shapes if getattr(shape, "key", "") == "round-marker"]
    level = [text for text in texts(scene.shapes) if text.y == marker.y]
    track = sorted((text.x, text.text, text.fill) for text in level if text.text.isdigit())
    assert [text for _x, text, _ink in track] == list("123456")
    assert [(x, text) for x, text, ink in track if ink == "#ff7d73"] == [(marker.x, "2")]
    assert [text.text for text in texts([marker])] == ["2"]


def test_the_crew_is_told_when_the_computer_ai_first_speaks_another_way():
    def is_told(*messages, number=1, bots=(0,)):
        state = sg.load("space-puzzle", scenario=number).position(message=messages[0])
        for message in messages[1:]:
            state = play(state, "end", *(f"lay {tile}" for tile in message), "send")
        return "more than one way" in words(Player(state, bots=bots).scene)

    arrows, numbers = ["red 3 3", "arrow 4.05 3 90"], ["red 3 3", "2 4.05 3", "3 5.1 3"]
    assert all(is_told(ROW, other) for other in (MAP, arrows, numbers))
    assert is_told(MAP, number=3)
    assert is_told(MAP, arrows, number=3)
    assert not any((is_told(ROW), is_told(ROW, ROW), is_told(MAP, ROW, MAP), is_told(["yes 4 3"])))
    assert not any((is_told(MAP, number=8), is_told(MAP, bots=())))


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_keys_and_dice_leave_a_rooms_symbols_in_sight(count):
    deck = Deck(0, 0, 428)
    x, y = deck.box("b2").centre
    target = own(dice=True).position().solution.targets[0]
    chip, _badge, key, die = ship.target_art(target).shapes
    for symbol in art.cleared_room(tuple(SYMBOLS), count > 1).shapes[1:]:
        area = Box.around(x + symbol.x, y + symbol.y, 100 * symbol.scale)
        for (left, top, size), part in itertools.product(
            ship.target_places(deck, "b2", count), (chip, key, die)
        ):
            across, down = left + part.x * size / 100, top + part.y * size / 100
            gaps = (
                abs(a - b) - area.width / 2
                for a, b in zip((across, down), area.centre, strict=True)
            )
            assert math.hypot(*(max(0, gap) for gap in gaps)) >= part.scale * size / 2


def test_the_computer_ai_leaves_most_of_every_tile_in_sight():
    game, covered = own(dice=True, tiles=["colours", "keys", "numbers"], tiles_per_round=9), []
    face = art.tile("red").shapes[1].width / 100
    for seed in range(5):
        state, speaker = game.position(seed=seed), sg.bot(game, "ai")
        while state.phase == "ai":
            state = state.apply(speaker.choose(state.view(0)))
        for index, tile in enumerate(message := state.messages[0]):
            overlaps = [
                max(0, 1 - abs(tile.x - later.x) / face) * max(0, 1 - abs(tile.y - later.y) / face)
                for later in message[index + 1 :]
            ]
            covered.append((sum(overlaps), sum(map(bool, overlaps))))
    share, tiles_on_top = max(covered)
    assert tiles_on_top >= 2
    assert share < 0.4
