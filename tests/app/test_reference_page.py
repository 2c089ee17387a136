import itertools
import re
from pathlib import Path

import pytest
from markupsafe import escape

import spacegames as sg
from spacegames.app.pages import rule_view
from spacegames.app.pages.learn import reference
from spacegames.app.pages.learn.exercise_view import ExerciseView
from spacegames.app.panel import Event, Panel
from spacegames.core.registry import game_names
from tests.playouts import random_playout


def panels(page):
    return [child for child in page.walk() if isinstance(child, Panel)]


def text_of(page):
    return "".join(panel.html for panel in panels(page))


def act(page, action, value="", **values):
    handlers = next(panel.handlers for panel in panels(page) if action in panel.handlers)
    handlers[action](Event(value, values))


def listed(page):
    return re.findall(r'data-rule="(.+?)">', text_of(page).split('role="status"')[1])


def ids_in_the_code(name):
    folder = Path(sg.__file__).parent / "games" / name.replace("-", "_")
    code = "".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.py"))
    return set(re.findall(r'"([A-Z]{3}-\d\d)"', code))


def refusals_in_play(game):
    """Actions of one moment of a game, tried at other moments."""
    steps = list(itertools.islice(random_playout(game, 0), 150))
    for (state, _action, _after), (_state, action, _next) in itertools.product(steps[::5], steps):
        try:
            state.apply(action)
        except sg.IllegalAction as refusal:
            yield refusal.rule


@pytest.mark.parametrize("name", game_names())
def test_every_refusal_leads_to_its_rule(name, open_page, monkeypatch):
    monkeypatch.setattr(reference, "PAGE_SIZE", 1)
    game, page = sg.load(name), open_page("learn", rules=name)
    refused = set(refusals_in_play(game))
    assert len(refused) >= 2
    for rule_id in sorted(refused | ids_in_the_code(name)):
        dialog = rule_view.one_rule(game, rule_id, with_link=True)
        assert f'href="learn.ipynb?rules={name}&amp;rule={rule_id}"' in dialog
        page.go(rules=name, rule=rule_id)
        first = re.search(r"<article.*?</article>", text_of(page))[0]
        assert f'data-rule="{rule_id}" aria-current' in first
        assert escape(game.rules[rule_id].text) in first


def test_the_dialog_shows_the_real_refusal():
    dialog = rule_view.one_rule(sg.load("sos"), "SOS-13", with_link=False)
    assert "<svg" in dialog
    assert "Astra cannot step into the black hole." in dialog


def test_pages_hold_every_rule_once_and_stay_light(open_page):
    page, seen = open_page("learn", rules="space-puzzle"), []
    for number in range(1, 6):
        act(page, "turn", str(number))
        seen += listed(page)
        assert len(text_of(page)) < 450_000
    assert sorted(seen) == sorted(sg.load("space-puzzle").rules)


def test_search_and_source_are_kept_in_the_address(open_page):
    page = open_page("learn", rules="sos", rule="SOS-12")
    act(page, "search", search="comet", source="ruling")
    assert listed(page) == ["SOS-18"]
    assert page.query == {"rules": "sos", "search": "comet", "source": "ruling"}
    act(page, "search", search="barrel", source="")
    assert "Look in Botbot companion" in text_of(page)


def test_a_mangled_address_still_opens_the_reference(open_page):
    page = open_page("learn", rules="chess", rule="<i>", source="x")
    act(page, "turn", "-3")
    assert listed(page)[0] == "SOS-01"
    page.go(rules="chess", rule="<i>", page="99")
    assert listed(page)[-1] == "GEN-04"
    assert "no rule “&lt;I&gt;”" in text_of(page)


def test_the_overview_leads_to_all_four(open_page):
    text = text_of(open_page("learn"))
    for query in ("rules=sos", "aid=sos", "practice=sos", "practice=botbot"):
        assert f'data-value="{query}' in text


def test_a_streak_is_kept_and_ends_with_a_slip_or_a_hint(open_page):
    page = open_page("learn", practice="botbot")
    view = next(child for child in page.children if isinstance(child, ExerciseView))

    def answer(is_right):
        number = [bool(view.task.check(choice)) for choice in view.task.labels].index(is_right)
        view.bar.handlers["choose"](Event(str(number)))

    for _round in range(2):
        answer(True)
        view.restart()
        answer(True)
        view.tools.handlers["next"](Event())
    assert "Solved: 2 · in a row: 2 · best: 2" in text_of(page)
    answer(False)
    answer(True)
    assert "Solved: 3 · in a row: 0 · best: 2" in text_of(page)
    view.tools.handlers["next"](Event())
    view.tools.handlers["hint"](Event())
    answer(True)
    assert "Solved: 4 · in a row: 0" in text_of(open_page("learn", practice="botbot"))
    assert "Solved: 0" in text_of(open_page("learn", visitor="ben", practice="botbot"))


def test_both_work_in_a_notebook(clock):
    rules, drills = sg.look_up("botbot"), sg.practise("botbot", "income", seed=1)
    act(rules, "search", search="shuffled")
    assert "BOT-13" in listed(rules)
    act(drills, "kind", kind="score")
    assert "How many points" in drills.practice.view.task.text
    rules.close()
    drills.close()
