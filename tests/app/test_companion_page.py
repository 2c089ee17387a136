"""Corrections, Redo, advice, remembered cards and own levels, on the companion's page."""

import re
import sqlite3

import pytest

import spacegames as sg
from spacegames.drawing.scene import LET_CHANCE
from spacegames.games.botbot.panels import memory
from spacegames.games.botbot.panels.own_levels import save_level
from spacegames.store import tables
from spacegames.store.plays import finished_plays
from tests.app.test_botbot_pages import WON, report, send, text_of
from tests.games.botbot.tables import opening


def preview(page, entry, **values):
    send(page.corrections, "entry", page.match.history.index(entry))
    send(page.corrections, "preview", **values)
    return text_of(page.corrections)


def scene(page):
    return page.presenter.scene(page.board.view, page.board.ui)


def test_a_correction_is_shown_first_then_stored_and_can_be_taken_back(open_page):
    page = open_page("botbot")
    report(page, f"{opening(1)}, solo 5, barrel 2 1, next, solo 1, farm")
    before = page.match.history
    shown = preview(page, "order 3 1", first="9", second="")
    assert re.search(r"Botbot.*barrel.*from: Era I, left public.*to: Era I, right public", shown)
    assert "no slot is left for your piece" in shown
    assert page.match.history == before
    send(page.corrections, "apply")
    assert open_page("botbot", table=page.table.token).match.state.botbot.score == 25 + 9
    assert memory.remembered_cards(page.notes)["barrel", 1] == ((4, 2), (9,))
    send(page.corrections, "revert")
    assert open_page("botbot", table=page.table.token).match.history == before


def test_a_forgotten_piece_and_a_wrong_answer(open_page):
    page = open_page("botbot")
    report(page, f"{opening(1)}, solo 7, farm, next, solo 6")
    preview(page, "order 5 3", first="5", second="3", slot="0", turn="8")
    send(page.corrections, "apply")
    preview(page, "solo 7", card="festival bonus", spot="4")
    send(page.corrections, "apply")
    assert page.match.history[6:9] == ["solo 7", "festival display 2 bonus", "ship 1 1"]
    assert page.match.state.botbot.ship_orders[1].botbot == 0


def test_a_wrong_solo_card_is_corrected_with_what_it_bought(open_page):
    page = open_page("botbot")
    report(page, f"{opening(1)}, solo 5, ship 2, next, solo 3, farm")
    send(page.corrections, "entry", page.match.history.index("solo 5"))
    assert "Botbot bought" not in text_of(page.corrections)
    send(page.corrections, "edit", solo="4")
    assert "Botbot bought" in text_of(page.corrections)
    send(page.corrections, "preview", solo="4", card="festival ship")
    assert "now lie face up: 3 and 4" in text_of(page.corrections)
    send(page.corrections, "apply")
    preview(page, "solo 3", solo="5")
    send(page.corrections, "apply")
    assert page.match.history[6:] == ["solo 4", "festival ship", "ship 2", "next", "solo 5"]
    assert page.match.state.botbot.score == 25 + 5 + 4


def test_level_and_character_are_corrected_after_the_end(open_page):
    page = open_page("botbot")
    report(page, WON)
    before = page.match.state.botbot.scoring("challenging").total
    preview(page, "start", level="challenging", character="8")
    send(page.corrections, "apply")
    [play] = finished_plays(page.store, "botbot", page.notes.owner)
    found = [play.result[name] for name in ("difficulty", "character", "botbot_score")]
    assert found == ["challenging", 8, before]


@pytest.mark.parametrize("is_in_box", [False, True])
def test_a_corrected_order_leaves_the_table_model_unless_it_was_there_before(open_page, is_in_box):
    if is_in_box:
        memory.set_cards(open_page("botbot").notes, "era1_public_orders", [(4, 2), (3, 1)])
    page = open_page("botbot")
    report(page, opening(1))
    memory.set_cards(page.notes, "era3_ship_orders", [(9, 1), (8, 1)])
    preview(page, "order 3 1", first="9", second="1")
    send(page.corrections, "apply")
    cards = memory.remembered_cards(page.notes)["barrel", 1]
    assert set(cards) == {(4, 2), (9, 1), *[(3, 1)] * is_in_box}


@pytest.mark.parametrize("in_notebook", [False, True])
def test_a_correction_after_the_end_replaces_the_result(open_page, in_notebook):
    page = sg.play("botbot") if in_notebook else open_page("botbot")
    report(page, WON)
    assert "No longer met" in preview(page, "score 90", score="12")
    send(page.corrections, "apply")
    [play] = finished_plays(page.store, "botbot", page.notes.owner)
    assert (play.result["score"], play.result["won"]) == (12, False)
    assert "Challenges: 0 of 72" in page.checklist.html


def test_a_correction_that_cannot_be_stored_changes_nothing(open_page, monkeypatch):
    page = open_page("botbot")
    report(page, WON)
    before, moves = page.match.history, [move[1:] for move in page.match.moves]

    def fail(*_arguments, **_keywords):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(tables, "add_play", fail)
    with pytest.raises(sg.SpacegamesError):
        page.rewrite([*moves[:-2], ("score 3", True)])
    assert page.match.history == open_page("botbot", table=page.table.token).match.history == before


def test_a_correction_is_not_applied_to_a_game_that_has_moved_on(open_page, clock):
    page = open_page("botbot")
    report(page, f"{opening(1)}, solo 5")
    preview(page, "order 3 1", first="9", second="1")
    report(open_page("botbot", table=page.table.token), "ship 1")
    send(page.corrections, "apply")
    assert "had just changed" in clock.told[-1]
    assert page.match.history[-1] == "ship 1"


def test_redo_takes_whole_taps_until_something_else_is_played(open_page):
    page = open_page("botbot")
    report(page, f"{opening(1)}, solo 5, ship 1")
    page.board.control.play(["next", LET_CHANCE])
    page.board.update()
    whole = page.match.history
    page.board.undo()
    page.board.undo()
    for _ in range(3):
        page = open_page("botbot", table=page.table.token)
        page.redo()
    assert open_page("botbot", table=page.table.token).match.history == whole
    page.board.undo()
    report(page, "ship 2")
    page.redo()
    open_page("botbot", table=page.table.token).redo()
    assert open_page("botbot", table=page.table.token).match.history == [*whole[:-2], "ship 2"]


@pytest.mark.parametrize("is_in_model", [False, True])
def test_one_remembered_card_is_forgotten_alone(open_page, is_in_model):
    page = open_page("botbot")
    report(page, opening(1))
    if is_in_model:
        memory.set_cards(page.notes, "era3_ship_orders", [(9, 1), (8, 1)])
    send(page.remembered, "drop", "barrel 1 (4, 2)")
    if is_in_model:
        memory.set_cards(page.notes, "era2_ship_orders", [(9, 1), (8, 1)])
    else:
        report(page, "solo 5, end, next, order 1, order 2, order 3, order 4")
    fresh = open_page("botbot")
    report(fresh, "character 1, start")
    assert (scene(fresh).hit("known-1").label, scene(fresh).hit("known-2")) == ("3 / 1", None)
    assert fresh.remembered.cards["ship", 1] == ((5, 3), (5, 2))


def test_advice_is_off_at_first_and_arrives_after_the_tap(open_page, clock):
    page = open_page("botbot")
    report(page, opening(1))

    def described():
        return page.presenter.describe(page.board.view, page.board.ui)

    assert "You need" not in described()
    send(page.advice, "switch", advice="on")
    report(page, "solo 5")
    assert f"You need about {page.match.state.forecast().median + 1}." in described()
    assert not page.advice.losses
    clock.run(1)
    values = sg.analysis.order_values(page.match.state)
    assert sorted(page.advice.losses.values()) == sorted(values["botbot_loses"])
    assert described().count("points: Botbot") + described().count("point: Botbot") == len(values)
    assert "stand-ins" in page.advice.html
    assert open_page("botbot", table=page.table.token).advice.is_on


def test_own_levels_are_offered_at_set_up_and_can_be_left_again(open_page, clock):
    save_level(open_page("botbot").notes, {"name": "<Brutal>", "base": 45})
    page = open_page("botbot")
    report(page, "character 3")
    clock.run(1)
    assert "&lt;Brutal&gt;" in page.setup.html
    send(page._levels, "level", "<Brutal>")
    assert (page.match.state.botbot.score, page.match.state.character) == (45, 3)
    page.board.take(scene(page).hit("hard").intent)
    assert page.match.state.botbot.difficulty == "hard"
