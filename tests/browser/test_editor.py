"""A teacher makes a course without code: by mouse, by finger and by keyboard."""

from pathlib import Path

from playwright.sync_api import expect

from spacegames import teaching
from tests.browser import editing
from tests.browser.editing import add_to_course, expect_finding, open_editor, write
from tests.teaching.test_own_courses import SAMPLE


def expect_label(tab, key, label):
    expect(tab.board.locator(f'[data-key="{key}"]')).to_have_attribute("aria-label", label)


def test_a_course_is_made_downloaded_and_solved_on_another_device(visit):
    tab = visit("learn", size=(1366, 650))
    editing.build_exercise(tab)
    open_editor(tab, "AI Space Puzzle")
    tab.drag("new:arrow", tab.point("tile:0", 0.5, 2.5))
    expect_label(tab, "tile:2", "arrow")
    write(tab, "text", "Read this.")
    add_to_course(tab, "Read this.")
    tab.press("Move step 2 up")
    expect(tab.page.locator(".sg-plan-steps li").first).to_contain_text("Read this.")
    with tab.page.expect_download() as download:
        tab.press("Download the course")
    path = Path(download.value.path())
    assert [task.text for task in teaching.Course.load(path)] == ["Read this.", "Make them meet."]

    pupil = visit("learn", phone=True, plan="last")
    pupil.page.locator(".sg-plan input[type=file]").set_input_files(path)
    pupil.press("Open as a pupil")
    pupil.press("Step 2")
    expect(pupil.page.locator(".sg-lesson-task")).to_have_text("Make them meet.")
    pupil.wait_for_paint()
    for key in editing.SOLUTION:
        pupil.tap(key)
    expect(pupil.page.locator('.sg-note[data-kind="good"]')).to_be_visible()


def test_a_draft_is_made_by_finger_and_keyboard_and_survives_a_reload(visit):
    tab = visit("learn", phone=True, size=(360, 600), edit="sos")
    tab.wait_for_paint()
    tab.assert_fits('.sg-bar [data-action="add"]')
    tab.drag("alien:C", "field:d1")
    expect_finding(tab, "cannot be solved")
    write(tab, "text", "Kept.")
    tab.close_sheet()
    tab.board.focus()
    tab.page.keyboard.press("c")
    tab.board.locator('[data-key="field:b3"]').focus()
    tab.page.keyboard.press("Enter")
    expect_label(tab, "alien:C", "Cosmo on b3")
    tab.tap("hole")
    tab.tap("field:c3")
    expect_label(tab, "hole", "Black hole on c3")
    tab.go(tab.page.url)
    expect_label(tab, "hole", "Black hole on c3")
    expect(tab.page.locator('[name="text"]')).to_have_value("Kept.")
    expect_finding(tab, "solved in 2 moves")
    text = tab.reach(tab.page.locator('[name="text"]'))
    text.fill("Half a sen")
    tab.page.reload()
    expect(text).to_have_value("Half a sen")


def test_every_visitor_finds_the_hosts_course(own_app, new_tab):
    tab = new_tab().go(own_app("--course", str(SAMPLE)).address("learn"))
    card = tab.page.locator("[data-course]").first
    expect(card).to_contain_text("Klasse 6b")
    card.get_by_role("button", name="Start the course").click()
    expect(tab.page.locator(".sg-lesson-task")).to_have_text("Make them meet.")
