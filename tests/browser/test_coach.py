from playwright.sync_api import expect

import spacegames as sg
from spacegames.store.database import default_store
from spacegames.store.tables import Table


def test_after_a_game_the_coach_shows_a_better_move_on_the_board(app, visit, monkeypatch):
    monkeypatch.setenv("SPACEGAMES_HOME", str(app.home))
    match = sg.Match(sg.load("sos"), ["random", "strong"], seed=1)
    match.run()
    tab = visit("sos", phone=True, table=Table.create(default_store(), match).token)
    tab.page.get_by_role("link", name="Look back").tap()
    tab.sheet("coach")
    expect(tab.page.get_by_alt_text("Outlook")).to_be_visible()
    start = tab.wait_for_paint().description()
    advice = tab.page.locator(".sg-turning-point", has_text="A better move").first
    advice.get_by_role("button").tap()
    expect(tab.board.locator("[data-description]")).not_to_have_text(start)
    expect(tab.board).to_be_in_viewport()
    assert not tab.overflows()
