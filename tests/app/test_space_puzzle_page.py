import itertools
import json
import re

import ipywidgets
import pytest

import spacegames as sg
from spacegames.app import nodes
from spacegames.core.i18n import speaking
from spacegames.drawing.scene import Intent
from spacegames.games.space_puzzle.bots import partners
from spacegames.games.space_puzzle.panels import memory, own_scenario
from spacegames.games.space_puzzle.rules.components import TILES
from spacegames.games.space_puzzle.rules.content import campaign
from spacegames.store.database import default_store
from spacegames.store.tables import Table
from tests.app import driving
from tests.games.space_puzzle.helpers import PUBLIC_ROUNDS, twin_matches
from tests.store.playing import link_to, store_note, stored_note

FORM = {
    "title": 'Page "7" <b>',
    "rounds": "4",
    "actions_per_round": "3",
    "tiles_per_round": " 5",
    "outage": "2; 4",
    "dice": "on",
    **{f"tile-{at}": "on" for at in (0, 6, 24, 26)},
    **{f"figure-{colour}": "on" for colour in ("red", "green", "blue", "white")},
}


def send(panel, action, value="", **values):
    driving.send(panel, {"action": action, "value": value, "values": values})


def own_form(page):
    return page._book_sheet.form


def book_of(page):
    return {entry.scenario.title: entry.stored.result for entry in page._book.entries()}


def tap(page, clock, key):
    page.board.take(page.board.stage.scene.hit(key).intent)
    clock.run(3)


def finish(page, clock, *, wins=True):
    """As the astronauts, with a look at the solution that no page offers."""
    clock.run(3)
    targets = page.match.state.solution.targets
    for target in targets if wins else ():
        if not page.match.state.actions_left:
            tap(page, clock, "end")
        page.board.take(Intent((f"put {target.colour} {target.room}",)))
    page.board.take(Intent((*(f"mark {t.colour} {t.key}" for t in targets), "solve")))
    clock.run(1)


def test_progress_is_kept_by_id_and_the_page_opens_on_the_first_open_scenario(open_page, clock):
    page = open_page("space-puzzle")
    assert page.match.seats == ("ai", "human")
    finish(page, clock, wins=False)
    assert memory.progress(page.notes) == {}
    tap(page, clock, "again")
    finish(page, clock)
    assert memory.progress(page.notes) == {"wake-up": "won"}
    assert "1 of 40 won" in page.setup.html
    assert open_page("space-puzzle").match.game.number == 2
    assert open_page("space-puzzle", visitor="ben").match.game.number == 1


def test_a_win_with_changed_numbers_is_no_progress(clock):
    page = sg.play("space-puzzle", actions_per_round=9)
    finish(page, clock)
    assert (page.match.state.winners, memory.progress(page.notes)) == ((0, 1), {})
    page.close()


def test_asp_25_the_next_scenario_may_keep_the_ship_and_swap_roles(open_page, clock):
    page = open_page("space-puzzle")
    send(page.setup, "start", **{"name-1": "Anna", "option-hard": "on"})
    send(page.setup, "change", **{"keep-ship": "on", "swap": "on"})
    finish(page, clock)
    ship = page.match.state.ship
    assert memory.progress(page.notes) == {"wake-up": "hard"}
    tap(page, clock, "next")
    assert page.board.stage.scene.hit("send") is None
    tap(page, clock, "close")
    assert page.board.stage.scene.hit("send")
    match = page.match
    assert (match.game.number, match.game.hard, match.state.ship) == (2, True, ship)
    assert (match.seats, match.names) == (("human", "crew"), ("Anna", ""))
    send(page.setup, "change", **{"keep-ship": "", "swap": "on"})
    send(page.setup, "scenario", campaign()[9].id)
    assert page.match is match
    send(page.setup, "start")
    assert (page.match.game.number, page.match.seats) == (10, ("human", "crew"))
    assert page.match.state.ship != ship
    send(page.setup, "role", "crew")
    send(page.setup, "start")
    assert (page.match.seats, page.match.names) == (("ai", "human"), ("", "Anna"))


def test_two_devices_move_on_together_and_swap_roles(open_page, clock):
    table = Table.create(default_store(), sg.Match(sg.load("space-puzzle", actions_per_round=4)))
    host = open_page("space-puzzle", table=table.token, swap=1)
    guest = open_page("space-puzzle", visitor="ben", table=link_to(table, 1))
    clock.run(1)
    host.board.take(Intent(("send",)))
    finish(guest, clock)
    tap(guest, clock, "next")
    assert (host.match.game.number, "The next game has begun" in host.screen._notice.html) == (
        1,
        True,
    )
    send(host._toolbar, "follow")
    assert [(p.match.game.number, p.board.viewer) for p in (host, guest)] == [(2, 1), (2, 0)]
    assert host.board.view.solution is None
    assert guest.board.stage.scene.hit("close")
    assert host.kept == guest.kept == {"swap": "1"}


@pytest.mark.parametrize("seats", [("ai", "human"), ("human", "crew")])
def test_hints_alone_win_the_first_scenario_in_either_role(clock, seats):
    page, said = sg.play("space-puzzle", seats, seed=3), []
    for _ in range(80):
        clock.run()
        if not page.match.state.is_over:
            page.board.hint(said.append)
            clock.run()
            assert said.pop()
            page.board.take(Intent((page.board.ui.hint,)))
    assert page.match.state.winners == (0, 1)
    page.close()


def test_habits_are_learnt_once_kept_by_player_and_handed_to_the_next_partner(
    open_page, clock, monkeypatch
):
    page = open_page("space-puzzle")
    send(page.setup, "start", **{"name-1": "Anna"})
    finish(page, clock)
    key = "space-puzzle/habits/1/anna"
    note = stored_note(page.visitor.id, key)
    assert note["habits"] == partners.learn(page.match.state.view(0), "ai")
    open_page("space-puzzle", table=page.query["table"])
    assert stored_note(page.visitor.id, key) == note

    handed, make = [], partners.make_partner

    def spy(game, name, seed, habits=None):
        handed.append(habits)
        return make(game, name, seed, habits)

    monkeypatch.setattr(partners, "make_partner", spy)
    tap(page, clock, "next")
    assert handed[-1] == note["habits"]
    send(page.setup, "start", **{"name-1": "Ben"})
    assert handed[-1] is None
    send(page.setup, "start", **{"name-1": "ANNA"})
    assert handed[-1] == note["habits"]
    send(page._partner, "forget")
    send(page.setup, "start")
    assert handed[-1] is None


def test_the_ai_says_in_the_debrief_what_a_message_meant(open_page, clock):
    page = open_page("space-puzzle")
    send(page.setup, "role", "ai")
    sheet, key = page._meaning, "space-puzzle/habits/1/"
    target = page.match.state.solution.targets[0]
    while not page.match.state.is_over:
        send(sheet.panel, "tile", tile="6", meant="yes")
        assert (sheet.panel.html, sheet.is_offered) == ("", False)
        page.board.take(Intent((f"lay {target.colour} 3 3 0", f"lay {target.key} 4 3 0", "send")))
        clock.run(60)
    learnt = stored_note(page.visitor.id, key)
    for button in ("debrief", "meant"):
        tap(page, clock, button)
    assert page.screen.properties["wish"][0] == "meaning"
    meaning = f"{target.colour.title()} holds the {target.key} key."
    send(sheet.panel, "meant", meaning)
    assert "Noted for the next game" in sheet.panel.html
    assert "Tell the crew" not in sheet.panel.html
    send(sheet.panel, "more")
    assert meaning in sheet.panel.html
    send(sheet.panel, "tile", tile=target.key, meant="yes")
    told = stored_note(page.visitor.id, key)
    assert told["habits"]["writing"]["words"][target.key] == {"yes": 12}
    assert told["games"] == learnt["games"]
    assert "When you lay" in page._partner.html
    for button in ("result", "again"):
        tap(page, clock, button)
    assert (sheet.panel.html, sheet.is_offered) == ("", False)


def test_unusable_habits_are_reported_and_left_alone(open_page, clock):
    visitor = open_page("space-puzzle").visitor.id
    note = {"habits": {"version": 99}}
    store_note(visitor, "space-puzzle/habits/1/", note)
    page = open_page("space-puzzle")
    finish(page, clock)
    assert clock.told
    assert page.match.state.winners == (0, 1)
    assert stored_note(visitor, "space-puzzle/habits/1/") == note


def test_an_owners_scenario_is_played_from_the_form_and_remembered(open_page, clock):
    page = open_page("space-puzzle")
    send(own_form(page), "play", **FORM)
    scenario = page.match.game.scenario
    assert (scenario.tile_set, scenario.outage) == (("red", "round", "arrow", "arrow"), (2, 4))
    assert (scenario.dice, scenario.figures) == (True, ("red", "green", "white", "blue"))
    page = open_page("space-puzzle")
    send(page._book_sheet.list, "change", page._book.entries()[0].key)
    later = own_form(page).html
    assert "Page &#34;7&#34; &lt;b&gt;" in later
    assert len(re.findall(r'name="tile-\d+" checked', later)) == 4


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rounds": "2", "outage": ""}, "cannot be won"),
        ({"rounds": "four"}, "Rounds: “four”"),
        ({"rounds": ""}, "Rounds: It must be 1 or more"),
        ({"tiles_per_round": "0"}, "Tiles a round: It must be 1 or more"),
        ({"hazards": "9"}, "Leaks: It must be 8 or less"),
        ({"outage": "2, x"}, "Power outage: “x” is not a whole number"),
        ({"outage": "2, 0"}, "Power outage: It must be 1 or more"),
        ({"figure-red": ""}, "Figures that take part: Four keys need"),
    ],
)
def test_an_impossible_form_is_refused_and_the_game_goes_on(open_page, clock, changes, cause):
    page = open_page("space-puzzle")
    match = page.match
    send(own_form(page), "play", **FORM | changes)
    assert cause in clock.told[-1]
    assert ("Field" in clock.told[-1], book_of(page)) == (False, {})
    assert page.match is match


def test_the_forms_errors_use_its_labels_in_german_too():
    with speaking("de"), pytest.raises(sg.SpacegamesError, match=r"^Plättchen pro Runde: "):
        own_scenario.read(FORM | {"tiles_per_round": "100"})


def test_the_book_keeps_every_scenario_with_its_progress_and_its_file(open_page, clock):
    released = own_scenario.read(FORM | {"title": "Old"}).to_data()
    store_note(open_page("space-puzzle").visitor.id, "space-puzzle/own-scenario/1", released)
    page, files = open_page("space-puzzle"), []
    page.bridge.download = lambda name, data: files.append((name, data))
    plain, sheet = FORM | {"title": "Seite 7/ü", "dice": ""}, page._book_sheet
    send(sheet.form, "play", **plain)
    finish(page, clock)
    for rounds in ("4", "5", "5"):
        send(sheet.form, "save", **plain | {"rounds": rounds})
    assert book_of(page) == {"Old": "", "Seite 7/ü": "won", "Seite 7/ü (2)": ""}
    old, won, second = page._book.entries()
    send(sheet.list, "file", won.key)
    [(name, data)] = files
    assert (name, sg.load("space-puzzle", scenario=data).scenario) == (
        "seite-7-ü.toml",
        won.scenario,
    )
    send(sheet.list, "change", won.key)
    send(sheet.form, "save", **plain | {"title": "Seven"})
    for _twice in range(2):
        send(sheet.list, "remove", second.key)
    assert "no longer in your book" in clock.told[-1]
    page = open_page("space-puzzle")
    assert book_of(page) == {"Old": "", "Seven": "won"}
    send(page.setup, "campaign")
    assert 'aria-label="Seven (won)"' in page.setup.html
    send(page.setup, "scenario", old.key)
    assert page.match.game.scenario == old.scenario


def test_every_scenario_survives_a_download():
    for scenario in campaign():
        data = own_scenario.to_toml(scenario).encode()
        assert sg.load("space-puzzle", scenario=data).scenario == scenario


def test_the_start_screen_chooses_role_and_scenario_and_remembers_the_role(open_page, clock):
    page = open_page("space-puzzle")
    send(page.setup, "campaign")
    assert page.setup.html.count('data-action="scenario"') == 40
    assert ("Star chart" in page.setup.html, "option-scenario" in page.setup.html) == (True, False)
    send(page.setup, "scenario", "star-chart", **{"name-1": "Anna"})
    send(page.setup, "role", "ai")
    send(page.setup, "start")
    match = page.match
    assert (match.game.number, match.seats, match.names) == (3, ("human", "crew"), ("Anna", ""))
    again = open_page("space-puzzle").match
    assert (again.seats, again.names) == (match.seats, match.names)


def test_each_visitor_is_guided_once_in_each_role(open_page, clock):
    def is_guided(page):
        clock.run(3)
        return page.board.stage.scene.hit("skip-guide") is not None

    page = open_page("space-puzzle")
    assert is_guided(page)
    page = open_page("space-puzzle")
    assert is_guided(page)
    tap(page, clock, "end")
    assert not is_guided(page)
    page = open_page("space-puzzle")
    assert not is_guided(page)
    send(page.setup, "role", "ai")
    assert is_guided(page)
    tap(page, clock, "skip-guide")
    assert not is_guided(page)
    assert not is_guided(open_page("space-puzzle"))
    assert is_guided(open_page("space-puzzle", visitor="ben"))


@pytest.mark.parametrize(("switcher", "starter"), [*itertools.product((0, 1), repeat=2)])
def test_either_device_may_set_and_use_the_series(open_page, clock, switcher, starter):
    table = Table.create(default_store(), sg.Match(sg.load("space-puzzle", actions_per_round=4)))
    pages = [
        open_page("space-puzzle", table=table.token),
        open_page("space-puzzle", visitor="ben", table=link_to(table, 1)),
    ]
    clock.run(1)
    send(pages[switcher].setup, "change", **{"keep-ship": "on", "swap": "on"})
    pages[0].board.take(Intent(("send",)))
    finish(pages[1], clock)
    assert 'name="swap" checked' in pages[1 - switcher].setup.html
    ship = pages[0].match.state.ship
    tap(pages[starter], clock, "next")
    send(pages[1 - starter]._toolbar, "follow")
    assert [(p.board.viewer, p.match.state.ship) for p in pages] == [(1, ship), (0, ship)]


def test_the_downloaded_file_is_the_scenario_of_the_form(open_page, clock):
    every_tile = {f"tile-{at}": "on" for at in range(len(TILES))}
    scenario = own_scenario.read(FORM | every_tile | {"text": "ä\\\n\x7f🚀", "budget": "9"})
    page = open_page("space-puzzle")
    upload = {"action": "upload", "value": "scenario", "filename": "scenario.toml"}
    driving.send(page.setup, upload, [own_scenario.to_toml(scenario).encode()])
    send(page.setup, "start")
    assert page.match.game.scenario == scenario


@pytest.mark.parametrize("role", ["1", "spectator"])
def test_widget_traffic_is_the_same_whatever_the_secret(open_page, clock, monkeypatch, role):
    def traffic(twin):
        host = Table.create(default_store(), twin_matches()[twin])
        token, sent = link_to(host, 1 if role == "1" else None), []
        with monkeypatch.context() as patch:
            patch.setattr(
                ipywidgets.Widget, "_send", lambda _w, m, buffers=None: sent.append((m, buffers))
            )
            patch.setattr(nodes, "_ids", itertools.count(1))
            page = open_page("space-puzzle", visitor=f"new{twin}", table=token, **{"aid-memory": 1})
            size = {"width": 900, "room": 900, "ratio": 1, "still": True, "fresh": True}
            driving.send(page.board.stage.surface, {"type": "size", **size})
            for actions in PUBLIC_ROUNDS:
                for action in actions[twin]:
                    host.refresh()
                    is_mine = role == "1" and host.match.state.to_move == 1
                    page.board.take(Intent((action,))) if is_mine else host.play([action])
                clock.run(1)
            page.session.receive({})
        page.close()
        text = json.dumps(sent, default=lambda data: bytes(data).decode(), sort_keys=True)
        text = re.sub(r"<svg[^>]*class=\\\"segno.*?</svg>|table=[\w-]+", "", text)
        text = text.replace(token, "")
        return re.sub(r"[0-9a-f]{32}", "", text)

    first, second = traffic(0), traffic(1)
    assert "The message of round 1: Green" in first
    assert first == second
