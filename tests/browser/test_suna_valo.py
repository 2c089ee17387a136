"""The practice edition in the served app: by mouse, by touch and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

import spacegames as sg
from spacegames.games.suna_valo.board.taps import card_bought
from spacegames.store.database import default_store
from spacegames.store.plays import finished_plays
from spacegames.store.tables import Table
from tests.browser.test_taps import double_tap
from tests.games.suna_valo.taps import tab_for, taps_for, won_match

GAME = sg.load("suna-valo", character=1)


@pytest.fixture
def sit_down(app, visit, monkeypatch):
    """Opens a game; gives the tab and a function for the match as it is stored by then."""
    monkeypatch.setenv("SPACEGAMES_HOME", str(app.home))

    def sit_down(*, until=None, **device):
        match, adviser = sg.Match(GAME, seed=won_match(GAME).seed), sg.bot(GAME, "strong")
        match.run()
        while until and match.state.task != until:
            match.play(adviser.choose(match.state.view(0)))
            match.run()
        table = Table.create(default_store(), match)
        tab = visit("suna_valo", table=table.token, **device).wait_for_paint()

        def stored():
            table.refresh()
            return table.match

        return tab, stored

    return sit_down


def take_advice(tab, state, adviser):
    action, placing = adviser.choose(state.view(0)), None
    if action.startswith("buy") and (bought := state.apply(action)).task == "place":
        placing = adviser.choose(bought.view(0))
    keys = taps_for(action, placing, card=card_bought(state, action))
    if ":" in keys[0] and len(keys) > 1 and keys[0] not in tab.keys():
        tab.tap(tab_for(keys[0]))
    for key in keys:
        tab.tap(key)
    return [action, placing] if placing else [action]


def test_all_three_eras_by_clicks(sit_down):
    tab, stored = sit_down()
    adviser, eras = sg.bot(GAME, "strong"), set()
    while not (state := stored().state).is_over:
        eras.add(state.era)
        length = len(stored().history)
        meant = take_advice(tab, state, adviser)
        assert list(stored().history[length : length + len(meant)]) == meant
    assert eras == {1, 2, 3}
    assert f"You win, {state.scores[0]} to {state.botbot.score}!" in tab.description()
    assert state.scores[0] in [
        play.result["score"] for play in finished_plays(default_store(), "suna-valo")
    ]
    tab.tap("again")
    expect(tab.board.locator("[data-description]")).to_contain_text("Era I, round 1")


def test_two_rounds_by_touch_on_a_phone(sit_down):
    tab, stored = sit_down(until="buy", phone=True, language="de")
    assert not tab.overflows()
    assert "Übungsausgabe" in tab.description()
    tab.tap("tab:orders")
    assert "barrel:1" in tab.keys()
    assert "display:1" not in tab.keys()
    adviser = sg.bot(GAME, "strong")
    while (state := stored().state).round < 3:
        take_advice(tab, state, adviser)
        assert stored().state != state
    assert "Runde 3" in tab.description()


def test_a_double_tap_on_buy_forfeits_no_delivery(sit_down):
    tab, stored = sit_down(until="buy", phone=True, size=(360, 600))
    adviser = sg.bot(GAME, "strong")
    while not (slots := slots_with_a_delivery(stored().state)):
        take_advice(tab, stored().state, adviser)
    for gap in (0.2, 0.45):
        before = len(stored().history)
        button = tab.tap(f"display:{slots[0]}").point("confirm")
        double_tap(tab, "confirm", gap)
        assert stored().history[before:] == [f"buy display {slots[0]}", "place up"]
        skip = tab.board.locator('[data-key="skip"]').bounding_box()
        assert 0 < button[0] - skip["x"] < skip["width"]
        assert 0 < button[1] - skip["y"] < skip["height"]
        tab.press("Undo")
        expect(tab.board.locator("[data-description]")).to_contain_text("Buy a card.")


def slots_with_a_delivery(state):
    def leads_to_one(action):
        if action not in state.legal_actions():
            return False
        bought = state.apply(action)
        return "place up" in bought.legal_actions() and bought.apply("place up").deliveries()

    return [slot for slot in (1, 2, 3) if leads_to_one(f"buy display {slot}")]


def test_a_first_visit_is_guided_through_a_round_on_a_small_phone(visit):
    tab = visit("suna_valo", phone=True, size=(360, 600)).wait_for_paint()
    expect(tab.page.get_by_role("radiogroup", name="Difficulty")).to_be_in_viewport()
    tab.start().settle()
    tab.assert_fits()
    followed = []
    while "round 2" not in tab.description():
        keys = tab.keys()
        assert "skip-guide" in keys
        pointed = ("confirm", "price:all", "move:", "gain:", "step:", "celebrate", "display:")
        if "Buy a card." not in tab.description():
            pointed = (*pointed[:-1], "skip", "tile:", "column:", "discard:")
        keys.remove("skip-guide")
        followed.append(next(key for start in pointed for key in keys if key.startswith(start)))
        tab.tap(followed[-1])
        assert len(followed) < 25
    # Some characters bring a good or a step of your choice.
    assert next(key for key in followed if not key.startswith(("gain:", "step:"))) == "price:all"
    assert {"display", "confirm", "move"} <= {key.split(":")[0] for key in followed}
    assert "skip-guide" not in tab.keys()
    tab.start().settle()
    expect(tab.board.locator("[data-description]")).not_to_contain_text("round 2")
    assert "skip-guide" not in tab.keys()


def test_keyboard_dragging_a_hint_and_undo(sit_down):
    tab, stored = sit_down(until="buy", motion=True)
    start = len(stored().history)
    slot = next(n for n, card in enumerate(stored().state.display, start=1) if not card.festival)

    def press(*keys):
        for key in keys:
            tab.page.keyboard.press(key)
            tab.settle()

    def undo():
        tab.press("Undo")
        expect(tab.board.locator("[data-description]")).to_contain_text("Buy a card.")
        assert len(stored().history) == start

    tab.board.locator(f'button[data-key="display:{slot}"]').focus()
    press("Enter")
    expect(tab.board.locator('button[data-key="confirm"]')).to_have_accessible_name(
        re.compile("Buy and place face up.*You get")
    )
    press("f", "y")
    assert stored().history[start] == f"buy display {slot}"
    assert stored().history[start + 1].startswith("place down")
    undo()

    tab.settle().drag(f"display:{slot}", "slot:pastures").tap("confirm")
    assert len(stored().state.columns[2]) == 2
    undo()

    view = stored().state.view(0)
    advice = GAME.presenter.phrase(view, sg.bot(GAME, "strong").choose(view))
    tab.press("Hint")
    expect(tab.board.locator("[role=status]")).to_have_text(advice)
