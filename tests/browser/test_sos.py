"""S.O.S. im Weltall in the served app: by mouse, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

import spacegames as sg
from spacegames.store.database import default_store
from spacegames.store.plays import finished_plays
from spacegames.store.tables import Table

GAME = sg.load("sos")
SET_UP = [
    *(f"place {piece}" for piece in ("A a2", "B b1", "C a4", "D b4", "E d2", "F c1", "G c4")),
    *("place hole a3", "draw AF", "draw CE"),
]


@pytest.fixture
def sit_down(app, visit, monkeypatch):
    """Opens a game of two people after `SET_UP` and some actions; gives the tab and its history."""
    monkeypatch.setenv("SPACEGAMES_HOME", str(app.home))

    def sit_down(*actions, **device):
        match = sg.Match(GAME, seed=0)
        for action in (*SET_UP, *actions):
            match.play(action)
        token, start = Table.create(default_store(), match).token, len(match.history)
        tab = visit("sos", table=token, **device).wait_for_paint()
        return tab, lambda: Table(default_store(), token).match.history[start:]

    return sit_down


def click_action(tab, action):
    verb, *piece, target = action.split()
    tab.tap(":".join(["alien" if verb == "step" else verb, *piece]))
    tab.tap(f"{'line' if verb == 'comet' else 'field'}:{target}")


def test_a_whole_game_by_clicks_ends_up_in_the_statistics(own_app, new_tab):
    app, tab = own_app(), new_tab()
    match = sg.Match(GAME, ["human", "skill:0.3"], seed=3, names=["Mia", ""])
    table = Table.create(default_store(), match)
    tab.go(app.address("sos", table=table.token, quick=1)).wait_for_paint()
    adviser = sg.bot(GAME, "strong", seed=0)
    while "again" not in tab.keys():
        state = Table(default_store(), table.token).match.state
        if state.to_move == sg.CHANCE:
            tab.tap("die")
        else:
            click_action(tab, adviser.choose(state.view(0)))
        assert Table(default_store(), table.token).match.state != state
    assert "Mia wins!" in tab.description()
    (play,) = finished_plays(default_store(), "sos")
    assert play.result["score_0"] == 5

    tab.tap("again")
    expect(tab.board.locator("[data-description]")).to_contain_text("Mia has 0 of 5 missions")
    tab.go(app.address("stats"))
    expect(tab.page.locator('.sg-play[data-game="sos"]')).to_contain_text("Mia won against")


def test_moves_by_touch_on_a_phone(sit_down):
    tab, history = sit_down("roll comet2", phone=True, language="de")
    assert not tab.overflows()
    tab.tap("alien:A").tap("field:b2")
    tab.drag("comet:b2|c2", "line:d2|d3")
    tab.drag("alien:A", "field:c2")
    assert history() == ["step A b2", "comet b2|c2 d2|d3", "step A c2"]
    assert "Astra auf c2" in tab.description()
    tab.tap("die")
    assert history()[3].startswith("roll ")


def test_dragging_with_the_mouse_a_refusal_and_undo(sit_down):
    tab, history = sit_down("roll hole1", motion=True)
    tab.drag("alien:A", "field:a3")
    assert (history(), tab.news()) == ([], "Astra cannot step into the black hole.")
    assert "refusal" in tab.keys()
    tab.drag("hole", "field:d3")
    assert history() == ["hole d3"]
    tab.press("Undo")
    expect(tab.board.locator("[data-description]")).to_contain_text("Black hole on a3")


def test_playing_by_keyboard(sit_down):
    tab, history = sit_down("roll steps2")

    def press(key):
        tab.page.keyboard.press(key)
        tab.settle()

    tab.board.locator('button[data-key="alien:F"]').focus()
    for key in ("Enter", "ArrowRight", "Enter", "a"):
        press(key)
    assert history() == ["step F d1"]
    tab.board.get_by_label("Move Astra to b2.").press("Enter")
    assert "Astra on b2" in tab.settle().description()
    press("r")
    assert history()[2].startswith("roll ")
