import json
import os

import pytest

from spacegames.app.all_notes import all_notes
from spacegames.store.database import Store, default_store
from spacegames.store.notes import Note, Notes
from tests.store.playing import store_note, stored_note

SEEN = Note("seen/*", 2, list[int], [], {1: lambda one: [one]}, lambda old, new: old + new)
RELEASED = {
    "name/1": "Anna",
    "lessons/sos/1": ["first"],
    "practice/botbot/1": [3, 1, 2],
    "botbot/table/1": {"version": 1, "turns": [7.0, 7.0, 6.0]},
    "botbot/orders/1": [[2**70, [[4, 2], [3]], [[5, 3]]]],
    "botbot/challenges/1": ["all-ships:hard"],
    "space-puzzle/progress/1": {"wake-up": "hard"},
    "space-puzzle/own-scenario/1": {"id": "mine"},
    "space-puzzle/habits/1/": {"games": ["abc"]},
    "space-puzzle/habits/1/a/1*": {"habits": {"version": 1}, "before": {}, "games": ["abc"]},
}


def test_every_note_of_the_release_is_listed_and_can_be_handed_on_whole():
    for key, data in RELEASED.items():
        store_note("anna", key, data)
    ben = Notes(default_store(), "ben")
    for note, part, value in all_notes(Notes(default_store(), "anna")):
        ben.merge(note, value, part)
    expected = RELEASED | {"space-puzzle/own-scenario/2": [{"scenario": {"id": "mine"}}]}
    del expected["space-puzzle/own-scenario/1"]
    assert {key: json.loads(text) for key, text in ben.stored()} == expected


def test_an_older_note_is_migrated_and_merged():
    store_note("anna", "seen/sos/1", 7)
    notes = Notes(default_store(), "anna")
    notes.merge(SEEN, [8], "sos")
    assert (notes.get(SEEN, "sos"), notes.get(SEEN, "nim")) == ([7, 8], [])
    assert stored_note("anna", "seen/sos/2") == [7, 8]


@pytest.mark.parametrize(
    ("key", "text"),
    [("seen/sos/3", "[1]"), ("seen/sos/2", '"x"'), ("seen/sos/2", "[1"), ("seen/sos/0", "1")],
)
def test_a_damaged_or_newer_note_is_reported_once_and_stays(key, text):
    told = []
    notes = Notes(default_store(), "anna", told.append)
    notes.store.query("INSERT INTO notes VALUES ('anna', ?, ?)", key, text)
    assert notes.get(SEEN, "sos") == []
    notes.set(SEEN, [5], "sos")
    assert (notes.stored(), len(told)) == ([(key, text)], 1)


def test_a_host_hears_of_each_commit_and_finds_it_in_one_file(tmp_path):
    path, copies = tmp_path / "own" / "games.db", []
    notes = Notes(Store(path, alone=True, on_commit=lambda: copies.append(path.read_bytes())))
    notes.merge(SEEN, [1], "sos")
    assert notes.get(SEEN, "sos") == [1]
    assert (len(copies), list(path.parent.iterdir())) == (1, [path])
    (tmp_path / "copy.db").write_bytes(copies[0])
    assert Notes(Store(tmp_path / "copy.db")).get(SEEN, "sos") == [1]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_store_made_before_a_fork_serves_both_processes():
    notes = Notes(default_store())
    if not (child := os.fork()):
        try:
            notes.set(SEEN, [1], "sos")
        finally:
            os._exit(0)
    os.waitpid(child, 0)
    assert notes.get(SEEN, "sos") == [1]
