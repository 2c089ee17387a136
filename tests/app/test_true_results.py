import base64
import csv
import io
import json
import re
from datetime import UTC, datetime

import pytest

import spacegames as sg
from spacegames import analysis
from spacegames.analysis import style
from spacegames.analysis.history import rows
from spacegames.app.pages.replay.tape import Tape
from spacegames.app.pages.results import details
from spacegames.core.registry import game_names
from spacegames.drawing import palette
from spacegames.games.botbot.panels.checklist import ticks
from spacegames.games.botbot.panels.own_plays import own_plays
from spacegames.store import plays
from spacegames.store.database import default_store
from spacegames.store.notes import Notes
from spacegames.store.play_search import Selection, sitters_of
from spacegames.store.tables import WHAT_IF, Table
from tests.app.test_stats_page import listed, press, record_of, stats, text_of, upload  # noqa: F401
from tests.finished_games import finished, keep

# ruff: noqa: F811

LATE = datetime(2025, 3, 1, 23, 30, tzinfo=UTC)


def what_if(match):
    branch = Tape(match, 0).branch(len(match.history) - 1)
    assert Table.create(default_store(), branch).kind == WHAT_IF
    branch.push(match.history[-1])
    return branch


def figures(page):
    return re.findall("<b>(.*?)</b>", page.overview.figures.html)


def test_a_what_if_is_listed_and_marked_but_counts_nowhere(stats, clock):
    real = keep(finished("sos", ["Anna", "Ben"]), stats().visitor.id)
    before = figures(stats())
    branch = what_if(real)
    branch.rename(0, "Cleo")
    # By way of a file, which must not make a real game of it.
    page = stats()
    upload(page, record_of(branch))
    clock.run(1)
    assert listed(page) == [2, 1]
    assert text_of(page).count("What if?") == 1
    assert figures(page) == before
    assert "Cleo" not in page.overview.details.charts.html
    history = analysis.game_history()
    assert list(history["what_if"]) == [False, True]
    assert set(analysis.player_results(history)["play"]) == {1}
    assert list(analysis.head_to_head(history)["games"]) == [1, 1]
    bars = analysis.plot_games_over_time(history, style.card_axes()).patches
    assert sum(bar.get_height() for bar in bars) == 1


def test_a_what_if_meets_no_challenge_and_gives_no_advice():
    store = default_store()
    keep(what_if(keep(finished("botbot"), "anna")), "ben")
    with store.writing() as database:
        database.execute("UPDATE plays SET result = json_set(result, '$.challenges', 'win')")
    assert [len(ticks(Notes(store, owner))) for owner in ("anna", "ben")] == [1, 0]
    assert [len(own_plays(store, owner)) for owner in ("anna", "ben")] == [1, 0]


@pytest.mark.parametrize(
    ("evenings", "expected"),
    [
        # Each is a host, and the devices of an Anna and of a second one. None: as in old rows.
        ([("home", None), ("home", "home"), ("home", "home")], ["Anna"] * 3),
        ([("home", "home"), ("next door", "next door")], ["Anna", "Anna (2)"]),
        ([("home", "home"), ("next door", "home")], ["Anna", "Anna"]),
        ([("home", "home"), ("home", "phone")], ["Anna", "Anna"]),
        ([("school", "phone"), ("school", "tablet")], ["Anna", "Anna (2)"]),
        ([("home", "home", "phone"), ("home", "phone")], ["Anna", "Anna (2)"]),
    ],
)
def test_namesakes_are_told_apart_and_one_anna_stays_one(stats, evenings, expected):
    for seed, (host, *devices) in enumerate(evenings):
        names = ["Anna", "Anna" if len(devices) > 1 else "Ben"]
        seats = zip([*devices, host], names, strict=False)
        ids = [plays.player_id(*seat, 0) for seat in seats] if devices[0] else []
        plays.add_play(default_store(), finished("sos", names, seed), host, players=ids)
    assert list(analysis.game_history()["player_0"]) == expected
    assert len(listed(stats(player="Anna"))) == expected.count("Anna")


def test_two_annas_on_one_device_meet_head_to_head(stats):
    for seed in (1, 2):
        keep(finished("sos", ["Anna", "anna"], seed))
    duels = analysis.head_to_head(analysis.game_history())
    assert (set(duels["player"]), list(duels["games"])) == ({"Anna", "Anna (2)"}, [2, 2])
    assert figures(stats())[:2] == ["2", "2"]


def test_the_counted_seats_follow_every_change_to_the_games():
    store = default_store()
    keep(finished("sos", ["Jörg 小", "", "jörg 小"], 3, ["human", "greedy", "human"], players=3))
    keep(finished("botbot"))
    table = Table.create(store, finished("sos", ["Ana", "Ben"]))
    table.rename(0, "Anna")
    plays.delete_play(store, 2, "local")
    seats = [sitter for play in plays.finished_plays(store) for sitter in sitters_of(play)]
    assert [tally.sitter for tally in Selection().tallies(store)] == seats
    assert seats[3].name == "Anna"


def test_a_game_keeps_its_day_from_download_to_upload(stats):
    keep(finished("sos"), stats().visitor.id, LATE)
    page = stats(play="1")
    press(page.viewer._choices, "save")
    file = page.sent[-1][1][0]
    assert json.loads(file)["checksum"] == json.loads(record_of(finished("sos")))["checksum"]
    assert "already" in upload(stats(), record_of(finished("sos")))
    press(stats().overview.games, "delete", "1")
    assert "does not say" not in upload(stats(), file)
    assert plays.finished_plays(default_store())[0].finished_at == LATE
    match = sg.Match.load(file)
    match.rewind(10)
    assert match.record().finished_at is None


@pytest.mark.parametrize("time", [None, "0001-01-01T00:00:00+14:00", "2999-01-01T00:00:00Z"])
def test_a_file_without_a_believable_day_asks_for_one(stats, clock, time):
    page = stats(zone="Pacific/Kiritimati")
    file = json.dumps({**json.loads(record_of(finished("sos"))), "finished_at": time})
    assert "does not say when" in upload(page, file.encode())
    press(page._head, "date", day="2999-01-01")
    assert clock.told == ["Choose a day from the year 2000 up to today."]
    press(page._head, "date", day="2025-03-02")
    assert 'datetime="2025-03-02T12:00:00+14:00"' in text_of(page)


def test_days_and_the_german_spreadsheet_are_the_visitors(stats, clock):
    for name in game_names():
        keep(finished(name), at=LATE)
    keep(finished("sos", ["Anna", ""], 1, ["human", "greedy"]), at=LATE)
    assert not listed(stats(zone="America/New_York", since="2025-03-02"))
    assert listed(stats(zone="../nowhere"))
    page = stats(language="de", zone="Europe/Berlin", since="2025-03-02", until="2025-03-02")
    press(page._head, "export")
    clock.run(1)
    text = page.sent[-1][1][0].decode("utf-8-sig")
    table = list(csv.DictReader(io.StringIO(text), delimiter=";"))
    assert [row["Beendet am"] for row in table] == ["02.03.2025 00:30"] * (len(game_names()) + 1)
    assert not [heading for heading in table[0] if "_" in heading or heading.islower()]
    assert len(table[0]) == text.partition("\r\n")[0].count(";") + 1
    assert not re.search("True|False|human|greedy|very-hard|wake-up|space-puzzle", text)
    assert table[-1][f"Platz {table[-1]['Sieg für Platz']}: gewonnen"] == "ja"


def test_a_long_history_is_read_only_as_far_as_it_is_shown(stats, clock, monkeypatch):
    monkeypatch.setattr(details, "MOST_GAMES_UNASKED", 7)
    for number in range(8):
        keep(finished("sos", ["Anna", f"P{number}"]))
    built, build = [], rows._row
    monkeypatch.setattr(rows, "_row", lambda *parts: built.append(parts) or build(*parts))
    page = stats()
    clock.run(1)
    assert (len(built), figures(page)[:2]) == (6, ["8", "9"])
    press(page.overview.details.charts, "draw")
    clock.run(1)
    assert "Head to head" in text_of(page)


def test_a_chart_is_dark_in_the_app_and_the_same_figure_stays_light():
    log = b"date,level,score,botbot\n2026-01-03,normal,64,71\n2026-01-17,hard,98,90"
    ax = analysis.plot_progress(sg.read_plays(log), style.card_axes())
    dark = base64.b64decode(re.search('base64,([^"]+)', style.to_html(ax, ""))[1]).decode()
    assert palette.INK in dark
    assert not [colour for colour in (style.CARD, style.FAINT, style.GRID) if colour in dark]
    assert style.CARD in style.to_svg(ax)
    assert palette.INK not in style.to_svg(ax)
