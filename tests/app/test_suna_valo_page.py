import json

import spacegames as sg
from spacegames.app.guide import GUIDED_NOTE
from spacegames.drawing.scene import Intent
from spacegames.games.botbot.panels.own_levels import save_level
from spacegames.store.database import default_store
from spacegames.store.tables import Table
from tests.app.driving import send
from tests.games.suna_valo.taps import won_match


def test_a_win_ticks_its_challenges_and_an_undo_unticks_them(open_page, clock):
    game = sg.load("suna-valo", character=2)
    won = won_match(game)
    match = sg.Match(game, seed=won.seed)
    for action in won.history[:-1]:
        match.play(action)
    page = open_page("suna-valo")
    page.start(match)
    assert "Challenges: 0 of" in page.checklist.html
    page.board.take(Intent((won.history[-1],)))
    clock.run()
    assert f"Challenges: {len(won.state.challenges)} of" in page.checklist.html
    page.board.undo()
    assert "Challenges: 0 of" in page.checklist.html
    assert not Table(default_store(), page.query["table"]).match.state.is_over


def test_the_page_opens_on_the_first_decision(open_page):
    page = open_page("suna-valo")
    assert page.board.is_active
    assert "practice edition" in page.title()


def test_the_guide_is_skipped_once_and_for_all(open_page):
    page = open_page("suna-valo")
    assert page.board.guided
    page.board.take(Intent(command="skip-guide"))
    assert not page.board.guided
    page.start_chosen_game()
    assert not page.board.guided
    assert page.notes.get(GUIDED_NOTE) == ["suna-valo"]


def test_the_start_screen_offers_your_own_levels_and_remembers_the_choice(open_page):
    page = open_page("suna-valo")
    level = save_level(page.notes, {"name": "Sunday", "base": 12, "bonus": False})
    page.setup.render()
    assert "Sunday" in page.setup.html.partition("<details")[0]
    send(page.setup, {"action": "start", "values": {"option-difficulty": json.dumps(level.option)}})
    assert page.match.state.botbot.level == level
    assert page.first_match().state.botbot.level == level
