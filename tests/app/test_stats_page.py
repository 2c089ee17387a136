import json
import re
from datetime import datetime
from urllib.parse import parse_qs, urlsplit

import pytest

import spacegames as sg
from spacegames.core.record import MAX_RECORD_BYTES
from spacegames.core.registry import game_names
from spacegames.store.database import default_store
from spacegames.store.plays import add_play, finished_plays
from spacegames.store.tables import Table
from tests.app import driving
from tests.finished_games import finished, keep


@pytest.fixture
def stats(open_page, monkeypatch):
    def visit(**query):
        page = open_page("stats", **query)
        page.sent = []
        monkeypatch.setattr(page.bridge, "send", lambda *message: page.sent.append(message))
        return page

    return visit


def text_of(widget):
    return getattr(widget, "html", "") + "".join(map(text_of, getattr(widget, "children", ())))


def press(panel, action, value="", **values):
    driving.send(panel, {"action": action, "value": value, "values": values})


def upload(page, data):
    driving.send(page._head, {"action": "upload", "filename": "<i>.json"}, [data])
    return page._head.html


def listed(page):
    return [int(play) for play in re.findall(r'data-play="(\d+)"', text_of(page))]


def record_of(match):
    return match.record().to_json().encode()


@pytest.mark.filterwarnings("ignore:Part of the database")
@pytest.mark.parametrize("column", ["result", "record"])
def test_a_damaged_game_is_left_out_and_the_file_is_named(stats, column):
    for seed in (1, 2):
        add_play(default_store(), finished("sos", seed=seed))
    assert "damaged" not in text_of(stats())
    default_store().query(f"UPDATE plays SET {column} = 'x' WHERE id = 1")
    page = stats()
    assert listed(page) == [2]
    assert f"{default_store().path} is damaged" in text_of(page)


def test_an_empty_history_points_to_the_games(stats):
    text = text_of(stats())
    assert "No finished games yet" in text
    assert 'href="space_puzzle.ipynb"' in text


def test_all_games_are_charted_labelled_and_names_stay_text(stats, clock):
    for name in game_names():
        names = ["<script>$^$", "=1+1 小明"][: sg.load(name).seats]
        keep(finished(name, names))
    page = stats()
    clock.run(1)
    text = text_of(page)
    assert re.findall(r'class="sg-plot" alt="([^"]*)"', text) == [
        *("Wins by player", "Wins over time", "Games over time", "Wins by scenario"),
        *("Wins by difficulty", "Wins by difficulty"),
    ]
    for part in ("Head to head", "our stand-ins", "practice edition"):
        assert part in text
    assert "&lt;script&gt;$^$" in text
    assert "<script" not in text
    assert "Challenges: 0 of 72" not in text
    assert "sg-simulation" not in text
    assert "Challenges: 0 of 72" in text_of(stats(game="botbot"))
    press(page._head, "export")
    clock.run(1)
    assert "'=1+1 小明" in page.sent[-1][1][0].decode()
    assert clock.told == []


def test_filters_and_pages_live_in_the_address(stats, clock):
    me = stats().visitor.id
    for day in range(1, 9):
        match = finished("sos", ["Anna" if day % 2 else "Ben", f"P{day}"])
        keep(match, me if day > 6 else "someone", datetime(2026, 3, day, 12))
    page = stats()
    overview = page.overview
    assert listed(page) == [8, 7]
    press(overview.chips, "whose", "all")
    assert listed(page) == listed(stats(visitor="newcomer")) == [8, 7, 6, 5, 4, 3]
    press(overview.games, "turn", "2")
    assert listed(page) == listed(stats(**page.query)) == [2, 1]
    press(overview.filters, "filter", player="Anna", since="2026-03-03", until="2026-03-05")
    assert listed(page) == listed(stats(**page.query)) == [5, 3]
    press(page._head, "export")
    clock.run(1)
    assert page.sent[-1][1][0].count(b"\r\n") == 3
    press(overview.filters, "filter", since="0001-01-01", until="9999-12-31")
    press(overview.chips, "whose", "mine")
    assert listed(page) == [8, 7]
    press(overview.chips, "game", "botbot")
    assert "No finished game fits" in text_of(page)
    press(overview.figures, "clear")
    assert (page.query, len(listed(page))) == ({}, 2)
    assert listed(stats(game="chess", since="soon", list="99", whose="all")) == [2, 1]


def test_only_ones_own_games_can_be_deleted(stats, clock):
    keep(finished("sos"), stats().visitor.id)
    stranger = stats(visitor="ben")
    assert 'data-action="delete"' not in text_of(stranger)
    press(stranger.overview.games, "delete", "1")
    assert clock.told == ["Only whoever started a game can delete it."]
    page = stats()
    press(page.overview.games, "delete", "1")
    assert "No finished games yet" in text_of(page)
    assert "has been deleted" in text_of(stats(play="1"))


@pytest.mark.parametrize("name", game_names())
def test_a_downloaded_game_joins_the_history_once(stats, name):
    page = stats()
    assert "&lt;i&gt;.json has joined" in upload(page, record_of(finished(name)))
    press(page.overview.games, "watch", "1")
    press(page.viewer._choices, "save")
    resaved = json.dumps(json.loads(page.sent[-1][1][0]), sort_keys=True).encode("utf-16")
    assert "already" in upload(stats(visitor="ben"), resaved)
    assert len(finished_plays(default_store())) == 1


def test_an_unfinished_record_can_be_resumed(stats):
    match = finished("sos")
    match.rewind(30)
    token = re.search(r"sos.ipynb\?table=([\w-]+)", upload(stats(), record_of(match)))[1]
    assert Table(default_store(), token).match.history == match.history
    assert finished_plays(default_store()) == []


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data[:-200], r"cut off or damaged at line \d+, column \d+"),
        (lambda data: data.replace(b"Anna", b"Eve"), "checksum does not fit"),
        (lambda data: data.replace(b'"step ', b'"leap ', 1), r"Action \d+ of the record, “leap"),
        (lambda data: data.ljust(MAX_RECORD_BYTES + 1), "larger than the limit"),
        (lambda data: b"", "not a spacegames record"),
    ],
)
def test_a_bad_record_is_refused_with_place_and_reason(stats, spoil, reason):
    assert re.search(reason, upload(stats(), spoil(record_of(finished("sos", ["Anna", "Ben"])))))
    assert finished_plays(default_store()) == []


def test_looking_back_shows_a_table_only_once_its_game_is_over(stats):
    match = finished("space-puzzle")
    assert (
        stats(table=Table.create(default_store(), match).token).viewer.match.history
        == match.history
    )
    match.rewind(len(match.history) - 1)
    page = stats(table=Table.create(default_store(), match).token)
    assert "once it is over" in text_of(page)
    assert not hasattr(page, "viewer")
    assert "leads to no game" in text_of(stats(table="nonsense"))


def test_a_replay_keeps_its_place_and_plays_on_at_a_new_table(stats, clock):
    match = keep(finished("space-puzzle", ["Anna", "Ben"]))
    page = stats(play="1")
    page.viewer.watch_as(None)
    page.viewer.go_to(30)
    clock.run(1)
    again = stats(visitor="ben", **page.query)
    assert (again.viewer.move, again.viewer.tape.seat) == (30, None)
    press(again.viewer._choices, "play_on")
    table = Table(default_store(), parse_qs(urlsplit(again.bridge.address).query)["table"][0])
    assert (table.match.history, table.match.names) == (match.history[:30], ("Anna", "Ben"))
    assert table.owner == again.visitor.id
    assert len(finished_plays(default_store())) == 1
