import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import spacegames as sg
from spacegames.analysis.history.games import game_history
from spacegames.app.pages.known_players import NAME_NOTE
from spacegames.store import chat, lobby, logged_plays, plays
from spacegames.store.damage import rescue_note
from spacegames.store.database import StoreError, default_store
from spacegames.store.notes import Notes
from spacegames.store.tables import Table, UnknownTable
from tests.store.playing import new_table, play_on

SECTOR = 512
#: The page of the sample through which every play is found.
PLAYS_ROOT = 10
pytestmark = pytest.mark.filterwarnings("ignore:Part of the database")


@pytest.fixture
def path(home):
    home.mkdir()
    return shutil.copy(Path(__file__).parent / "samples" / "v1.db", default_store().path)


def overwrite(path, data, at, noise):
    default_store().close()
    path.write_bytes(data[:at] + noise + data[at + len(noise) :])


def readers():
    (running,) = lobby.open_games(default_store(), "anna")
    table = Table(default_store(), running.token, "anna")
    return {
        "plays": lambda: plays.finished_plays(default_store()),
        "front page": lambda: lobby.open_games(default_store(), "anna"),
        "notes": lambda: list(filter(None, [Notes(default_store(), "anna").get(NAME_NOTE)])),
        "chat": lambda: chat.lines(table),
        "logged": lambda: logged_plays.logged_plays(default_store(), "anna"),
        "game": lambda: [Table(default_store(), running.token, "anna").match.history],
        "tidying": lambda: [lobby.clear_untouched_tables(default_store())],
    }


@pytest.mark.parametrize("noise", [bytes, random.Random(0).randbytes], ids=["zeros", "random"])
def test_an_overwritten_sector_is_named_or_read_around_and_never_misread(path, noise):
    reads = readers()
    sound = {name: read() for name, read in reads.items()}
    default_store().close()
    data, refusals, losses = path.read_bytes(), [], 0
    used = [at for at in range(0, len(data), SECTOR) if any(data[at : at + SECTOR])]
    layout = {0, *(at // 4096 for at in used if b"CREATE " in data[at : at + SECTOR])}
    assert len(layout) < 8
    for at in used:
        overwrite(path, data, at, noise(SECTOR))
        for name, read in reads.items():
            try:
                found = read()
            except StoreError as refusal:
                refusals.append(str(refusal))
                # Beyond the header and the layout, only the damaged game itself is refused.
                assert name == "game" or at // 4096 in layout, (at, name)
            except sg.SpacegamesError as refusal:
                assert (name, type(refusal)) == ("game", UnknownTable)  # noqa: PT017
            else:
                assert all(item in sound[name] for item in found), (at, name)
                losses += found != sound[name]
    assert losses
    assert refusals
    assert all(str(path) in refusal for refusal in refusals)


@pytest.mark.parametrize("noise", [bytes, random.Random(0).randbytes], ids=["zeros", "random"])
def test_a_file_that_was_damaged_before_its_migration_keeps_its_other_games(path, noise):
    data, kept = path.read_bytes(), path.with_suffix(".damaged.db")
    sound, rescues = plays.finished_plays(default_store()), 0
    # The first two pages hold the header and the layout.
    for at in range(2 * 4096, len(data), SECTOR):
        if not any(data[at : at + SECTOR]):
            continue
        kept.unlink(missing_ok=True)
        overwrite(path, data, at, noise(SECTOR))
        damaged = path.read_bytes()
        found = plays.finished_plays(default_store())
        assert {play.id for play in found} <= {play.id for play in sound}, at
        assert len(found) >= len(sound) - 2 or at // 4096 == PLAYS_ROOT, at
        if kept.exists():
            rescues += 1
            assert str(kept) in rescue_note(default_store())
            assert kept.read_bytes()[100:] == damaged[100:]
            assert default_store().query("PRAGMA integrity_check") == [("ok",)]
            assert not default_store().query("PRAGMA foreign_key_check")
    assert rescues


@pytest.mark.parametrize("column", ["finished_at", "seats", "options", "result", "record"])
@pytest.mark.parametrize("value", ["'{\"cut'", "CAST(x'ff' AS TEXT)", "x'00'"])
def test_one_bad_row_costs_one_game(path, column, value):
    sound = list(game_history().index)
    with default_store().writing() as connection:
        connection.execute(f"UPDATE plays SET {column} = {value} WHERE id = ?", (sound[1],))
    with pytest.warns(UserWarning, match="spacegames.db is damaged"):
        assert list(game_history().index) == [sound[0], *sound[2:]]


def test_a_broken_page_costs_only_the_games_on_it(home):
    game = sg.load("sos")
    for seed in range(12):
        match = sg.Match(game, ["greedy"] * game.seats, seed)
        match.run()
        plays.add_play(default_store(), match)
    default_store().close()
    path = default_store().path
    data = path.read_bytes()
    # A play's row starts with its fingerprint, which is followed by its game and owner.
    overwrite(path, data, data.rindex(b"soslocal") // 4096 * 4096, bytes(SECTOR))
    assert 8 <= len(game_history()) < 12


def test_a_game_with_a_move_missing_is_refused_and_the_others_go_on():
    broken, other = new_table(), new_table()
    for table in (broken, other) * 3:
        play_on(table)
    with default_store().writing() as connection:
        connection.execute("DELETE FROM actions WHERE table_id = ? AND number = 1", (broken.id,))
    with pytest.raises(StoreError, match=r"spacegames\.db is damaged"):
        Table(default_store(), broken.token)
    assert Table(default_store(), other.token).match.history == other.match.history


def test_a_new_game_starts_behind_wiped_moves(path):
    [(first,)] = default_store().query("SELECT action FROM actions WHERE number = 0")
    (running,) = lobby.open_games(default_store(), "anna")
    default_store().close()
    data = path.read_bytes()
    overwrite(path, data, data.index(first.encode()) // SECTOR * SECTOR, bytes(SECTOR))
    with pytest.raises(StoreError, match="is damaged"):
        Table(default_store(), running.token)
    table = new_table()
    play_on(table)
    assert Table(default_store(), table.token).match.history == table.match.history


def test_no_other_process_can_write_until_the_commit_is_over(path):
    def is_locked():
        with closing(sqlite3.connect(path.with_suffix(".lock"), timeout=0)) as lock:
            try:
                lock.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError:
                return True
            return False

    # SQLite checkpoints inside the COMMIT statement.
    locked, store = {}, default_store()
    with store.writing() as connection:
        connection.set_trace_callback(lambda statement: locked.update({statement: is_locked()}))
    connection.set_trace_callback(None)
    assert locked == {"COMMIT": True}
    assert not is_locked()


def test_commits_reach_the_disk_on_macos_too():
    assert default_store().query("PRAGMA fullfsync") == [(1,)]
