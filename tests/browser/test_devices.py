import re

from playwright.sync_api import expect

from tests.browser.test_space_puzzle import (
    holds_the_solution,
    obey_a_row,
    rooms_on,
    solution_on,
    write,
)


def test_space_puzzle_on_several_devices_through_a_reload_and_a_restart_to_a_win(own_app, new_tab):
    app = own_app()
    ai = new_tab().go(app.address("space_puzzle", quick=1))
    expect(
        ai.wait_for_paint().press("Both roles").start().board.locator('[data-key="curtain"]')
    ).to_be_attached()
    ai.sheet("invite").locator('[data-action="offer"][data-value="1"]').click()
    link = ai.page.locator("[data-copy]").get_attribute("data-copy")

    crew = new_tab(phone=True)
    received = []
    crew.page.on(
        "websocket",
        lambda socket: socket.on("framereceived", lambda frame: received.append(str(frame))),
    )
    crew.go(link).page.get_by_label("Your name").fill("Ben")
    crew.press("Take this seat: The astronauts").wait_for_paint()
    expect(ai.board.locator('button[data-key="send"]')).to_be_attached()
    solution, rooms = solution_on(ai), rooms_on(ai)

    crew.sheet("chat").get_by_role("textbox", name="Message").fill("<b>=1+1</b>")
    crew.press("Say it")
    unread = ai.page.locator('.sg-bar [data-sheet="chat"][data-badge="1"]')
    expect(unread).to_be_visible()
    expect(ai.sheet("chat")).to_contain_text("<b>=1+1</b>")
    expect(ai.page.get_by_text("You can read along, but not write.")).to_be_visible()
    expect(unread).to_have_count(0)

    for number, (colour, room, key) in enumerate(solution):
        expect(ai.board.locator('button[data-key="send"]')).to_be_attached()
        write(ai, colour, key, sorted(rooms[room]))
        if number == 1:
            crew.page.reload()
            crew.wait_for_paint()
        if number == 2:
            unsent = ai.description()
            app.kill()
            for tab in (ai, crew):
                expect(tab.page.locator(".sg-lost")).to_be_visible()
            app.start()
            for tab in (ai, crew):
                expect(tab.page.locator(".sg-lost")).to_have_count(0)
                tab.wait_for_paint()
            assert ai.description() == unsent
        ai.tap("send")
        expect(crew.board.locator('button[data-key="end"]')).to_be_attached()
        obey_a_row(crew)
        assert any("The message of round" in frame for frame in received)
        # The rules, which everyone gets, say how the solution is read.
        assert not re.search("The solution(?! is read)|On your mat", "".join(received))
        crew.tap("end" if number < 3 else "solve")

    for tab in (ai, crew):
        expect(tab.board.locator("[data-description]")).to_contain_text("You all win")
    ai.tap("next")
    crew.press("Next game")
    expect(crew.board.locator("[data-description]")).to_have_text(re.compile(r"^2\. "))
    assert not holds_the_solution(crew)
