import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacegames as sg
from spacegames.core.record import MAX_RECORD_BYTES, VERSION
from spacegames.core.registry import game_names

SAMPLES = Path(__file__).parent.parent / "records"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    match = sg.Match(sg.load("sos"), ["greedy", "greedy"], seed=3, names=["Jörg", "<b>"])
    match.run()
    path = tmp_path_factory.mktemp("record") / "game.json"
    match.save(path)
    return path.read_text(encoding="utf-8")


def edited(saved, **changes):
    return json.dumps({**json.loads(saved), **changes}).encode()


@pytest.mark.parametrize("version", range(1, VERSION + 1))
@pytest.mark.parametrize("name", game_names())
def test_a_record_of_every_released_version_opens_whole(version, name):
    path = SAMPLES / f"v{version}" / f"{name}.json"
    match = sg.Match.load(path)
    assert match.history == json.loads(path.read_text(encoding="utf-8"))["actions"]
    assert match.state.is_over


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_record_saved_by_a_windows_editor_reads_the_same(saved, encoding):
    match = sg.Match.load(saved.replace("\n", "\r\n").encode(encoding))
    assert match.names == ("Jörg", "<b>")
    assert match.history == json.loads(saved)["actions"]


def test_a_cut_off_record_names_the_place(saved):
    with pytest.raises(sg.SpacegamesError, match=r"cut off or damaged at line \d+"):
        sg.Match.load(saved[:-200].encode())


def test_an_impossible_action_is_named_with_its_number_and_rule(saved):
    actions = json.loads(saved)["actions"]
    actions[1] = actions[0].replace(" A ", " B ")
    with pytest.raises(sg.SpacegamesError, match=r"Action 2 .*place B.*SOS-06"):
        sg.Match.load(edited(saved, actions=actions))


def test_a_legal_but_altered_record_is_noticed_unless_its_checksum_is_removed(saved):
    shorter = json.loads(saved)["actions"][:20]
    with pytest.raises(sg.SpacegamesError, match="checksum"):
        sg.Match.load(edited(saved, actions=shorter))
    assert sg.Match.load(edited(saved, actions=shorter, checksum=None)).history == shorter


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": VERSION + 1}, "Update spacegames"),
        ({"format": "other"}, "not a spacegames record"),
        ({"actions": [1]}, r"actions\[1\].*text"),
        ({"game": "os"}, "not on offer"),
        ({"options": {"colour": 1}}, "colour"),
    ],
)
def test_a_wrong_field_is_named(saved, changes, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        sg.Match.load(edited(saved, **changes))


def test_a_record_cannot_make_us_open_a_file(saved, tmp_path):
    die = tmp_path / "die.toml"
    die.write_text('faces = ["steps2", "steps2", "steps2", "hole1", "hole1", "hole1"]')
    sg.load("sos", die=str(die))
    record = edited(saved, options={"die": str(die)}, content={}, actions=[], checksum=None)
    with pytest.raises(sg.SpacegamesError, match="not on offer"):
        sg.Match.load(record)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b" " * (MAX_RECORD_BYTES + 1), "larger than"), (b"[" * 100_000, "nested")],
    ids=["size", "nesting"],
)
def test_limits_are_stated(data, cause):
    with pytest.raises(sg.SpacegamesError, match=cause):
        sg.Match.load(data)


def test_a_failed_save_leaves_the_old_file(saved, tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    path.write_text("old")

    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(sg.SpacegamesError, match="No space left"):
        sg.Match.load(saved.encode()).save(path)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("game.json", "old")]


def test_a_users_own_bot_is_not_stored_and_a_person_takes_its_seat(tmp_path):
    game = sg.load("sos")
    sg.Match(game, [sg.bot(game, "random"), "greedy"]).save(tmp_path / "game.json")
    match = sg.Match.load(tmp_path / "game.json")
    match.run()
    assert match.state.to_move == 0


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
    ),
    max_leaves=5,
)


@pytest.mark.parametrize("name", game_names())
@given(data=st.data(), value=JSON_VALUES)
def test_any_value_in_any_place_is_read_or_refused_clearly(name, data, value):
    record = json.loads((SAMPLES / "v1" / f"{name}.json").read_text(encoding="utf-8"))
    record.update(checksum=None, actions=record["actions"][:40])
    holder, key = record, data.draw(st.sampled_from([*sorted(record), "options", "content"]))
    while isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 4)):
        holder = holder[key]
        key = data.draw(
            st.sampled_from(sorted(holder) if isinstance(holder, dict) else range(len(holder)))
        )
    holder[key] = value
    try:
        outcome = sg.Match.load(json.dumps(record).encode()).game.name
    except sg.SpacegamesError as refusal:
        outcome = str(refusal)
    assert 0 < len(outcome) < 2000
