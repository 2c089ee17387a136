"""A game from outside the package. Each test has a process of its own, and so its own registry."""

import subprocess
import sys

import pytest

import spacegames as sg
from spacegames import analysis, sdk, teaching
from tests.nim import NIM, ROOT, install_nim

USES = """
import spacegames as sg
from spacegames import analysis, teaching
from spacegames.interop import pettingzoo

seats = ["perfect", "random"]
alone, shared = (sg.simulate("nim", seats, 40, workers=n, progress=False) for n in (1, 2))
assert alone.equals(shared) and alone["won_0"].all()

board = sg.play("nim", ["human", "human"])
while not board.match.state.is_over:
    board.match.play(board.match.state.legal_actions()[0])
board.match.save("nim.json")
assert sg.Match.load("nim.json").state == board.match.state
assert analysis.game_history("nim")["turns"].tolist() == [12]
assert sg.replay("nim.json", -1).viewer.view.winners == (1,)
assert teaching.step("nim", "mirror").solve() == ["take 3 from 3"]
assert "NIM-02" in sg.look_up("nim").session.page.children[-1].html

env = pettingzoo.env("nim")
env.reset(seed=0)
assert env.last()[0]["action_mask"].sum() == 12
"""

BARE = """
import msgspec, spacegames as sg
from spacegames import sdk

class Count(msgspec.Struct, sdk.State, frozen=True, kw_only=True):
    game: sdk.Game
    total: int = 0
    scores = (0,)
    to_move = property(lambda self: 0 if self.total < 3 else None)
    winners = property(lambda self: (0,) * self.is_over)
    legal_actions = lambda self: ["add"] * (not self.is_over)
    chance_outcomes = lambda self: []
    apply = lambda self, action: Count(game=self.game, total=self.total + 1)

class Counting(sdk.Game):
    name, seats, rules = "counting", 1, sdk.Rulebook()
    initial_state = lambda self: Count(game=self)
    turns_played = lambda self, state: state.total

assert sg.simulate(Counting(), games=4, workers=2, progress=False)["turns"].tolist() == [3] * 4
board = sg.play(Counting().initial_state().apply("add"))
board.board.take(board.board.stage.scene.hit("add").intent)
assert board.match.state.total == 2
"""


def run(*command, cwd):
    done = subprocess.run([sys.executable, *command], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def test_an_installed_game_works_everywhere_beside_a_broken_one(tmp_path, monkeypatch):
    install_nim(tmp_path, monkeypatch)
    assert "“wreck” cannot be used: ZeroDivisionError" in run("-c", USES, cwd=tmp_path).stderr
    with pytest.raises(sg.SpacegamesError, match="nim"):
        sg.Match.load(tmp_path / "nim.json")
    invariants = ("tests/games/test_invariants.py", "-k", "nim", "-p", "no:cacheprovider")
    assert "passed" in run("-m", "pytest", *invariants, cwd=ROOT).stdout


def test_a_game_registered_in_a_notebook_works_everywhere(tmp_path):
    source = (NIM / "spacegames_nim.py").read_text(encoding="utf-8")
    run("-c", f"{source}\nsdk.register(Nim)\n{USES}", cwd=tmp_path)


def test_bare_rules_get_a_board(tmp_path):
    run("-c", BARE, cwd=tmp_path)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (int, "no subclass of Game"),
        (type(sg.load("sos")), "is taken"),
        (type("Empty", (sdk.Game,), {}), "lacks: name, rules"),
    ],
)
def test_what_is_no_game_is_refused(given, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        sg.register(given)


def test_a_loaded_game_or_a_position_will_do_for_a_name():
    game = sg.load("sos", players=3)
    position = game.position(roll="comet1")
    assert sg.play(game).match.game == game
    assert teaching.course(game) is teaching.course("sos")
    assert (
        teaching.practice_exercise(game, seed=1).text
        == teaching.practice_exercise("sos", seed=1).text
    )
    assert teaching.rule_reference(game, "comet")
    assert teaching.player_aid(game)
    assert sg.look_up(game).title()
    assert sg.practise(game).title()
    assert analysis.game_history(game).empty
    assert sg.play(position).match.state == position
    with pytest.raises(sg.SpacegamesError, match="Options go with a game's name"):
        sg.play(game, players=2)
