"""The board without a browser: what is drawn where, and what a tap means."""

import itertools

import pytest

import spacegames as sg
from spacegames.drawing.layouts import LAYOUTS
from spacegames.drawing.motion import pieces
from spacegames.drawing.presenter import Step, UiState
from spacegames.drawing.scene import LET_CHANCE, Box
from spacegames.drawing.svg import to_svg
from spacegames.games.sos.board import art
from spacegames.games.sos.board.layout import layout_of
from tests.games.sos.boards import LADDER, TINY
from tests.playouts import random_playout

GAME = sg.load("sos")
PRESENTER = GAME.presenter


def at(roll=None, **changes):
    setting = {"aliens": "a2 b1 a4 c3 c3 c1 c4", "hole": "b2", "cards": "BF AC", **changes}
    return GAME.position(**setting, roll=roll)


def scene_of(state, **ui):
    return PRESENTER.scene(state.view(0), UiState(**{"active": True, **ui}))


def tap(state, point, **ui):
    return scene_of(state, **ui).hit_at(*point).intent


def pick(state, key):
    return scene_of(state).hit(key).intent.focus


def field(name):
    return layout_of(at(), "wide").fields[GAME.masks.field_at[name]]


def refused_look(state, action):
    with pytest.raises(sg.IllegalAction) as refusal:
        state.apply(action)
    return {"refusal": refusal.value, "refused": action}


def overlap(box, other):
    return all(
        min(box[axis] + box[axis + 2], other[axis] + other[axis + 2]) - max(box[axis], other[axis])
        > 0.01
        for axis in (0, 1)
    )


def test_the_die_waits_for_a_tap():
    assert scene_of(at()).hit("die").intent.actions == (LET_CHANCE,)
    assert scene_of(at(), active=False).hit("die") is None
    assert scene_of(at("steps2")).hit("die") is None


@pytest.mark.parametrize("shape", LAYOUTS)
@pytest.mark.parametrize("board", ["standard", LADDER], ids=["standard", "ladder"])
def test_two_taps_reach_exactly_the_legal_actions(board, shape):
    game = sg.load("sos", board=board)
    for state, _action, _after in itertools.islice(random_playout(game, 4), 0, 150, 5):
        if state.to_move == sg.CHANCE:
            continue
        first, reached = scene_of(state, layout=shape), set()
        for piece in (hit for hit in first.hits if hit.drags):
            assert first.hit_at(*piece.box.centre) == piece
            assert piece.drags in pieces(first.shapes)
            second = scene_of(state, layout=shape, focus=piece.intent.focus)
            for target in (hit for hit in second.hits if not hit.quiet and not hit.drags):
                reached.update(second.hit_at(*target.box.centre).intent.actions)
        assert reached == set(state.legal_actions())


def test_a_forbidden_target_is_sent_and_a_second_tap_picks_up_what_stands_there():
    state = at("hole1")
    focus = pick(state, "alien:A")
    assert tap(state, field("b2"), focus=focus).actions == ("step A b2",)
    again = tap(state, field("b2"), focus=focus, **refused_look(state, "step A b2"))
    assert again.focus == pick(state, "hole")


def test_a_tap_on_a_distant_alien_changes_hands():
    state = at("steps2")
    assert tap(state, field("c4"), focus=pick(state, "alien:A")).focus == pick(state, "alien:G")


def test_a_piece_that_the_roll_does_not_move_explains_itself():
    (action,) = tap(at("steps2"), field("b2")).actions
    assert refused_look(at("steps2"), action)["refusal"].rule == "SOS-07"


def test_a_tap_on_a_comet_is_never_taken_for_a_step():
    state = at("comet1")
    scene = scene_of(state, focus=pick(state, "alien:D"))
    comet = scene.hit("comet:b3|c3")
    assert scene.hit_at(*comet.box.centre) == comet


def test_the_black_hole_is_in_hand_when_nothing_else_is_left():
    assert tap(at("hole1", steps_left=0), field("d1")).actions == ("hole d1",)


def test_a_stale_focus_is_dropped():
    stale = pick(at("comet1"), "comet:a3|b3")
    assert scene_of(at("steps2"), focus=stale) == scene_of(at("steps2"))


@pytest.mark.parametrize(
    "action",
    ["step A b2", "step G c3", "step A d1", "step D b3", "hole d1", "comet c2|d2 a2|a3"],
)
def test_a_refusal_is_shown_in_words_and_as_a_sign(action):
    state = at("comet1")
    scene = scene_of(state, **refused_look(state, action))
    assert scene.hit("refusal")
    assert any(getattr(shape, "shapes", ()) == (art.no_sign(),) for shape in scene.shapes)


def test_a_hint_puts_its_piece_in_hand():
    state, action = at("comet1"), "comet a3|b3 c1|d1"
    focus = PRESENTER.hint_focus(state.view(0), action, None)
    hinted = scene_of(state, focus=focus, hint=action)
    assert hinted.hit("line:c1|d1").intent.actions == (action,)
    assert len(hinted.shapes) > len(scene_of(state, focus=focus).shapes)


def test_a_moved_comet_keeps_its_key_so_that_it_glides():
    before, action = at("comet1"), "comet a3|b3 c1|d1"
    after = before.apply(action)
    old = pieces(scene_of(before).shapes)
    new = pieces(scene_of(after, recent=(Step(before.view(0), action, after.view(0)),)).shapes)
    assert set(old) == set(new)
    assert old["comet:a3|b3"].y < new["comet:a3|b3"].y


@pytest.mark.parametrize("shape", LAYOUTS)
@pytest.mark.parametrize(("players", "board"), [(2, "standard"), (3, LADDER), (4, TINY)], ids="234")
def test_nothing_overlaps_or_leaves_the_picture(players, board, shape):
    layout = layout_of(sg.load("sos", players=players, board=board).position(), shape)
    fields = map(layout.field_box, range(len(layout.fields)))
    boxes = [*fields, *layout.players, layout.tray, layout.message]
    boxes += [layout.note] if shape in ("tall", "wide") else []
    assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2))
    whole = Box(0, 0, layout.width, layout.height)
    assert all(whole.contains(x, y) and whole.contains(x + w, y + h) for x, y, w, h in boxes)


@pytest.mark.parametrize(
    ("state", "action"),
    [
        (at(), "roll hole2"),
        (at("steps2"), "step B c1"),
        (at("steps2").apply("step B c1"), "draw DE"),
        (at("steps2", cards="AC BF", steps_left=1), "step B c1"),
        (at("steps2", scores=(4, 0)), "step B c1"),
    ],
    ids=["roll", "mission", "lucky draw", "gift", "win"],
)
def test_rolls_missions_and_the_win_get_a_show(state, action):
    effect = PRESENTER.effect(Step(state.view(0), action, state.apply(action).view(0)), UiState())
    assert len({tuple(effect.frame(progress)) for progress in (0, 0.5, 1)}) == 3


def test_the_end_offers_another_game_and_the_banner_can_be_put_away():
    end, names = at("steps2", scores=(4, 0)).apply("step B c1"), ("<Mia>", "Robo")
    scene = scene_of(end, names=names, active=False)
    assert "&lt;Mia&gt; wins!" in to_svg(scene)
    assert scene.hit("again").intent.command == "new-game"
    closed = scene_of(end, names=names, active=False, focus=scene.hit("banner").intent.focus)
    assert closed.hit("banner") is None


def test_even_a_bare_picture_names_our_stand_ins():
    assert "are our stand-ins" in at()._repr_svg_()


def test_every_robot_on_offer_can_take_a_seat():
    names = [name for _label, name in PRESENTER.bot_choices(GAME, 1)]
    assert PRESENTER.default_seats[1] in names
    state = at("steps2")
    assert all(sg.bot(GAME, name).choose(state.view(0)) in state.legal_actions() for name in names)


def test_hints_labels_and_the_log_name_comet_lines_in_words():
    state = at("comet1")
    action = "comet b3|b4 c3|c4"
    view, ui = state.view(0), UiState(active=True, names=("Ada", "Ben"))
    words = "the comet between b3 and b4 to the line between c3 and c4."
    assert PRESENTER.phrase(view, action) == f"Move {words}"
    step = Step(view, action, state.apply(action).view(0))
    assert PRESENTER.narrate(step, ui) == f"Ada moves {words}"
    for focus in (None, PRESENTER.hint_focus(view, action, None)):
        assert not any("|" in hit.label for hit in scene_of(state, focus=focus).hits)
