"""During play nothing scrolls, and all else opens as a sheet."""

import pytest
from playwright.sync_api import expect

import spacegames as sg
from spacegames.core.registry import shipped_names
from spacegames.drawing.presenter import presenter_of
from spacegames.store.database import default_store
from spacegames.store.tables import Table
from tests.browser.harness import SIZES
from tests.browser.test_taps import tap_quickly

HINT, UNDO, MENU = '[data-action="hint"]', '[data-action="undo"]', '.sg-bar [data-sheet="menu"]'


def check_sizes(tab, share, *selectors):
    """At each size these are in view, and the board covers `share` of the window or more."""
    for width, height in SIZES:
        tab.resize(width, height).settle()
        tab.assert_fits(MENU, *selectors)
        board = tab.board.bounding_box()
        assert board["width"] * board["height"] >= share * width * height, (width, tab.page.url)


@pytest.mark.parametrize(("language", "phone"), [("en", False), ("de", True)])
def test_every_game_a_lesson_and_the_replay_fit(app, visit, dealt, language, phone):
    tab = visit("index", language=language, phone=phone)
    for name in shipped_names():
        tab.follow(app.address(name.replace("-", "_"), table=dealt(name))).wait_for_paint()
        check_sizes(tab, 0.55, UNDO, *[HINT] * bool(presenter_of(sg.load(name)).hint_bot))

    tab.follow(app.address("learn", course="sos")).wait_for_paint().tap("hole")
    check_sizes(tab, 0.38, HINT, '[data-action="again"]', ".sg-lesson-task", ".sg-dock .sg-note")
    expect(tab.page.locator(".sg-dock")).not_to_contain_text("SOS-")

    # This question has the most choices.
    tab.follow(app.address("learn", practice="botbot", seed=1, kind="card"))
    for size in SIZES:
        choices = [f".sg-lesson-choices > :{end}-child" for end in ("first", "last")]
        tab.resize(*size).assert_fits(".sg-lesson-task", *choices, board=".sg-lesson-picture svg")

    match = sg.Match(sg.load("sos", players=4), ["random", "strong", "random", "random"], seed=1)
    match.run()
    tab.follow(app.address("stats", table=Table.create(default_store(), match).token))
    tab.page.locator('[data-action="advice"]').click()
    tab.page.locator("[data-advice]").wait_for()
    controls = ['[data-action="toggle"]', '[data-value="next"]', '[data-action="slide"]']
    check_sizes(tab, 0.45, "[data-advice]", *controls)


def test_a_first_visit_sees_a_play_button_and_a_whole_board_behind_the_start_screen(app, visit):
    tab = visit("index", language="de", phone=True)
    for size in SIZES:
        expect(tab.resize(*size).page.locator(".sg-games .sg-button").first).to_be_in_viewport(
            ratio=1
        )
    tab.follow(app.address("sos", quick=1)).wait_for_paint()
    check_sizes(tab, 0.55, '.sg-start [type="submit"]')

    # The card covers the die, whose button still rolls it, once.
    tab.resize(*SIZES[0]).settle()
    before = tab.description()
    assert tab.tap("die").description() != before
    expect(tab.page.locator(".sg-start, .sg-toast, [data-aside]")).to_have_count(0)


def test_sheets_by_finger_keyboard_and_back(app, visit, dealt):
    tab = visit("index", phone=True, size=SIZES[0])
    page, token = tab.page, dealt("sos")
    tab.follow(app.address("sos", table=token)).wait_for_paint()
    position, dialog = tab.tap("die").description(), page.get_by_role("dialog")

    # The second tap of two neither shuts the menu nor picks from it.
    box = page.locator(MENU).bounding_box()
    tap_quickly(tab, *[(box["x"] + 20, box["y"] + 20)] * 2, gap=0.15)
    expect(dialog).to_have_accessible_name("S.O.S. im Weltall")
    expect(dialog).to_be_focused()
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    expect(page.locator(MENU)).to_be_focused()

    stage = tab.board.element_handle()
    expect(tab.sheet("rules")).to_contain_text("our stand-in")
    assert stage.evaluate("stage => Boolean(stage.closest('[inert]'))")
    page.go_back()
    expect(dialog).to_have_count(0)
    assert token in page.url
    assert stage.evaluate("stage => stage.isConnected")
    assert tab.description() == position

    # A sheet that was shut by hand does not use up a Back.
    tab.sheet("log")
    tab.close_sheet().page.evaluate("history.back()")
    expect(page.locator(".sg-header")).to_be_visible()


def test_a_double_tap_counts_once_on_a_page_without_a_board(visit):
    tab = visit("index", phone=True)
    page = tab.page
    entries = page.evaluate("history.length")
    box = page.get_by_role("link", name="Learn", exact=True).bounding_box()
    tap_quickly(tab, *[(box["x"] + 9, box["y"] + 9)] * 2, gap=0.15, waits=False)
    tab.press("Deutsch")
    expect(page.get_by_role("link", name="Lernen", exact=True)).to_be_visible()
    assert page.evaluate("history.length") == entries + 1
