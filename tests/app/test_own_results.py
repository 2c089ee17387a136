import html
import re
from datetime import datetime

import pytest

from spacegames.games.botbot.panels.difficulty.own_results import OwnResults, own_plays
from spacegames.store.database import default_store
from spacegames.store.logged_plays import logged_plays
from tests.app import driving
from tests.finished_games import finished, keep


@pytest.fixture
def section(open_page):
    return next(s for s in open_page("difficulty").sections if isinstance(s, OwnResults))


def send(section, action, value="", data=None):
    driving.send(
        section, {"action": action, "value": value, "filename": "log.csv"}, [data] if data else []
    )
    return section.html


def button(section, label):
    return html.unescape(re.search(f'data-value="([^"]*)"[^>]*>{label}<', section.html)[1])


def press(section, label):
    return send(section, "answer", button(section, label))


def test_a_doubtful_log_is_settled_step_by_step_and_accounted_for(section):
    owner = section.page.visitor.id
    log = b"Level,<Kim>,Botbot,Winner\nhard,60,70,Kiste\nhard,lots,70,\nhard,80,70,Botbot\n"
    assert "&lt;Kim&gt;" in send(section, "upload", data=log + b"hard,90,70,Kim")
    assert "Row 3: “lots” is not a score" in press(section, "&lt;Kim&gt;")
    go_on = button(section, "Go on without this row")
    assert "“Kiste” does not say who won" in send(section, "answer", go_on)
    assert "“Kiste” does not say who won" in send(section, "answer", go_on)
    assert "Row 4: Who won does not fit" in press(section, "I did not win")
    assert logged_plays(default_store(), owner) == []
    page = press(section, "Go by the scores")
    assert [play["won"] for play in logged_plays(default_store(), owner)] == [False, True, True]
    for told in ("“&lt;Kim&gt;” for your score", "Left out: Row 3", "as a win: “Kim”"):
        assert told in page


def test_questions_about_a_log_are_answered_with_buttons(section):
    owner = section.page.visitor.id
    assert "Row 2: The date" in send(section, "upload", data=b"date,score\n03/04/2026,80")
    assert "Python" not in section.html
    assert "No level is named" in press(section, "Day first: 31/12")
    assert logged_plays(default_store(), owner) == []
    assert "Recommended level" in press(section, "Hard")
    assert [(p["date"], p["difficulty"]) for p in logged_plays(default_store(), owner)] == [
        ("2026-04-03", "hard")
    ]
    assert "Recommended level" not in send(section, "forget")


def test_a_log_of_several_people_is_judged_for_each(section):
    log = b"player,level,score\n<b>,hard,20\nBen,hard,200"
    assert "&lt;b&gt;" in send(section, "upload", data=log)
    assert "Recommended level: Normal" in send(section, "player", "<b>")
    assert "Recommended level: Very hard" in send(section, "player", "Ben")


def test_companion_games_count_once_and_practice_games_not_at_all(section):
    owner = section.page.visitor.id
    match = keep(finished("botbot"), owner, datetime(2026, 3, 14, 12))
    keep(finished("botbot", seed=1), "someone else")
    keep(finished("suna-valo"), owner)
    assert list(own_plays(default_store(), owner)["score"]) == [match.state.scores[0]]
    log = own_plays(default_store(), owner).to_csv(index=False).encode()
    assert "New: 1" in send(section, "upload", data=log)
    assert len(own_plays(default_store(), owner)) == 1


def test_the_export_can_be_imported_again_and_adds_nothing(section, monkeypatch):
    files = []
    monkeypatch.setattr(section.page.bridge, "download", lambda _name, data: files.append(data))
    send(section, "upload", data=b"date,level,won,notes\n14.3.26,hard,yes,=1+1\n,normal,no,")
    assert "None of these plays has your score" in send(section, "export")
    assert b"'=1+1" in files[0]
    assert "Plays in log.csv: 2. New: 0." in send(section, "upload", data=files[0])
