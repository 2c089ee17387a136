"""One lesson of each course, by mouse and by finger, with a wrong answer first."""

from playwright.sync_api import expect

from spacegames.games.space_puzzle.lessons.setting import room


def feedback(tab, kind):
    return tab.page.locator(f'.sg-lesson-bar .sg-note[data-kind="{kind}"]')


def tap(tab, *keys):
    for key in keys:
        tab.tap(key)


def go_on(tab, title):
    expect(feedback(tab, "good")).to_be_visible()
    tab.press("Weiter" if tab.phone else "Next")
    expect(tab.page.locator(".sg-lesson-intro h2")).to_have_text(title)
    if tab.board.count():
        tab.settle()


def open_course(tab, name):
    tab.page.locator(f'[data-course="{name}"] > [data-style="primary"]').click()
    tab.wait_for_paint()


def back_to_the_overview(tab):
    expect(feedback(tab, "good")).to_be_visible()
    expect(tab.page.locator(".sg-steps [data-done]")).to_have_count(3)
    tab.press("All courses")


def test_sos_and_the_puzzle_with_the_mouse(visit):
    tab = visit("learn")
    open_course(tab, "sos")
    tap(tab, "alien:A", "field:a3", "alien:A", "field:a2")
    expect(feedback(tab, "problem")).to_contain_text("do not share a field")
    tab.press("See the rule")
    link = tab.page.locator(".sg-dialog a", has_text="rule reference")
    expect(link).to_have_attribute("href", "learn.ipynb?rules=sos&rule=SOS-19")
    tab.press("Close").press("Try again")
    expect(feedback(tab, "problem")).to_have_count(0)
    tap(tab.settle(), "alien:C", "field:b2", "alien:A", "field:b2")
    go_on(tab, "Roll the die")
    tap(tab, "die", "alien:B", "field:c3", "alien:D", "field:c3")
    go_on(tab, "How a game begins")
    tab.press("c3")
    back_to_the_overview(tab)

    open_course(tab, "space-puzzle")
    tap(tab, "figure:red", f"room:{room('antenna')}")
    expect(feedback(tab, "problem").locator("button")).to_have_attribute("data-value", "ASP-01")
    tab.press("Try again")
    expect(feedback(tab, "problem")).to_have_count(0)
    tap(tab.settle(), "figure:red", f"room:{room('antenna', 'battery')}")
    go_on(tab, "Who holds which key?")
    tap(tab, "figure:green", f"room:{room('telescope')}", "mark:triangle:green")
    go_on(tab, "Three actions")
    tap(tab, "figure:yellow", f"room:{room()}", "figure:white", f"room:{room('reactor')}")
    back_to_the_overview(tab)
    expect(tab.page.locator(".sg-lessons [data-done]")).to_have_count(2)


def test_suna_valo_on_a_phone_in_german_and_progress_is_kept(visit):
    tab = visit("learn", phone=True, language="de", course="suna-valo", step="companion")
    tab.wait_for_paint()
    tab.tap("solo-1")
    expect(feedback(tab, "problem").locator("button")).to_have_attribute("data-value", "BOT-03")
    tab.assert_fits(".sg-lesson-task", ".sg-lesson-bar .sg-note", '[data-action="again"]')

    tab.press("Noch mal")
    expect(feedback(tab, "problem")).to_have_count(0)
    tap(tab.settle(), "draw", "barrel-1")
    go_on(tab, "Der beste freie Platz")
    choices = tab.page.locator(".sg-lesson-choices button")
    choices.nth(2).tap()
    expect(feedback(tab, "problem")).to_contain_text("schon ein Fass")
    choices.nth(0).tap()
    go_on(tab, "Karten zählen")
    tab.press("Karte 6")
    expect(feedback(tab, "good")).to_be_visible()
    tab.page.reload()
    expect(tab.page.locator(".sg-steps [data-done]")).to_have_count(3)
