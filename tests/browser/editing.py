"""Making an exercise in the editor, as a teacher does."""

from playwright.sync_api import expect


def open_editor(tab, title):
    """From the learn page's overview, or from the teacher's course."""
    if not tab.page.locator(".sg-plan").count():
        tab.press("Make a lesson")
    tab.press(title)
    tab.wait_for_paint()


def write(tab, name, text):
    field = tab.reach(tab.page.locator(f'.sg-sheet-task [name="{name}"]'))
    field.fill(text)
    field.blur()


def expect_finding(tab, text):
    expect(tab.page.locator(".sg-sheet-task [role=status]")).to_contain_text(text)


def add_to_course(tab, text):
    tab.press("Add to course")
    expect(tab.page.locator(".sg-plan-steps")).to_contain_text(text)


def build_exercise(tab, text="Make them meet."):
    """Ends on the page of "My course", whose last step is then an S.O.S. mission.

    The roll is a comet and one step, and a comet lies between Astra on a3 and Cosmo on b3:
    tapping "alien:A" and "field:b3" breaks SOS-14, and `SOLUTION` solves it.
    """
    open_editor(tab, "S.O.S. im Weltall")
    tab.drag("alien:G", "field:c3")
    expect(tab.board.locator('[data-key="alien:G"]')).to_have_attribute("aria-label", "Gizmo on c3")
    write(tab, "text", text)
    add_to_course(tab, text)


SOLUTION = ("comet:a3|b3", "line:c1|c2", "alien:A", "field:b3")
