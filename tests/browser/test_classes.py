"""A lesson with a class, from the editor to the results."""

from playwright.sync_api import expect

from spacegames import teaching
from tests.browser.editing import SOLUTION, build_exercise


def join(tab, name):
    tab.page.get_by_label("Your first name").fill(name)
    tab.press("Join the class")
    code = tab.page.locator(".sg-class-code").text_content()
    tab.press("Let's go").wait_for_paint()
    return code


def test_a_teacher_builds_an_exercise_and_sees_the_broken_rule_after_a_restart(own_app, new_tab):
    app = own_app()
    teacher = new_tab(size=(1366, 650)).go(app.address("learn", quick=1))
    build_exercise(teacher)
    teacher.page.get_by_role("link", name="Open a class").click()
    teacher.page.get_by_label("Name of the class").fill("6b")
    teacher.press("Open the class")
    expect(teacher.page.locator(".sg-qr svg")).to_be_in_viewport(ratio=1)
    invitation = teacher.page.locator("[data-copy]").get_attribute("data-copy")
    teacher.press("Manage")
    link = teacher.page.locator(".sg-class-link").text_content()
    teacher.press("Grid")

    codes = {}
    for name, taps in {"Ada": SOLUTION, "<i>Ben": SOLUTION[2:], "Cem": SOLUTION}.items():
        pupil = new_tab(phone=True, size=(360, 600)).go(invitation + "&quick=1")
        codes[name] = join(pupil, name)
        for key in taps:
            pupil.tap(key)
        pupil.assert_fits(".sg-lesson-task", ".sg-lesson-bar .sg-note")
        expect(teacher.page.locator(".sg-class-grid td [data-state]")).to_have_count(len(codes))
        pupil.page.goto("about:blank")

    teacher.page.goto("about:blank")
    app.kill()
    app.start()

    teacher = new_tab(size=(1366, 650)).go(link + "&quick=1")
    expect(teacher.page.locator('.sg-class-grid [data-state="solved"]')).to_have_count(2)
    expect(teacher.page.locator(".sg-class-rules")).to_contain_text("SOS-14")
    wrong = teacher.page.locator("tr", has_text="<i>Ben").locator("[data-state]")
    expect(wrong.get_by_text("SOS-14")).to_be_visible()
    assert "teacher=" not in teacher.page.url
    results = teaching.class_results(link)
    assert results[["pupil", "solved"]].to_numpy().tolist() == [
        ["Ada", True],
        ["<i>Ben", False],
        ["Cem", True],
    ]
    assert list(results.rule.dropna()) == ["SOS-14"]

    wrong.click()
    expect(teacher.page.locator(".sg-lesson-bar")).to_contain_text("Not quite.")
    teacher.press("Hide name")
    expect(teacher.page.locator(".sg-page")).not_to_contain_text("Ben")
    teacher.press("Back").press("Tournament")

    ben = new_tab(phone=True, size=(360, 600)).go(app.address("index"))
    ben.page.get_by_label("Got a code?").fill(codes["<i>Ben"])
    ben.page.keyboard.press("Enter")
    expect(ben.page.locator(".sg-lesson-task")).to_have_text("Make them meet.")
    teacher.press("Start round 1")
    expect(ben.page.locator(".sg-seat")).to_contain_text("Round 1")
    ben.wait_for_paint().assert_fits()
    expect(teacher.page.locator(".sg-class-games")).to_contain_text("Robot")
