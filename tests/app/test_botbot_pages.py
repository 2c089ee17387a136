import re

import pytest

import spacegames as sg
from spacegames.core.i18n import speaking
from spacegames.games.botbot.panels import memory
from spacegames.games.botbot.panels.checklist import CELLS, Checklist, ticks
from spacegames.games.botbot.panels.difficulty import section as base
from spacegames.games.botbot.panels.difficulty.model_form import BoxForm, Sliders
from spacegames.games.botbot.panels.difficulty.spreadsheets import table_csv
from spacegames.store.database import LOCAL, default_store
from spacegames.store.notes import Notes
from spacegames.store.plays import add_play
from tests.app import driving
from tests.games.botbot.tables import TO_THE_END, opening
from tests.store.playing import store_note

WON = f"level hard, {opening(3)}, {TO_THE_END}, score 90, challenges no-barter"


def report(page, actions):
    for action in actions.split(", "):
        page.board.control.play([action])
        page.board.update()


def send(panel, action, value="", data=None, **values):
    driving.send(
        panel, {"action": action, "value": value, "values": values}, [data] if data else []
    )


def finished(owner, name=""):
    match = sg.Match(sg.load("botbot"), names=[name])
    for action in WON.split(", "):
        match.play(action)
    add_play(default_store(), match, owner)


def known_ships(page):
    return page.match.game.table.own_cards("ship", 1)


def test_typed_orders_are_offered_to_the_same_visitor_even_from_an_unfinished_game(open_page):
    report(open_page("botbot"), opening(1))
    assert known_ships(open_page("botbot")) == ((5, 3), (5, 2))
    assert known_ships(open_page("botbot", visitor="ben")) == ()


def test_a_slip_that_was_undone_is_not_remembered(open_page):
    page = open_page("botbot")
    report(page, opening(1))
    page.board.undo()
    report(page, "order 6 2")
    page.start_chosen_game()
    assert known_ships(page) == ((5, 3), (6, 2))
    send(page.remembered, "forget")
    page.start_chosen_game()
    assert known_ships(page) == ()


def test_the_next_game_starts_on_the_level_just_played(open_page):
    page = open_page("botbot")
    report(page, WON)
    page.command("new-game")
    assert (page.match.state.phase, page.match.state.botbot.difficulty) == ("setup", "hard")


def test_an_uploaded_model_lasts(open_page):
    page = open_page("botbot")
    send(page.setup, "upload", "table", b"era1_ship_orders = [[9, 8], [7]]")
    page.start_chosen_game()
    assert known_ships(open_page("botbot")) == ((9, 8), (7,))


def test_a_notebook_remembers_orders_and_ticks_challenges(clock):
    first = sg.play("botbot")
    report(first, WON)
    assert "Challenges: 2 of 72" in first.checklist.html
    assert known_ships(sg.play("botbot")) == ((5, 3), (5, 2))


def test_what_version_1_stored_still_reads():
    store_note(LOCAL, "botbot/table/1", {"version": 1, "turns": [7.0, 7.0, 6.0]})
    store_note(LOCAL, "botbot/orders/1", [[17, [[4, 2], [3]], [[5, 3], [5, 3]]]])
    store_note(LOCAL, "botbot/challenges/1", ["all-ships:very-hard"])
    model = memory.with_typed_orders(
        Notes(default_store(), LOCAL), memory.saved_model(Notes(default_store(), LOCAL))
    )
    assert (model.turns, model.pool("barrel", 1)) == ((7, 7, 6), ((4, 2), (3,)))
    assert ticks(Notes(default_store(), LOCAL)) == {"all-ships:very-hard": "hand"}


def test_bot_24_the_checklist_follows_wins_undos_and_hands(open_page, clock):
    page = open_page("botbot")
    report(page, WON)
    assert len(CELLS) == page.checklist.html.count('role="checkbox"') == 72
    assert ticks(Notes(default_store(), page.visitor.id)) == {
        "character-3:hard": "botbot",
        "no-barter:hard": "botbot",
    }
    page.board.undo()
    assert "Challenges: 0 of 72" in page.checklist.html
    for cell in ("all-crates:normal", "all-ships:hard", "all-ships:hard", "nonsense"):
        send(page.checklist, "tick", cell)
    assert ticks(Notes(default_store(), page.visitor.id)) == {"all-crates:normal": "hand"}
    assert "nonsense" in clock.told[-1]


def test_the_practice_edition_ticks_challenges_but_its_bots_do_not(clock):
    game = sg.load("suna-valo", character=2)
    matches = (sg.Match(game, ["strong"], seed=seed) for seed in range(20))
    won = next(match for match in matches if match.run() or match.state.winners)
    add_play(default_store(), won, "anna")
    assert ticks(Notes(default_store(), "anna")) == {}
    by_hand = sg.Match(game)
    for action in won.history:
        by_hand.play(action)
    add_play(default_store(), by_hand, "anna")
    assert ticks(Notes(default_store(), "anna"))["character-2:normal"] == "suna-valo"
    assert 'title="won in the practice edition"' in Checklist(Notes(default_store(), "anna")).html


@pytest.fixture
def page(open_page, monkeypatch):
    """The difficulty page, with plots left undrawn."""
    monkeypatch.setattr(base.Section, "figure", lambda *_arguments, **_keywords: "")
    return lambda folds: open_page("difficulty", open=folds)


def text_of(panel):
    return " ".join(re.sub("<[^>]+>", " ", panel.html).split())


def test_every_section_appears_and_its_tables_download(page, clock, monkeypatch):
    finished("ben", name="<b>")
    closed = page("")
    clock.run()
    assert closed.sections == []
    page = page("levels progress plays own box table points any-box practice")
    clock.run()
    files = {}
    monkeypatch.setattr(page.bridge, "download", files.__setitem__)
    for section in page.sections:
        assert "Working it out" not in section.html
        for name in re.findall(r'data-action="csv" data-value="([^"]+)"', section.html):
            send(section, "csv", name)
    assert {"curves.csv", "scores-needed.csv", "growth.csv", "sensitivity.csv"} < set(files)
    assert b"hard,True,90,57,35" in files["companion-games.csv"]
    for name, table in (item for section in page.sections for item in section._tables.items()):
        with speaking("de"):
            german = table_csv(table).decode("utf-8-sig")
        cells = set(re.split(r"[;\r\n]", german))
        assert not [cell for cell in cells if re.fullmatch("[a-z_-]{5,}|True|False|low", cell)], (
            name
        )
        assert len(german.splitlines()) == len(files[f"{name}.csv"].splitlines())
    games = next(section for section in page.sections if "fit" in section.handlers)
    assert "&lt;b&gt; Hard 90 : 57 won" in text_of(games)
    send(games, "filter", mine="on")
    clock.run()
    assert "90 : 57" not in games.html


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_list_of_plays_reads_again_as_it_was_saved(language):
    log = b"2026-03-04,very hard,91,84,,Jo,a;b\n,normal,,,no"
    plays = sg.read_plays(b"date,level,score,botbot,won,player,notes\n" + log)
    with speaking(language):
        saved = table_csv(plays.set_index("date"))
    assert (b"04.03.2026;Sehr schwer;91;84;ja" in saved) == (language == "de")
    assert sg.read_plays(saved).equals(plays)


def test_a_slider_moves_the_curves_at_once_and_is_kept(page, clock, monkeypatch):
    drawn, page = [], page("table points")
    sliders = next(node for node in page.walk() if isinstance(node, Sliders))
    clock.run()
    monkeypatch.setattr(base.Section, "figure", lambda _s, _plot, table, *_: drawn.append(table))

    def slider():
        return re.search(r"<span>(Turns per era[^<]*)</span>(<input[^>]*>)", sliders.html)

    assert "data-ours" in slider()[2]
    driving.send(sliders, {"action": "turns", "value": "8"})
    clock.run(0.1)
    assert drawn[0].equals(sg.difficulty_curve(turns=[7.333, 8.333, 8.333]))
    assert len(drawn) == 1
    assert (slider()[1], "data-ours" in slider()[2]) == ("Turns per era: 8.0", False)
    clock.run(0.45)
    assert memory.saved_model(page.notes).turns == (7.333, 8.333, 8.333)


def test_a_score_is_looked_up(page, clock):
    curves = page("levels").sections[0]
    send(curves, "look-up", score="300")
    clock.run()
    assert text_of(curves).count("100%") == 4
    send(curves, "look-up", score="lots")
    assert "whole number" in clock.told[-1]


def test_the_form_takes_the_rest_of_the_box(page, clock):
    page = page("box")
    form = next(node for node in page.walk() if isinstance(node, BoxForm))

    def submit(points):
        send(form, "apply", point_values=points, open_orders="current", final_income="")

    submit(" 2, 3;1 ")
    assert (page.model.point_values, page.model.open_orders) == ((2, 3, 1), "current")
    for text in ("2 70", "2 ²"):
        submit(text)
        assert "is not a number of points" in clock.told[-1]
        assert page.model.point_values == (2, 3, 1)
    submit("")
    assert "point_values" in page.model.stand_ins


def test_a_card_from_the_companion_can_be_removed_on_the_difficulty_page(page, open_page):
    report(open_page("botbot"), opening(1))
    pad = page("").next_step.pad
    pad.open("era1_ship_orders")
    for action, value in (("value", 7), ("value", 1), ("drop", "0:5 / 3")):
        send(pad, action, value)
    table = open_page("botbot").match.game.table
    assert (table.pool("ship", 1), table.pool("barrel", 1)) == (((5, 2), (7, 1)), ((4, 2), (3, 1)))
