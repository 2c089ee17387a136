import itertools
import json
import re

import ipywidgets
import pytest

import spacegames as sg
from spacegames.app import nodes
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
    return next(panel for panel in page.walk() if "download" in getattr(panel, "handlers", ()))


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
    assert "1 of 40 won" in page._scenarios.html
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
    send(page._scenarios, "choose", **{"keep-ship": "on", "swap": "on"})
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
    send(page._scenarios, "choose", **{"keep-ship": "", "swap": "on"})
    send(page._scenarios, "scenario", campaign()[9].id)
    assert (page.match.game.number, page.match.seats) == (10, ("human", "crew"))
    assert page.match.state.ship != ship
    send(page._scenarios, "role", "crew")
    assert (page.match.seats, page.match.names) == (("ai", "human"), ("", "Anna"))


def test_two_devices_move_on_together_and_swap_roles(open_page, clock):
    table = Table.create(default_store(), sg.Match(sg.load("space-puzzle", actions_per_round=4)))
    host = open_page("space-puzzle", table=table.token, swap=1)
    guest = open_page("space-puzzle", visitor="ben", table=link_to(table, 1))
    clock.run(1)
    tap(host, clock, "send")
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
    later = own_form(open_page("space-puzzle")).html
    assert "Page &#34;7&#34; &lt;b&gt;" in later
    assert len(re.findall(r'name="tile-\d+" checked', later)) == 4


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rounds": "2", "outage": ""}, "cannot be won"),
        ({"rounds": "four"}, "Rounds"),
        ({"rounds": ""}, "1 or more"),
        ({"outage": "2, x"}, "“x” is not a whole number"),
        ({"figure-red": ""}, "four different figures"),
    ],
)
def test_an_impossible_form_is_refused_and_the_game_goes_on(open_page, clock, changes, cause):
    page = open_page("space-puzzle")
    match = page.match
    send(own_form(page), "play", **FORM | changes)
    assert cause in clock.told[-1]
    assert page.match is match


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
            page = open_page("space-puzzle", table=token, **{"aid-memory": 1})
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
