"""A match, and the board that shows it in a notebook."""

import copy
import pickle

import pytest

import spacegames as sg
from spacegames.core.match import MAX_TURN_ACTIONS
from spacegames.store import plays
from spacegames.store.database import default_store
from spacegames.store.tables import Table
from spacegames.widgets.host import ERROR_LOG
from spacegames.widgets.released import GamePage


class Fidget:
    def choose(self, view):
        return "lift red" if view.mat else "lay red 1 1"


def play_on(match, actions, seed=0):
    player = sg.bot(match.game, "random", seed)
    for _action in range(actions):
        match.run()
        if not match.state.is_over:
            match.play(player.choose(match.state.view(match.state.to_move)))


@pytest.mark.parametrize("name", ["sos", "space-puzzle", "suna-valo"])
@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))]
)
def test_a_copy_of_a_displayed_match_plays_on_by_itself(name, duplicate, clock):
    page = sg.play(name, seed=1)
    play_on(page.match, 2)
    history, twin = page.match.history, duplicate(page.match)
    changes = []
    page.session.page.position_changed = lambda: changes.append(1)
    play_on(twin, 6)
    assert (page.match.history, changes) == (history, [])
    play_on(page.match, 6)
    assert page.match.history == twin.history != history
    assert changes


def test_a_bot_that_never_ends_its_turn_is_stopped(clock):
    game = sg.load("space-puzzle")
    alone = sg.Match(game, [Fidget(), "random"], 1)
    alone.run()
    assert not alone.state.is_over
    assert len(alone.history) < 2 * MAX_TURN_ACTIONS
    match = sg.Match(game, [Fidget(), "human"], 1)
    with pytest.raises(sg.SpacegamesError, match="without ending its turn"):
        match.run()
    match.rewind(len(match.history) - 4)
    page = GamePage("space-puzzle", match)
    assert not page.session.page.screen._notice.html
    clock.run()
    assert "without ending its turn" in page.session.page.screen._notice.html


def test_an_ending_that_is_taken_back_leaves_the_history(clock):
    match = sg.Match(sg.load("suna-valo"), seed=1)
    play_on(match, 1000)
    for _move in range(8):
        match.undo()
    for _view in range(2):
        GamePage("suna-valo", match)
    endings = []
    for seed in (1, 2):
        while not match.state.is_over:
            play_on(match, 1, seed + len(match.history))
        endings.append(match.history)
        assert [
            play.match(default_store()).history for play in plays.finished_plays(default_store())
        ] == [match.history]
        for _move in range(8):
            match.undo()
        assert plays.finished_plays(default_store()) == []
    assert endings[0] != endings[1]


@pytest.mark.parametrize(
    ("name", "given", "seats"),
    [
        ("sos", "greedy", ("human", "greedy")),
        ("sos", "human", ("human", "human")),
        ("sos", Fidget(), ("human", "custom")),
        ("sos", iter(["human", "greedy", "random"]), ("human", "greedy", "random")),
        ("space-puzzle", "ai", ("ai", "human")),
        ("space-puzzle", "crew", ("human", "crew")),
        ("suna-valo", "greedy", ("greedy",)),
    ],
)
def test_one_bot_plays_every_seat_but_yours(name, given, seats, clock):
    assert sg.play(name, given).match.seats == seats


def test_a_wrong_number_of_seats_or_names_is_called_that():
    with pytest.raises(sg.SpacegamesError, match="2 expected, 1 given"):
        sg.play("sos", ["greedy"])
    with pytest.raises(sg.SpacegamesError, match="“Anna” is one entry"):
        sg.play("sos", names="Anna")
    with pytest.raises(sg.SpacegamesError, match="“greedy” is one entry"):
        sg.Match(sg.load("sos"), "greedy")


def test_names_keep_what_joins_their_letters_and_emoji():
    scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    names = ("👩\u200d🚀 Mia", f"علی\u200cرضا {scotland}", "\U0001fae9")
    match = sg.Match(sg.load("sos", players=4), names=[*names, "\u200d\u202e\n"])
    assert sg.Match.load(match.record().to_json().encode()).names == (*names, "")


@pytest.mark.parametrize("part", ["refresh", "update", "choose"])
def test_a_page_carries_on_after_unforeseen_faults(part, open_page, clock, home, monkeypatch):
    token = Table.create(
        default_store(), sg.Match(sg.load("sos"), ["greedy", "human"], 1), "anna"
    ).token
    page = open_page("sos", table=token)
    owner = {"refresh": page.board.control, "update": page.board, "choose": page.match.bots[0]}
    if part != "choose":
        clock.run()
    faults, works = [KeyError("odd")] * 3, getattr(owner[part], part)

    def flaky(*arguments):
        if faults:
            raise faults.pop()
        return works(*arguments)

    monkeypatch.setattr(owner[part], part, flaky)
    elsewhere = Table(default_store(), token, "anna")
    if part != "choose":
        elsewhere.play(["?"])
    clock.run(60)
    elsewhere.refresh()
    assert (faults, page.board.control.awaited_seat) == ([], 1)
    assert page.board._shown_length == len(elsewhere.match.history)
    assert len(clock.told) == 1
    (home / ERROR_LOG).unlink()
