import pytest

import spacegames as sg
from spacegames.core.control import LET_CHANCE
from spacegames.store import chat, lobby, plays
from spacegames.store.database import default_store
from spacegames.store.tables import Overtaken, Table, UnknownTable
from tests.store.playing import guest, link_to, new_table, play_on, play_to_the_end


def test_a_table_comes_back_from_its_token_alone():
    table = new_table(seats=["human", "greedy"])
    for _ in range(12):
        play_on(table)
    default_store().close()
    again = Table(default_store(), table.token, "anna")
    assert (again.match.history, again.match.state) == (table.match.history, table.match.state)
    assert again.can_undo


def test_the_database_is_in_wal_mode():
    assert default_store().query("PRAGMA journal_mode") == [("wal",)]


def test_a_guessed_token_opens_nothing():
    token = new_table().token
    assert len(token) >= 22
    for guess in ("", "1", token[:-1], "' OR 1=1 --", "%"):
        with pytest.raises(UnknownTable):
            Table(default_store(), guess)


def test_the_actions_of_one_tap_count_together_or_not_at_all():
    table = new_table()
    history = table.match.history
    with pytest.raises(sg.IllegalAction):
        table.play([LET_CHANCE, "dance"])
    assert table.match.history == Table(default_store(), table.token).match.history == history


def test_of_two_moves_at_once_one_wins_and_the_other_is_told():
    first = new_table()
    first.play([LET_CHANCE])
    second = Table(default_store(), first.token, "anna")
    one, other = first.match.state.legal_actions()[:2]
    first.play([one])
    with pytest.raises(Overtaken, match="quicker"):
        second.play([other])
    assert second.refresh()
    assert second.match.history == first.match.history
    assert second.match.history[-1] == one


def test_a_bot_moves_once_however_many_tabs_are_open():
    first = Table.create(default_store(), sg.Match(sg.load("sos"), ["greedy", "human"], 1))
    second = Table(default_store(), first.token)
    first.advance(while_=lambda state: True)
    with pytest.raises(Overtaken):
        second.advance(while_=lambda state: True)
    second.refresh()
    assert second.match.history == first.match.history
    assert not second.can_advance


def test_a_seat_belongs_to_whoever_opened_its_link():
    host = new_table()
    ben = guest(host, 1)
    assert (host.seats, ben.seats) == ((0,), (1,))
    with pytest.raises(sg.IllegalAction, match="not your turn"):
        ben.play([LET_CHANCE])
    while host.awaited_seat == 0 or host.can_advance:
        play_on(host)
    with pytest.raises(sg.IllegalAction, match="not your turn"):
        host.play([LET_CHANCE])
    ben.refresh()
    ben.play([LET_CHANCE])
    assert ben.match.history[-1].startswith("roll")


def test_the_host_cannot_move_for_a_seat_that_was_taken_a_moment_ago():
    host = new_table()
    link_to(host, 0)
    with pytest.raises(Overtaken):
        host.play([LET_CHANCE])


def test_a_spectator_moves_nothing():
    host = Table.create(default_store(), sg.Match(sg.load("sos"), ["human", "greedy"], 1))
    watcher = guest(host, None)
    assert (watcher.seats, watcher.can_advance, watcher.can_undo) == ((), False, False)


def test_only_your_own_move_can_be_undone():
    host = new_table()
    first, second = guest(host, 0, "ben"), Table(default_store(), host.token, "anna")
    same_seat = Table(default_store(), first.token, "cleo")
    first.play([LET_CHANCE])
    for other in (second, same_seat):
        other.refresh()
        with pytest.raises(sg.SpacegamesError, match="only your own"):
            other.undo()
    first.undo()
    host.refresh()
    assert not host.match.history[-1].startswith("roll")


def test_a_guest_names_their_own_seat_only():
    host = new_table()
    ben = guest(host, 1)
    ben.rename(1, "Ben'); DROP TABLE tables; --")
    host.refresh()
    assert host.match.names == ("", "Ben'); DROP TABLE tables; --")
    with pytest.raises(sg.SpacegamesError, match="your own seat"):
        ben.rename(0, "x")


def test_a_finished_game_is_in_the_history_once_and_leaves_it_on_undo():
    table = new_table(seats=["human", "random"])
    play_to_the_end(table)
    (play,) = plays.finished_plays(default_store(), "sos")
    assert play.match(default_store()).history == table.match.history
    assert play.result["winner"] == table.match.state.winners[0]
    assert not plays.add_play(default_store(), table.match)
    table.undo()
    assert plays.finished_plays(default_store()) == []
    play_to_the_end(table)
    assert [play.result["undos"] for play in plays.finished_plays(default_store())] == [1]


def test_only_its_owner_deletes_a_finished_game():
    play_to_the_end(new_table())
    (play,) = plays.finished_plays(default_store())
    with pytest.raises(sg.SpacegamesError, match="Only whoever started"):
        plays.delete_play(default_store(), play.id, "ben")
    plays.delete_play(default_store(), play.id, "anna")
    assert plays.finished_plays(default_store()) == []


def test_a_visitor_lists_and_deletes_only_their_own_games():
    new_table()
    table = new_table()
    table.play([LET_CHANCE])
    assert [game.token for game in lobby.open_games(default_store(), "anna")] == [table.token]
    assert lobby.open_games(default_store(), "ben") == []
    with pytest.raises(sg.SpacegamesError, match="not one of your games"):
        lobby.forget_game(default_store(), table.token, "ben")
    ben = guest(table, 1)
    assert [(game.token, game.is_own) for game in lobby.open_games(default_store(), "ben")] == [
        (ben.token, False)
    ]
    lobby.forget_game(default_store(), ben.token, "ben")
    assert (
        len(lobby.open_games(default_store(), "anna")),
        lobby.open_games(default_store(), "ben"),
    ) == (1, [])
    lobby.forget_game(default_store(), table.token, "anna")
    with pytest.raises(UnknownTable):
        Table(default_store(), table.token)


def test_only_old_tables_at_which_nobody_played_are_cleared():
    untouched, played = new_table(), new_table()
    played.play([LET_CHANCE])
    with default_store().writing() as connection:
        connection.execute("UPDATE tables SET updated = '2000-01-01T00:00:00+00:00'")
    fresh = new_table()
    lobby.clear_untouched_tables(default_store())
    assert (
        default_store().query("SELECT id FROM tables")
        == [(played.id,), (fresh.id,)]
        != [(untouched.id,)]
    )


def test_asp_12_the_ai_reads_the_chat_but_cannot_write():
    ai = new_table("space-puzzle")
    crew = guest(ai, 1)
    chat.say(crew, "Ben", "red  <b>left</b>?")
    assert chat.lines(ai) == [("Ben", "red <b>left</b>?")]
    for silent in (ai, guest(ai, None, "cleo")):
        with pytest.raises(sg.SpacegamesError, match="not write"):
            chat.say(silent, "", "yes!")
    with pytest.raises(sg.SpacegamesError, match="at most 300"):
        chat.say(crew, "Ben", "x" * 301)


def test_a_game_that_is_corrected_after_its_end_keeps_its_day():
    table = new_table("suna-valo")
    play_to_the_end(table)
    with default_store().writing() as database:
        database.execute("UPDATE plays SET finished_at = '2024-03-01T10:00:00.000+00:00'")
    table.rewrite([move[1:] for move in table.match.moves])
    (play,) = plays.finished_plays(default_store())
    assert play.finished_at.date().isoformat() == "2024-03-01"
