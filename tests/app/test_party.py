import pytest

import spacegames as sg
from spacegames.app.pages.invitation import JoinForm, join_address
from spacegames.core.control import LET_CHANCE
from spacegames.drawing.kit import NEW_GAME_COMMAND
from spacegames.drawing.scene import Intent
from spacegames.store import plays
from spacegames.store.codes import code_for
from spacegames.store.database import default_store
from spacegames.store.tables import WHAT_IF, Table
from spacegames.widgets.host import PageWidget
from tests.app import driving
from tests.store.playing import link_to, new_table, play_to_the_end


def send(panel, action, value="", **values):
    driving.send(panel, {"action": action, "value": value, "values": values})


def text_of(page):
    return "".join(getattr(node, "html", "") for node in page.walk())


@pytest.fixture
def couple(open_page, clock):
    """Anna and Ben on a device each, one roll into their game."""
    table = new_table()
    anna = open_page("sos", table=table.token)
    ben = open_page("sos", visitor="ben", table=link_to(table, 1, name="Ben"))
    clock.run(2)
    anna.board.take(Intent((LET_CHANCE,)))
    clock.run(2)
    return anna, ben


def test_only_a_fresh_arrival_meets_the_start_screen(open_page):
    first = open_page("sos")
    others = [open_page("sos", table=first.query["table"]), open_page("botbot"), sg.play("sos")]
    assert [page.setup.is_live for page in (first, *others)] == [True, False, False, False]


def test_a_tap_on_the_board_starts_what_is_chosen_and_it_is_remembered(open_page, clock):
    page = open_page("sos")
    send(page.setup, "change", **{"option-players": "3", "name-0": "Anna"})
    send(page.setup, "player", "1 human")
    send(page.setup, "first", "1", **{"name-1": "Mia"})
    clock.run(2)
    page.board.take(Intent((LET_CHANCE,)))
    chosen = (("human", "skill:0.3", "human"), ("Mia", "", "Anna"))
    assert (page.match.seats, page.match.names) == chosen
    assert (page.setup.is_live, page.match.history[-1][:4]) == (False, "roll")
    again = open_page("sos")
    assert (again.match.seats, again.match.names) == chosen
    farm = open_page("suna-valo")
    assert 'data-value="Mia"' in farm.setup.html
    send(farm.setup, "known", "Mia")
    assert farm.match.names == ("Mia",)


def test_robots_wait_for_the_big_button_and_its_second_press_does_nothing(open_page, clock):
    page = open_page("sos")
    send(page.setup, "player", "0 greedy")
    clock.run(5)
    table, length = page.query["table"], len(page.match.moves)
    assert not any(action.startswith("roll") for action in page.match.history)
    for _twice in range(2):
        send(page.setup, "start", edition="0")
    clock.run(5)
    assert (page.query["table"], len(page.match.moves) > length) == (table, True)


def test_a_guest_joins_by_code_while_the_host_is_still_choosing(open_page, clock):
    host = open_page("sos")
    send(host.setup, "player", "1 human")
    send(host.setup, "device", "1")
    code = code_for(default_store(), join_address(host.party))
    assert code in host.setup.html
    checking = open_page("index", join=host.party.invitation())
    assert ("as your guests see it" in text_of(checking), host.table.seats) == (True, (0,))
    front = open_page("index", visitor="ben")
    send(front.children[1], "code", code=code.lower())
    form = next(node for node in front.session.page.walk() if isinstance(node, JoinForm))
    send(form, "join", "1", name=" ")
    assert "Type your name" in clock.told.pop()
    send(form, "join", "1", name="Ben")
    ben = front.session.page
    clock.run(2)
    send(host.setup, "first", "1", **{"name-0": "Anna"})
    clock.run(2)
    assert [(page.table.seats, page.match.names) for page in (host, ben)] == [
        ((1,), ("Ben", "Anna")),
        ((0,), ("Ben", "Anna")),
    ]
    assert "Ben" in ben.screen.seat.html
    assert host.table.token not in text_of(ben)
    ben.board.take(Intent((LET_CHANCE,)))
    clock.run(2)
    assert not host.setup.is_live


@pytest.mark.parametrize("asker", [0, 1])
def test_nobody_leaves_a_running_game_without_the_others_being_asked(couple, clock, asker):
    one, other = couple[asker], couple[1 - asker]
    running = one.table.id
    for answer, news in (("decline", "This game goes on."), ("agree", "A new game has begun.")):
        send(one.setup, "start")
        clock.run(2)
        assert one.table.id == other.table.id == running
        assert "would like to stop" in other._questions.card.html
        send(other._questions.card, answer)
        clock.run(2)
        assert (one._questions.card, other._questions.card, clock.told[-1]) == (None, None, news)
    assert one.table.id == other.table.id != running
    assert [page.table.seats for page in couple] == [(0,), (1,)]


def test_a_guest_is_told_of_a_seat_taken_back_and_then_only_watches(couple, clock):
    anna, ben = couple
    send(anna._people.panel, "take_back", "1")
    clock.run(2)
    assert "Your seat has gone back to the host. You can watch." in clock.told
    assert (ben.match.history, "Watching" in ben.screen.seat.html) == (anna.match.history, True)
    send(ben._toolbar, "new")
    assert "You are watching" in clock.told[-1]
    assert ben.table.id == anna.table.id


def test_only_the_astronauts_are_offered_to_share_their_seat(open_page):
    table = new_table("space-puzzle")
    ai, crew = (open_page("space-puzzle", table=link_to(table, seat)) for seat in (0, 1))
    assert ["Share my seat" in text_of(page) for page in (ai, crew)] == [False, True]
    send(crew._people.panel, "share")
    assert f'table={crew.table.token}" data-done' in text_of(crew)


def test_undo_after_the_end_asks_before_it_withdraws_the_result(open_page, clock):
    table = new_table(seats=["human", "random"])
    play_to_the_end(table)
    page = open_page("sos", table=table.token)
    for answer, results in (("keep", 1), ("undo", 0)):
        send(page._toolbar, "undo")
        clock.run(2)
        assert page.match.state.is_over
        send(page._questions.card, answer)
        assert len(plays.finished_plays(default_store())) == results


def test_a_what_if_says_so_but_the_game_after_it_is_a_real_one(open_page, clock):
    table = Table.create(default_store(), sg.Match(sg.load("sos")), kind=WHAT_IF)
    page = open_page("sos", table=table.token)
    assert "What if?" in page.screen.seat.html
    page.command(NEW_GAME_COMMAND)
    assert (page.table.kind, page.screen.seat.html) == ("", "")


def test_carry_on_says_which_game_and_reads_only_those_in_sight(open_page):
    visitor = open_page("index").visitor.id
    for name in ("sos", "botbot", "suna-valo", "space-puzzle"):
        table = new_table(name, owner=visitor)
        table.rename(0, "Anna")
        stamp = f"2026-01-0{table.id}T00:00:00+00:00"
        table.store.query(
            "UPDATE tables SET touched = 1, updated = ? WHERE id = ?", stamp, table.id
        )
    front = open_page("index")
    text = front._resume.html
    assert (text.count("Era I<"), ">1. Wake-up call<" in text, "Next: Anna" in text) == (
        2,
        True,
        True,
    )
    assert text.count("sg-resume") == 3
    send(front._resume, "more")
    assert "Anna and Player 2" in front._resume.html


def test_a_host_without_other_devices_offers_none(open_page, monkeypatch):
    signs = ("Got a code?", 'data-action="device"', 'data-action="offer"', 'data-action="invite"')
    for has_devices in (True, False):
        monkeypatch.setattr(PageWidget, "has_devices", has_devices)
        text = text_of(open_page("index")) + text_of(open_page("sos"))
        assert [sign in text for sign in signs] == [has_devices] * 4
