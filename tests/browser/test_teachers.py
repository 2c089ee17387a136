import re

import pytest
from playwright.sync_api import expect

from spacegames import teaching
from spacegames.core.i18n import LANGUAGES, speaking
from spacegames.core.registry import game_names
from spacegames.core.seeds import derive_seed


def test_a_puzzle_then_from_a_refusal_to_its_rule_a_search_and_the_aid(visit):
    tab = visit("learn", phone=True, practice="sos", kind="mission", seed=1).wait_for_paint()
    page = tab.page
    puzzle = teaching.practice_exercise("sos", "mission", derive_seed(1, "exercise"))
    held = None
    for action in puzzle.solution:
        _verb, alien, field = action.split()
        if alien != held or f"field:{field}" not in tab.keys():
            tab.tap(f"alien:{alien}")
        tab.tap(f"field:{field}")
        held = alien
    expect(page.locator(".sg-tally")).to_contain_text("Solved: 1 · in a row: 1")

    tab.press("Next")
    expect(page.locator('.sg-note[data-kind="good"]')).to_have_count(0)
    tab.settle().tap("hole")
    expect(page.locator('.sg-note[data-kind="problem"] [data-value="SOS-07"]')).to_be_visible()
    expect(page.locator(".sg-tally")).to_contain_text("in a row: 1")
    tab.tap("refusal")
    dialog = page.locator(".sg-dialog")
    expect(dialog.locator(".sg-example svg")).to_be_visible()
    dialog.get_by_role("link").tap()
    expect(page.locator('.sg-entry[aria-current][data-rule="SOS-07"]')).to_be_in_viewport()

    page.get_by_role("searchbox").fill("CROSSES comets")
    page.get_by_role("searchbox").press("Enter")
    expect(page.locator(".sg-entry").first).to_have_attribute("data-rule", "SOS-14")
    assert not tab.overflows()

    tab.press("One page to print")
    expect(page.frame_locator(".sg-aid").locator("h1")).to_have_text("S.O.S. im Weltall")
    page.locator(".sg-aid").evaluate("aid => { aid.contentWindow.print = () => aid.id = 'sent' }")
    tab.press("Print")
    expect(page.locator("#sent")).to_be_attached()
    with page.expect_download() as download:
        tab.press("Download")
    assert download.value.path().read_text(encoding="utf-8") == teaching.player_aid("sos").html


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_aid_is_one_page_on_a4_and_on_letter(new_tab, language):
    page, counts = new_tab().page, {}
    for name in game_names():
        with speaking(language):
            page.set_content(teaching.player_aid(name).html)
        page.evaluate("document.fonts.ready")
        for paper in ("A4", "Letter"):
            counts[name, paper] = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
    assert counts == dict.fromkeys(counts, 1)
