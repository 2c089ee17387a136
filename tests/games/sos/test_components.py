import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacegames as sg
from spacegames.games.sos.rules.content import BOARDS, DICE
from tests.games.sos.boards import LADDER, TINY

STANDARD = sg.load("sos").board
BOARD = {"edge": list(STANDARD.edge), "centre": list(STANDARD.centre), "red": list(STANDARD.red)}


def test_an_owners_files_replace_ours_and_travel_with_the_record(tmp_path):
    board, die = tmp_path / "board.toml", tmp_path / "die.toml"
    board.write_text((BOARDS / "square.toml").read_text("utf-8").replace("stand_in = true", ""))
    die.write_text('faces = ["hole1", "comet1", "steps2", "hole2", "comet2", "steps3"]')
    game = sg.load("sos", board=board, die=str(die))
    assert game.presenter.stand_ins(game) == ""
    assert dict(game.position().chance_outcomes())["roll steps3"] == 1 / 6
    match = sg.Match(game, ["greedy", "greedy"], seed=0)
    match.run()
    match.save(tmp_path / "game.json")
    board.unlink()
    die.unlink()
    assert sg.Match.load(tmp_path / "game.json").state == match.state


def test_capitals_spaces_and_order_do_not_matter():
    typed = {
        "edge": [field.upper() for field in reversed(BOARD["edge"])],
        "centre": BOARD["centre"],
        "red": [" | ".join(reversed(line.split("|"))) for line in BOARD["red"]],
    }
    assert sg.load("sos", board=typed) == sg.load("sos", board=BOARD)


def test_a_file_saved_by_windows_notepad_reads_the_same():
    text = (DICE / "standard.toml").read_text("utf-8").replace("\n", "\r\n")
    assert sg.load("sos", die=text.encode("utf-16")) == sg.load("sos")


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"edge": BOARD["edge"][:7]}, "edge: The aliens and the black hole need 8"),
        ({"edge": [*BOARD["edge"], "g7"]}, "edge: “g7” is no field"),
        ({"edge": [*BOARD["edge"], "f6"]}, "edge: No alien can get from f6"),
        ({"edge": "a2"}, "edge: It must be a list"),
        ({"centre": ["b2", "a2"]}, "centre: a2 is listed twice"),
        ({"edge": TINY["edge"], "centre": []}, "centre: The black hole needs a free field"),
        ({"red": BOARD["red"][:4]}, "red: List 5 lines"),
        ({"red": ["a2|b3", *BOARD["red"][1:]]}, "red: “a2|b3” is no border"),
        ({"yellow": ["b3|a3"]}, "yellow: a3|b3 is listed twice"),
        ({"yellow": []}, "yellow: The comets need"),
        ({"version": 2}, "version: This file is too new"),
        ({"center": []}, "center is not a known field"),
    ],
)
def test_a_broken_board_is_refused_with_field_and_reason(change, complaint):
    with pytest.raises(sg.SpacegamesError, match=re.escape(complaint)):
        sg.load("sos", board={**BOARD, **change})


@pytest.mark.parametrize(
    ("faces", "reason"),
    [
        (["steps2"] * 5, "has 6 faces"),
        (["steps2"] * 5 + ["jump"], "“jump” is no face"),
        (["hole0"] * 6, "No face has a step"),
    ],
)
def test_a_broken_die_is_refused_with_field_and_reason(faces, reason):
    with pytest.raises(sg.SpacegamesError, match=f"faces: .*{reason}"):
        sg.load("sos", die={"faces": faces})


def test_a_die_must_be_able_to_open_the_board():
    with pytest.raises(sg.SpacegamesError, match="cut off b3"):
        sg.load(
            "sos",
            board={**BOARD, "red": [*BOARD["red"][:4], "b2|b3"]},
            die={"faces": ["hole2"] * 6},
        )


@pytest.mark.parametrize("board", [LADDER, TINY], ids=["ladder", "tiny"])
def test_bots_finish_a_game_on_other_boards_and_dice(board):
    die = {"faces": ["hole0", "comet0", "steps1", "steps3", "comet3", "hole1"]}
    match = sg.Match(sg.load("sos", board=board, die=die), ["strong", "greedy"], seed=1)
    match.run()
    assert match.state.is_over


NAMES = st.lists(
    st.sampled_from([*BOARD["edge"], "a1", "e2", "c1|d1", "a2|", "", "ß٣"]), max_size=3
)


@given(st.sampled_from(["edge", "centre", "red", "yellow"]), st.integers(0, 3), NAMES)
def test_any_edit_gives_a_playable_board_or_a_clear_error(key, dropped, added):
    try:
        game = sg.load("sos", board={**BOARD, key: BOARD.get(key, [])[dropped:] + added})
    except sg.SpacegamesError:
        return
    assert game.position(roll="hole1").legal_actions()
