"""The common pages with a game that offers little, with one that is gone, and without pandas."""

import subprocess
import sys

import msgspec
import pytest

import spacegames as sg
from spacegames import analysis, sdk
from spacegames.app.pages.results import simulator
from spacegames.core import registry
from spacegames.store.database import default_store
from spacegames.store.tables import Table
from tests.app.driving import send
from tests.app.test_stats_page import text_of
from tests.finished_games import finished, keep

GONE = "“counting” is not installed here"


class Count(msgspec.Struct, sdk.State, frozen=True):
    game: sdk.Game
    total: int = 0
    scores = (0,)
    to_move = property(lambda self: 0 if self.total < 3 else None)
    winners = property(lambda self: (0,) * self.is_over)

    def legal_actions(self):
        return [] if self.is_over else ["add"]

    def chance_outcomes(self):
        return []

    def apply(self, action):
        return Count(self.game, self.total + 1)


def add_one():
    return sdk.Exercise(Count(Counting()), lambda state: state.total == 1, "Add one.")


class Counting(sdk.Game):
    name, seats = "counting", 1
    rules = sdk.Rulebook(sdk.Rule("CNT-01", sdk.Source.RULING, "Count to three."))
    presenter = sdk.PlainPresenter("One Two Three", "Just count.")
    course = sdk.Course("How to count", [sdk.Lesson("One", add_one)], name="counting")

    def initial_state(self):
        return Count(self)

    def turns_played(self, state):
        return state.total


@pytest.fixture
def token(open_page, monkeypatch):
    """The link to an open game of Counting. The history holds a finished one, and one of S.O.S."""
    monkeypatch.setattr(registry, "_plugins", registry._Plugins({}, {}))
    sg.register(Counting)
    keep(finished("counting", ["Cleo"]))
    keep(finished("sos", ["Anna", "Ben"]))
    match = sg.Match(Counting())
    match.play("add")
    token = Table.create(default_store(), match, open_page("index").visitor.id).token
    open_page("counting", table=token)
    return token


def test_a_small_game_is_on_every_page(token, open_page, clock, monkeypatch):
    for route, query, expected in (
        ("index", {}, "Just count."),
        ("index", {}, token),
        ("learn", {}, "How to count"),
        ("learn", {"course": "counting"}, "Add one."),
        ("learn", {"rules": "counting"}, "Count to three."),
        ("learn", {"aid": "counting"}, "Count to three."),
        ("stats", {"play": "1"}, "Replay of One Two Three"),
    ):
        assert expected in text_of(open_page(route, **query)), query
    monkeypatch.setattr(simulator, "GAME_COUNTS", (3, 4))
    page = open_page("stats", game="counting")
    clock.run(1)
    assert "<b>Cleo won</b>" in text_of(page)
    assert "Wins over time" in text_of(page)
    page = open_page("stats", robots="1")
    for action in ("change", "start"):
        send(page.children[-1].form, {"action": action, "values": {"game": "counting"}})
    clock.run(1)
    assert "4 games of 3.0 turns" in text_of(page)


def test_a_game_that_is_gone_gets_a_message_and_harms_nothing(token, open_page, clock):
    registry._plugins.working.clear()
    registry._plugins.broken["wreck"] = "The wreck is broken."
    front = text_of(open_page("index"))
    assert GONE in front
    assert "The wreck is broken." in front
    assert "Resume" not in front
    assert open_page("game:counting", table=token).title() == "Play"
    assert GONE in clock.told[-1]
    page = open_page("stats")
    clock.run(1)
    assert GONE in text_of(page)
    assert "Wins over time" in text_of(page)
    assert "Cleo" in page.overview.games.html
    assert page.overview.games.html.count('data-action="watch"') == 1
    assert GONE in text_of(open_page("stats", play="1"))
    with pytest.warns(UserWarning, match=GONE):
        assert analysis.game_history()["game"].tolist() == ["counting", "sos"]
    with pytest.raises(sg.SpacegamesError, match=GONE):
        analysis.past_match(1)
    sg.register(Counting)
    assert open_page("counting", table=token).board.match.history == ["add"]


WITHOUT_CHARTS = """
import sys
sys.modules["pandas"] = sys.modules["matplotlib"] = None
from spacegames.app.session import Session
from tests.app.driving import ManualClock, PlainHost, arrive_at
from tests.app.test_stats_page import text_of
from tests.finished_games import finished, keep

def visit(route, **query):
    arrive_at(session := Session(PlainHost(clock := ManualClock())), route, **query)
    clock.run(1)
    assert "cannot be shown" not in (text := text_of(session.root)), text
    return text

for name in ("sos", "space-puzzle", "suna-valo", "botbot"):
    keep(finished(name))
    visit("learn", course=name), visit("learn", rules=name), visit("learn", aid=name)
    visit("learn", practice=name)
assert "Botbot drills" in visit("learn")
results = visit("stats")
assert results.count('data-action="watch"') == 4
assert "Challenges: " in visit("stats", game="botbot")
assert not [dead for dead in ("Export", "charts", "robots", "difficulty.") if dead in results]
assert "These are estimates" in visit("stats", play="1")
"""


def test_results_replay_and_lessons_need_neither_pandas_nor_matplotlib():
    done = subprocess.run([sys.executable, "-c", WITHOUT_CHARTS], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
