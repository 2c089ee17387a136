import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from spacegames.app.pages.known_players import NAME_NOTE
from spacegames.store import chat, classes, lobby, logged_plays, plays, schema
from spacegames.store.database import StoreError, default_store
from spacegames.store.notes import Note, Notes
from spacegames.store.tables import Table
from tests.store import playing
from tests.store.playing import new_table, play_on

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and file modes")


def run_python(code, *arguments):
    done = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def assert_all_stored(token, acknowledged):
    history = Table(default_store(), token).match.history
    for line in acknowledged:
        number, action = line.strip().split(" ", 1)
        assert history[int(number)] == action


# Forks from a process without threads, so that a hundred writers need not each import.
KILL_WRITERS = """
import os, random, runpy, signal, sys, time
playing = runpy.run_path(sys.argv[1])
for token in sys.argv[2:]:
    heard, spoken = os.pipe()
    if not (writer := os.fork()):
        playing["keep_moving"](token, -1, lambda line: os.write(spoken, f"{line}\\n".encode()))
        os._exit(0)
    os.close(spoken)
    with open(heard) as lines:
        first = lines.readline()
        time.sleep(random.uniform(0, 0.004))
        os.kill(writer, signal.SIGKILL)
        status = os.waitpid(writer, 0)[1]
        print(token, os.waitstatus_to_exitcode(status), *[first, *lines], sep=";", end="\\0")
"""


@posix_only
def test_killing_a_writer_100_times_loses_no_acknowledged_move():
    tokens = [new_table(players=4, seed=seed).token for seed in range(20)] * 5
    default_store().close()
    reports = run_python(KILL_WRITERS, playing.__file__, *tokens).split("\0")[:-1]
    assert len(reports) == 100
    for report in reports:
        token, status, *acknowledged = report.split(";")
        assert int(status) == -signal.SIGKILL
        assert_all_stored(token, acknowledged)
    assert default_store().query("PRAGMA integrity_check") == [("ok",)]


def test_8_processes_writing_at_once_lose_and_duplicate_nothing():
    table = new_table(players=4)
    start = len(table.match.history)
    command = [sys.executable, playing.__file__, table.token, "15"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    writers = [subprocess.Popen(command, **pipes) for _ in range(8)]
    assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * 8
    for writer in writers:
        writer.stdin.write("go\n")
        writer.stdin.flush()
    acknowledged = [line for writer in writers for line in writer.communicate()[0].splitlines()]
    assert sorted(int(line.split()[0]) for line in acknowledged) == list(range(start, start + 120))
    assert len(Table(default_store(), table.token).match.history) == start + 120
    assert_all_stored(table.token, acknowledged)


def test_a_full_disk_refuses_the_move_and_play_goes_on_afterwards():
    table, rng = new_table(players=4), random.Random(0)
    [(pages,)] = default_store().query("PRAGMA page_count")
    default_store().query(f"PRAGMA max_page_count = {pages}")

    def play_until_refused():
        for _ in range(2000):
            play_on(table, rng)

    with pytest.raises(StoreError, match="disk is full"):
        play_until_refused()
    assert table.match.history == Table(default_store(), table.token, "anna").match.history
    default_store().query("PRAGMA max_page_count = 100000")
    play_on(table, rng)
    assert table.match.history == Table(default_store(), table.token).match.history


@posix_only
def test_a_write_that_the_system_refuses_is_reported_and_loses_nothing():
    table = new_table()
    default_store().close()
    code = """
import resource, signal, sys
from spacegames.store.database import default_store
from spacegames.store.tables import Table
table = Table(default_store(), sys.argv[1])
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
try:
    table.play(["?"])
except Exception as problem:
    print(problem, len(table.match.history))
"""
    assert f"was not saved. {len(table.match.history)}" in run_python(code, table.token)
    assert Table(default_store(), table.token).match.history == table.match.history


@posix_only
def test_a_read_only_folder_is_reported_and_left_alone(monkeypatch):
    # Modes do not bind root, so the child becomes nobody, who needs a folder within reach.
    code = """
import os
from spacegames.store.database import default_store
from spacegames.store.notes import Note, Notes
if os.geteuid() == 0:
    os.setuid(65534)
try:
    Notes(default_store(), "anna").set(Note("key", 1, int, 0), 2)
except Exception as problem:
    print(problem)
"""
    with tempfile.TemporaryDirectory() as name:
        monkeypatch.setenv("SPACEGAMES_HOME", name)
        Notes(default_store(), "anna").set(Note("key", 1, int, 0), 1)
        default_store().close()
        before = default_store().path.read_bytes()
        default_store().path.chmod(0o444)
        Path(name).chmod(0o555)
        assert f"folder {name} cannot be written to" in run_python(code)
        assert default_store().path.read_bytes() == before


def change(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(statement)


def scramble(path):
    data = path.read_bytes()
    path.write_bytes(data[:100] + random.Random(0).randbytes(len(data) - 100))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("my shopping list\n" * 50), "is damaged"),
        (scramble, "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: change(path, "PRAGMA user_version = 99"), "newer spacegames"),
        (lambda path: change(path, "PRAGMA application_id = 7"), "another program"),
    ],
    ids=["text", "scrambled", "cut off", "newer", "foreign"],
)
def test_a_database_that_we_cannot_use_is_named_and_never_overwritten(spoil, cause):
    new_table()
    default_store().close()
    path = default_store().path
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause) as refusal:
        new_table()
    default_store().close()
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_database_of_every_released_version_opens_whole(version, home):
    home.mkdir()
    shutil.copy(Path(__file__).parent / "samples" / f"v{version}.db", default_store().path)
    finished = plays.finished_plays(default_store())
    assert {play.game for play in finished} == {"sos", "space-puzzle", "suna-valo", "botbot"}
    assert all(p.match(default_store()).state.scores[0] == p.result["score_0"] for p in finished)
    (running,) = lobby.open_games(default_store(), "anna")
    table = Table(default_store(), running.token, "anna")
    assert (table.match.names, table.away) == (("Anna", "Ben"), {1})
    assert Notes(default_store(), "anna").get(NAME_NOTE) == "Anna"
    assert chat.lines(table) == [("Ben", "Hallo!")]
    pupils = [pupil.name for pupil in classes.pupils_at(default_store(), "mia")]
    assert pupils == ["Mia"] * (version > 1)
    assert [play["score"] for play in logged_plays.logged_plays(default_store(), "anna")] == [80]
    play_on(table)
