import json
import random
from datetime import UTC, datetime
from pathlib import Path

import pytest

import spacegames as sg
from spacegames.app.all_notes import declared_notes
from spacegames.app.pages.learn.progress import SOLVED
from spacegames.core.record import checksum_of
from spacegames.games.botbot.panels.checklist import TICKED_BY_HAND
from spacegames.games.botbot.panels.memory import ORDERS
from spacegames.store.backup import make_backup, take_in
from spacegames.store.backup_file import MAX_BACKUP_BYTES, BackupError, read_backup
from spacegames.store.database import Store, default_store
from spacegames.store.lobby import open_games
from spacegames.store.logged_plays import logged_plays
from spacegames.store.notes import Notes
from spacegames.store.plays import finished_plays
from spacegames.store.tables import WHAT_IF, Table
from tests.finished_games import finished
from tests.store.playing import link_to

SAMPLE = Path(__file__).with_name("samples") / "backup-v1.json"


@pytest.fixture
def phone(tmp_path):
    return Store(tmp_path / "phone.db")


def carry(source, target, owner="anna"):
    backup = read_backup(make_backup(source, owner).to_json())
    return take_in(target, owner, backup, declared_notes())


def begun(store, actions):
    whole = finished("sos", seed=3)
    match = sg.Match(whole.game, seed=3)
    for action in whole.history[:actions]:
        match.push(action)
    return Table.create(store, match, "anna")


def edited(change):
    fields = json.loads(SAMPLE.read_bytes())
    head = {key: fields.pop(key) for key in ("format", "version", "checksum")}
    change(fields)
    return json.dumps({**head, **fields, "checksum": checksum_of(fields)}).encode()


def test_the_first_version_opens_whole_and_twice_adds_nothing(phone):
    backup = read_backup(SAMPLE.read_bytes())
    assert take_in(phone, "anna", backup, declared_notes()) == (2, 1, 3, [])
    [play] = finished_plays(phone, "botbot", "anna")
    assert (play.names, play.result["undos"]) == (["Jürgen"], 2)
    assert play.finished_at == datetime(2026, 3, 4, 18, 30, tzinfo=UTC)
    assert [game.game for game in open_games(phone, "anna")] == ["sos"]
    assert logged_plays(phone, "anna")[0]["score"] == 71
    assert Notes(phone, "anna").get(SOLVED, "sos") == ["first"]
    assert take_in(phone, "anna", backup, declared_notes()) == (0, 0, 0, [])
    assert carry(phone, default_store()) == (2, 1, 3, [])
    assert carry(default_store(), phone) == (0, 0, 0, [])
    assert make_backup(default_store(), "anna") == make_backup(phone, "anna")
    assert make_backup(phone, "ben").games == []


@pytest.mark.parametrize("actions", [50, None])
def test_a_game_that_went_on_elsewhere_goes_on_under_its_old_address(phone, actions):
    here, there = begun(default_store(), 40), begun(phone, actions)
    assert carry(default_store(), phone).games == 0
    assert carry(phone, default_store()).games == 1
    assert Table(default_store(), here.token, "anna").match.history == there.match.history
    assert len(open_games(default_store(), "anna")) + len(finished_plays(default_store())) == 1


def test_a_game_that_was_played_on_differently_becomes_two(phone):
    match = sg.Match(sg.load("sos"), seed=1)
    while len(options := match.state.legal_actions()) < 2 or not match.is_human(
        match.state.to_move
    ):
        match.push(options[0])
    for store, action in zip((phone, default_store()), options, strict=False):
        match.push(action)
        Table.create(store, match, "anna")
        match.rewind(len(match.moves) - 1)
    assert [carry(phone, default_store()).games for _again in range(2)] == [1, 0]
    assert len(open_games(default_store(), "anna")) == 2


def test_a_game_across_devices_keeps_its_secrets(phone):
    table = begun(phone, 40)
    Table(phone, link_to(table, 1), "ben")
    assert make_backup(phone, "anna").games == make_backup(phone, "ben").games == []


def test_a_what_if_stays_one(phone):
    Table.create(phone, finished("sos"), "anna", kind=WHAT_IF)
    carry(phone, default_store())
    assert [play.what_if for play in finished_plays(default_store())] == [True]


def test_notes_are_joined(phone):
    here, there = Notes(default_store(), "anna"), Notes(phone, "anna")
    here.set(TICKED_BY_HAND, ["a"])
    there.set(TICKED_BY_HAND, ["b"])
    here.set(ORDERS, [(1, [[4, 2]], [[4, 3]]), (2, [], [])])
    there.set(ORDERS, [(2, [[5, 2]], [[5, 3]]), (1, [], []), (3, [], [])])
    assert [carry(phone, default_store()).notes for _again in range(2)] == [2, 0]
    assert here.get(TICKED_BY_HAND) == ["a", "b"]
    assert here.get(ORDERS) == [(1, [[4, 2]], [[4, 3]]), (2, [[5, 2]], [[5, 3]]), (3, [], [])]


def test_notes_of_an_unknown_kind_travel_on(phone):
    backup = read_backup(SAMPLE.read_bytes())
    assert [take_in(phone, "anna", backup, []).notes for _again in range(2)] == [3, 0]
    assert make_backup(phone, "anna").notes == backup.notes


def test_a_game_that_does_not_replay_is_left_out_with_its_reason(phone):
    backup = read_backup(edited(lambda fields: fields["games"][1]["record"].update(game="go")))
    taken = take_in(phone, "anna", backup, [])
    [reason] = taken.left_out
    assert "“go”" in reason
    assert taken.games == 1


def test_others_can_write_between_its_games(phone):
    other, kept = Store(phone.path), []
    phone.on_commit = lambda: kept.append(begun(other, 20))
    take_in(phone, "ben", read_backup(SAMPLE.read_bytes()), [])
    assert len(kept) >= 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"", "not a spacegames backup"),
        (lambda: finished("sos").record().to_json().encode(), "not a spacegames backup"),
        (lambda: SAMPLE.read_bytes()[:-40], "cut off"),
        (lambda: SAMPLE.read_bytes().replace(b'"undos":2', b'"undos":0'), "was changed"),
        (lambda: SAMPLE.read_bytes().replace(b'"version":1', b'"version":2', 1), "newer"),
        (lambda: edited(lambda f: f["notes"].update({"botbot/orders/9": 0})), "newer"),
        (lambda: edited(lambda f: f["notes"].update({"botbot/orders/1": 0})), "was changed"),
        (lambda: edited(lambda f: f["logged_plays"].append({})), "was changed"),
        (lambda: edited(lambda f: f["contents"].clear()), "was changed"),
        (lambda: edited(lambda f: f.update(games=f["games"][1:] * 2001)), "2000"),
        (lambda: b"[" * 100_000, "nested"),
        (lambda: b" " * (MAX_BACKUP_BYTES + 1), "larger"),
    ],
)
def test_a_bad_file_is_refused_whole_with_its_cause(phone, data, cause):
    with pytest.raises(BackupError, match=cause):
        take_in(phone, "anna", read_backup(data()), declared_notes())
    assert make_backup(phone, "anna") == make_backup(phone, "nobody")


def test_a_file_reads_the_same_however_it_was_saved_again():
    text = json.dumps(json.loads(SAMPLE.read_bytes()), indent=2, ensure_ascii=False)
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        again = text.replace("\n", "\r\n").encode(encoding)
        assert read_backup(again) == read_backup(SAMPLE.read_bytes())


def test_a_garbled_file_is_never_misread():
    sound, chance = SAMPLE.read_bytes(), random.Random(1)
    for _attempt in range(100):
        data = bytearray(sound)
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            backup = read_backup(bytes(data))
        except BackupError:
            continue
        assert backup == read_backup(sound)
