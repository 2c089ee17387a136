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


OTHER = {**PLAY, "date": "2026-02-01", "score": 60, "botbot_score": 70, "won": False}
BARE = {**PLAY, "date": None, "botbot_score": None, "won": None}


@pytest.mark.parametrize(
    ("old", "new", "is_correction"),
    [
        ([PLAY], [{**PLAY, "score": 19, "won": False}], True),
        ([PLAY], [{**PLAY, "date": "2025-03-14"}], True),
        ([PLAY], [{**PLAY, "difficulty": "normal"}], True),
        ([PLAY], [{**PLAY, "won": False}], True),
        ([PLAY], [{**PLAY, "score": 84, "botbot_score": 91}], True),
        ([OTHER, BARE], [OTHER, {**BARE, "score": 19}], True),
        ([BARE], [{**BARE, "score": 19}], False),
        ([PLAY], [OTHER], False),
        ([PLAY], [PLAY, {**PLAY, "score": 92}], False),
        ([PLAY], [{**PLAY, "score": 92, "player": "Ben"}], False),
    ],
)
def test_a_corrected_play_is_told_from_a_new_one(old, new, is_correction):
    store.add_logged_plays(default_store(), "anna", old)
    assert len(store.likely_corrections(default_store(), "anna", new)) == is_correction
    assert store.add_logged_plays(default_store(), "anna", new, replace=True) == (not is_correction)
    assert (store.logged_plays(default_store(), "anna") == new) or not is_correction


def test_neither_the_old_file_nor_a_mended_one_doubles_a_corrected_play():
    store.add_logged_plays(default_store(), "anna", [PLAY])
    [name] = store.plays_by_id(default_store(), "anna")
    store.remove_play(default_store(), "ben", name)
    store.correct_play(default_store(), "anna", name, {"score": 92})
    for play in (PLAY, {**PLAY, "score": 92}):
        assert store.add_logged_plays(default_store(), "anna", [play]) == 0
    assert store.logged_plays(default_store(), "anna") == [{**PLAY, "score": 92}]
