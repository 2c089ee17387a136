import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import spacegames as sg
from spacegames.core.control import LET_CHANCE
from spacegames.store import chat, lobby, plays
from spacegames.store.database import default_store
from spacegames.store.parties import Party, Seating, join, read_invitation
from spacegames.store.tables import CLASS, WHAT_IF, Overtaken, Table, UnknownTable
from tests.store.playing import guest, new_table, play_to_the_end


def sos(seed=2, **options):
    return sg.Match(sg.load("sos", **options), seed=seed)


def joined(host, visitor, seat, name=""):
    token = join(host.store, Party(host).invitation(), visitor, name, seat)
    host.refresh()
    return Table(host.store, token, visitor)


def following(table):
    return Table(table.store, Party(table).successor(), table.visitor)


def test_an_invitation_gives_only_a_seat_that_is_on_offer_and_only_once():
    host = new_table("space-puzzle")
    Party(host).seat_here(1, offer=True)
    assert host.seats == (0,)
    for seat in (0, 2, -1):
        with pytest.raises(Overtaken):
            joined(host, "ben", seat)
    ben = joined(host, "ben", 1, "Ben")
    assert (ben.seats, ben.is_host, host.match.names) == ((1,), False, ("", "Ben"))
    assert joined(host, "ben", 1).token == ben.token != host.token
    with pytest.raises(Overtaken):
        joined(host, "cleo", 1)
    with pytest.raises(sg.SpacegamesError, match="Only the host"):
        Party(ben).seat_here(0, offer=True)
    with pytest.raises(UnknownTable):
        Table(host.store, Party(ben).invitation(), "ben")


def test_whoever_has_seen_one_seats_secrets_gets_no_other_seat():
    host = new_table("space-puzzle")
    for seat in (0, 1):
        Party(host).seat_here(seat, offer=True)
    Party(joined(host, "ben", 0)).seat_here(0, offer=True)
    assert read_invitation(host.store, Party(host).invitation(), "ben").free == {0}


def test_a_spectators_address_stays_a_spectators_when_they_take_a_seat():
    host = new_table("space-puzzle")
    passed_on = joined(host, "ben", None, "Ben").token
    assert Party(host).spectators() == ["Ben"]
    Party(host).seat_here(0, offer=True)
    assert joined(host, "ben", 0).seats == (0,)
    assert (Table(host.store, passed_on, "cleo").seats, Party(host).spectators()) == ((), [])


def test_a_guest_whose_seat_is_taken_back_watches():
    host = new_table()
    ben = guest(host, 0)
    Party(host).seat_here(0)
    with pytest.raises(Overtaken):
        ben.play([LET_CHANCE])
    host.play([LET_CHANCE])
    ben.refresh()
    assert (host.seats, ben.is_watching, ben.match.history) == ((0, 1), True, host.match.history)


def test_the_party_moves_on_once_with_its_names_chat_and_settings():
    host = new_table()
    play_to_the_end(host)
    ben, cleo = guest(host, 1, name="Ben"), guest(host, None, "cleo")
    chat.say(ben, "Ben", "again!")
    Party(host).keep({"swap": "on"})
    with pytest.raises(sg.SpacegamesError, match="You are watching"):
        Party(cleo).start(sos(), Seating())
    Party(ben).start(sos(7), Party(ben).same_seating(rotate=True))
    assert Party(host).start(sos(8), Seating()) == Party(host).successor()
    plays.delete_play(host.store, plays.finished_plays(host.store)[0].id, "anna")
    now = [following(table) for table in (host, ben, cleo)]
    assert [table.seats for table in now] == [(1,), (0,), ()]
    assert {(t.match.seed, t.owner, t.match.names) for t in now} == {(7, "anna", ("Ben", ""))}
    assert (chat.lines(now[2]), Party(now[1]).settings) == ([("Ben", "again!")], {"swap": "on"})
    assert not host.can_undo


def test_a_running_game_is_given_up_only_if_all_agree_or_the_host_insists():
    host = new_table(players=3)
    ben, cleo = Party(guest(host, 1)), Party(guest(host, 2, "cleo"))
    host.play([LET_CHANCE])
    anna = Party(host)
    assert ben.start(sos(players=3), ben.same_seating()) is None
    ben.answer(agrees=True, insists=True)
    anna.answer(agrees=True)
    cleo.answer(agrees=False)
    assert (anna.proposal, anna.successor()) == (None, None)
    assert anna.start(sos(), anna.same_seating()) is None
    anna.answer(agrees=True, insists=True)
    assert [following(party.table).seats for party in (anna, ben, cleo)] == [(0,), (1,), ()]
    assert [game.token for game in lobby.open_games(host.store, "ben")] == [ben.successor()]
    with pytest.raises(Overtaken):
        host.play(host.match.state.legal_actions()[:1])


def test_two_annas_are_told_apart_and_a_corrected_name_reaches_the_result():
    for seed, visitor in enumerate(("ben", "ben", "cleo")):
        host = new_table(seed=seed)
        play_to_the_end(host)
        guest(host, 1, visitor, "Anna")
        host.rename(0, "Anna")
    found = plays.finished_plays(host.store)
    assert [play.names for play in found] == [["Anna", "Anna"]] * 3
    first, second, third = (play.players for play in found)
    assert (first, first[0]) == (second, third[0])
    assert len({*first, *third}) == 3
    plays.delete_play(host.store, found[2].id, "anna")
    host.rename(0, "Anne")
    assert len(plays.finished_plays(host.store)) == 2


def test_a_what_if_is_marked_and_a_class_game_is_left_out():
    for seed, kind in enumerate(("", WHAT_IF, CLASS)):
        play_to_the_end(Table.create(default_store(), sos(seed), kind=kind))
    assert [play.what_if for play in plays.finished_plays(default_store())] == [False, True]


def test_the_latest_open_games_cost_the_same_however_many_are_stored():
    store, costs = default_store(), []
    for count in (5, 100):
        with store.writing() as database:
            for _ in range(count):
                table = new_table()
                table.play([LET_CHANCE])
        steps = []
        database.set_progress_handler(lambda steps=steps: steps.append(1), 1)
        games = lobby.open_games(store, "anna", 4)
        database.set_progress_handler(None, 1)
        assert (len(games), table.token in [game.token for game in games]) == (4, True)
        costs.append(len(steps))
    assert costs[1] < 1.2 * costs[0]


@pytest.fixture
def released(home):
    """Links by (table, role). Tables 1 to 3 are a chain, 4 has a shared seat, 5 one taken back."""
    home.mkdir()
    path = shutil.copy(Path(__file__).parent / "samples" / "v1-parties.db", default_store().path)
    with closing(sqlite3.connect(path)) as database:
        rows = database.execute("SELECT table_id, role, token FROM links").fetchall()
    return {(table, role): token for table, role, token in rows}


def test_released_links_lead_to_the_same_seat_in_the_partys_present_game(released):
    store = default_store()
    seats = {
        (1, "host"): (1,),
        (2, "host"): (1,),
        (1, "2"): (0,),
        (2, "0"): (0,),
        (1, "1"): (),
        (2, "2"): (),
        (1, "spectator"): (),
    }
    for place, expected in seats.items():
        old = Table(store, released[place], "somebody")
        now = following(old)
        assert (old.is_left, now.id, now.seats) == (True, 3, expected), place
        assert now.is_host == (place[1] == "host")
    assert chat.lines(now) == [("Ben", "first"), ("Cleo", "second")]
    for visitor, place in {"anna": (3, "host"), "cleo": (3, "0"), "gus": (4, "1")}.items():
        assert [game.token for game in lobby.open_games(store, visitor)] == [released[place]]
    crew = Table(store, released[4, "1"], "finn")
    assert (crew.seats, chat.lines(crew)) == ((1,), [("Finn", "other party")])
    assert Table(store, released[4, "host"], "emil").seats == (0,)
    assert store.query("PRAGMA foreign_key_check") == []


def test_a_released_link_that_was_never_opened_seats_a_guest_but_not_the_host(released):
    store = default_store()
    host = Table(store, released[5, "1"], "hana")
    assert (host.token, host.seats) == (released[5, "host"], (0, 1))
    assert Table(store, released[5, "1"], "ivo").seats == (1,)
    guest(host, 0, "jo")
    with pytest.raises(UnknownTable):
        Table(store, released[5, "0"], "ivo")
