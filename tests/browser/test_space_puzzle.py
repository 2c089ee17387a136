"""People's parts are played from what their own screen says, as a screen reader hears it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_taps import double_tap

COLOURS = ("red", "green", "yellow", "white")
KEYS = ("round", "triangle", "square", "hexagon")
SYMBOLS = ("antenna", "telescope", "battery", "reactor")


def rooms_on(tab):
    """Each room's symbols."""
    entries = re.search(r"Rooms: (.*)\.", tab.description())[1].split("; ")
    return {entry[:2]: {s for s in SYMBOLS if s in entry} for entry in entries}


def solution_on(tab):
    goals = re.search(r"The solution: (.*?)\.", tab.description())[1].lower()
    return re.findall(r"(\w+) in (\w\d) with the (\w+) key", goals)


def holds_the_solution(tab):
    """The rules, which everyone gets, say how the solution is read."""
    return re.search("The solution(?! is read)", tab.page.content())


def write(tab, colour, key, symbols):
    """An overlapping row of colour, key and symbols: one dragged, the others tapped."""
    tab.drag(f"tray:{colour}", "mat")
    for index, tile in enumerate((key, *symbols), start=1):
        tab.tap(f"tray:{tile}").tap("mat", 0.5 + 0.085 * index, 0.5)


def mark(tab, colour, key):
    if tab.phone:
        tab.tap("switch")
    tab.tap(f"mark:{key}:{colour}").tap(f"mark:{key}:{colour}")
    if tab.phone:
        tab.tap("switch")


def obey_a_row(tab):
    """Read a message as one figure's colour, key and symbols."""
    message = re.search(r"The message of round \d+: (.*?)\. Actions left", tab.description())[1]
    tiles = {entry.split()[0].lower() for entry in message.split("; ")}
    (colour,), (key,) = tiles & set(COLOURS), tiles & set(KEYS)
    room = next(room for room, shown in rooms_on(tab).items() if shown == tiles & set(SYMBOLS))
    tab.drag(f"figure:{colour}", f"room:{room}")
    mark(tab, colour, key)


def follow_the_hint(tab):
    """The hint is the computer crew's reading of the astronauts' own view."""
    before = tab.news()
    expect(tab.press("Hint").board.locator("[role=status]")).not_to_have_text(before)
    advice = tab.settle().news().lower()
    if found := re.match(r"move (\w+) to (\w\d)", advice):
        tab.tap(f"room:{found[2]}")
    elif found := re.match(r"mark (\w+) at the (\w+) key( as sure)?", advice):
        key, was_there = f"mark:{found[2]}:{found[1]}", found[1] in marked_at(tab, found[2])
        for _ in range(1 + (bool(found[3]) != was_there)):
            tab.tap(key)
    elif found := re.match(r"turn over the (\w+) flag of the (\w+) key", advice):
        tab.tap(f"flag:{found[2]}:{found[1]}")
    else:
        tab.tap({"end": "end", "solve": "solve", "return": "supply"}[advice.split()[0]])


def marked_at(tab, key):
    found = re.search(rf"Marked at the {key} key: (.*?)\.", tab.description())
    return found[1].lower() if found else ""


def test_the_astronauts_win_scenario_1_with_the_computer_ai(visit, dealt):
    tab = visit("space_puzzle", table=dealt("space-puzzle", "ai", "human")).wait_for_paint()
    while "Actions left" in tab.description():
        assert not holds_the_solution(tab)
        follow_the_hint(tab)
    assert "You all win" in tab.description()
    expect(tab.reach(tab.page.get_by_text("Scenarios: 1 of 40 won"))).to_be_visible()
    assert "What the AI meant" in tab.tap("debrief").tap("later").description()
    assert tab.tap("result").tap("next").description().startswith("2. ")


def test_the_ai_wins_scenario_1_with_the_computer_crew_by_touch(visit, dealt):
    tab = visit(
        "space_puzzle", phone=True, table=dealt("space-puzzle", "human", "crew")
    ).wait_for_paint()
    rooms = rooms_on(tab)
    for colour, room, key in solution_on(tab):
        write(tab, colour, key, sorted(rooms[room]))
        tab.tap("send")
    if "You all win" not in tab.description():
        assert "Send an empty message?" in tab.tap("send").description()
        tab.tap("send")
    assert "You all win" in tab.description()
    assert not tab.overflows()
    tab.tap("debrief").tap("meant")
    tab.page.get_by_role("button", name=re.compile("holds the")).first.tap()
    expect(tab.page.get_by_text("Noted for the next game")).to_be_visible()


def test_a_newcomer_follows_the_guided_round_on_a_small_phone(visit):
    tab = visit("space_puzzle", phone=True, size=(360, 600)).wait_for_paint()
    tab.assert_fits('.sg-start [type="submit"]', '[data-action="campaign"]')
    tab.start().settle().assert_fits()
    assert "Bring four figures into the right rooms" in tab.description()
    assert "Tap that figure" in tab.tap("show-me").description()
    colour = re.search(r"The message of round 1: (\w+)", tab.description())[1].lower()
    for key, prompt in (
        (f"figure:{colour}", "Tap the room"),
        ("room:b2", "on the computer: open it"),
        ("switch", "Tap the colour beside it"),
        (f"mark:round:{colour}", "End the round. The AI sees"),
        ("end", "Round 2 of 5"),
    ):
        assert prompt in tab.tap(key).description()
    assert "skip-guide" not in tab.keys()

    tab.tap("switch")
    for key, other in zip(KEYS[1:], (c for c in COLOURS if c != colour), strict=True):
        tab.tap(f"mark:{key}:{other}")
    for gap in (0.2, 0.45):
        question = double_tap(tab, "solve", gap).description()
        assert "Solve now? Marked at a key, but not aboard" in question
        assert "Actions left" in tab.tap("close").description()

    tab.follow("space_puzzle.ipynb?quick=1").wait_for_paint()
    assert "skip-guide" not in tab.keys()
    tab.press("AI").board.locator('[data-key="send"]').wait_for(state="attached")
    assert "You are the ship's AI" in tab.start().settle().description()
    colour, room, key = solution_on(tab.tap("show-me"))[0]
    for tile in (colour, key, *(s for s in SYMBOLS if s in rooms_on(tab)[room])):
        assert tile in tab.description().lower().partition("the ai is laying")[0]
        assert "Tap the mat" in tab.tap(f"tray:{tile}").description()
        tab.tap(f"tray:{tile}")
    assert "then send" in tab.description()
    assert "Round 2 of 5" in tab.tap("send").description()
    assert "skip-guide" not in tab.keys()
    tab.assert_fits()


def juggle_an_arrow(tab):
    """Lay, turn and nudge it by keyboard, then drag it about and away."""
    tab.board.locator('button[data-key="tray:arrow"]').focus()
    for key in ("Enter", "Enter", "e", "r", "d", "d", "s", "s"):
        tab.page.keyboard.press(key)
        tab.settle()
    assert "arrow at 2.0 across, 3.0 down, turned by 20°" in tab.description()
    assert "arrow at 4.0 across, 3.0 down, turned by 20°" in tab.drag("laid:0", "mat").description()
    assert "On your mat" not in tab.drag("laid:0", "tray").description()


@pytest.mark.parametrize("phone", [False, True], ids=["mouse", "touch"])
def test_two_people_win_across_the_hand_over_screen(visit, phone):
    tab = visit("space_puzzle", phone=phone).wait_for_paint().press("Both roles").start()
    expect(tab.board.locator('button[data-key="curtain"]')).to_be_attached()
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    for number in range(4):
        assert tab.keys() == ["curtain"]
        colour, room, key = solution_on(tab.tap("curtain"))[number]
        if number == 0:
            juggle_an_arrow(tab)
        write(tab, colour, key, sorted(rooms_on(tab)[room]))
        assert tab.tap("send").keys() == ["curtain"]
        assert not holds_the_solution(tab)
        assert not holds_the_solution(tab.tap("curtain"))
        expect(tab.page.get_by_role("button", name="Undo")).to_be_disabled()
        obey_a_row(tab)
        if number < 3:
            tab.tap("end")
    double_tap(tab, "solve", 0.45 if phone else 0.2)
    assert "You all win" in tab.description()
    assert {"debrief", "next"} <= set(tab.keys())
