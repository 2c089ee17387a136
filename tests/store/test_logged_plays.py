import pytest

import spacegames as sg
from spacegames.store import logged_plays as store
from spacegames.store.database import default_store

PLAY = {"date": "2026-03-14", "difficulty": "hard", "score": 91, "botbot_score": 84, "won": True}


def test_twins_in_one_file_both_count_and_a_second_import_adds_nothing():
    assert store.add_logged_plays(default_store(), "anna", [PLAY, PLAY]) == 2
    assert (
        store.add_logged_plays(default_store(), "anna", [PLAY, {**PLAY, "notes": "added later"}])
        == 0
    )
    assert (
        store.add_logged_plays(default_store(), "anna", [{**PLAY, "score": 92}, PLAY, PLAY, PLAY])
        == 2
    )
    assert store.add_logged_plays(default_store(), "anna", []) == 0
    assert [play["score"] for play in store.logged_plays(default_store(), "anna")] == [
        91,
        91,
        92,
        91,
    ]


def test_each_visitor_has_plays_of_their_own():
    for owner in ("anna", "ben"):
        assert store.add_logged_plays(default_store(), owner, [PLAY]) == 1
    store.forget_logged_plays(default_store(), "anna")
    assert (
        store.logged_plays(default_store(), "anna"),
        store.logged_plays(default_store(), "ben"),
    ) == ([], [PLAY])


def test_an_import_past_the_limit_adds_nothing(monkeypatch):
    monkeypatch.setattr(store, "MAX_LOGGED_PLAYS", 2)
    store.add_logged_plays(default_store(), "anna", [PLAY])
    with pytest.raises(sg.SpacegamesError, match="At most 2"):
        store.add_logged_plays(default_store(), "anna", [PLAY] * 3)
    assert store.logged_plays(default_store(), "anna") == [PLAY]
