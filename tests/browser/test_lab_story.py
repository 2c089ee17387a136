"""From a log of plays to one answer, a level made to measure, and a game at that level."""

import re
from statistics import fmean

from playwright.sync_api import expect

#: On Hard: the player's score, and Botbot's, which lies about 20 points below the model.
PLAYS = [(74, 56), (88, 72), (81, 65), (76, 60), (85, 70), (90, 74), (72, 58), (83, 67), (80, 63)]
LOG = "Date;Level;Score;Botbot\n" + "".join(
    f"{day}.3.2026;Hard;{score};{botbot}\n" for day, (score, botbot) in enumerate(PLAYS, start=1)
)
HEADLINE = r"Your level (.+?)Play\s*You need about (\d+) .*You score about (\d+) .*You win (\d+)%"


def headline(tab):
    level, *numbers = re.search(
        HEADLINE, tab.page.locator(".sg-lab-answer").text_content()
    ).groups()
    return level, *map(int, numbers)


def is_on_first_screen(locator):
    return locator.evaluate("node => node.getBoundingClientRect().bottom + scrollY <= innerHeight")


def make_a_level_and_open_it(tab):
    """Ends on the companion's set-up screen, and returns the level's base points."""
    page, answer = tab.page, tab.page.locator(".sg-lab-answer")
    page.set_viewport_size({"width": 360, "height": 600})
    expect(answer).to_contain_text("The score for an even chance")
    upload = page.locator(".sg-own-results [type=file]")
    assert is_on_first_screen(upload.locator(".."))
    upload.set_input_files({"name": "log.csv", "mimeType": "text/csv", "buffer": LOG.encode()})
    expect(answer).to_contain_text("points less than our model expects")
    tab.press("OK")
    expect(page.get_by_text("Plays in log.csv")).to_have_count(0)
    assert is_on_first_screen(page.get_by_role("button", name="Ship orders, era III"))
    expect(page.locator("img.sg-plot")).to_have_count(0)

    level, needed, form, chance = headline(tab)
    assert (level, form) == ("Very hard", 81)
    assert (chance > 50) == (form > needed)
    tab.press("Every level")
    cells = page.get_by_role("row").filter(has_text=level).first.get_by_role("cell")
    expect(cells.nth(1)).to_contain_text(f"{needed} ")
    expect(cells.nth(3)).to_contain_text(f"{chance}% ")
    expect(page.locator("img.sg-plot")).to_be_visible()
    assert not tab.overflows()

    tab.press("Make me a level that I win 50% of the time")
    expect(answer.locator("h2")).to_contain_text("(house rule)")
    level, needed, form, chance = headline(tab)
    assert abs(chance - 50) <= 2
    assert abs(needed - form) <= 1
    base = int(re.search(r"Botbot starts with (\d+) points", answer.text_content())[1])
    # Hard starts with 35 points, and an even match takes the player's mean lead on top.
    assert abs(base - 35 - fmean(score - botbot for score, botbot in PLAYS)) <= 2
    tab.press(f"Play {level}").wait_for_paint()
    return base


def taps(tab, keys):
    for key in keys.split():
        tab.tap(key)


def enter(tab, *orders):
    taps(tab, " ".join(f"value-{value}" for order in orders for value in order))


def test_a_log_leads_to_one_answer_and_to_a_game_at_a_level_of_ones_own(visit):
    tab = visit("difficulty", phone=True)
    base = make_a_level_and_open_it(tab)
    tab.tap("character-3").tap("start")
    # The right public order shows 3 and 1, but is entered as 13 and 1.
    enter(tab, (4, 2), (13, 1), (5, 3), (6, 2))
    assert f"Botbot has {base} points." in tab.description()
    taps(tab, "solo-5 solo-1 farm ship-2 end next")
    enter(tab, (6, 3), (5, 4), (7, 4), (8, 2))
    taps(tab, "solo-6")
    assert f"Botbot has {base + 13 + 5 + 8} points." in tab.description()

    tab.press("Era I, right public order: 13 / 1")
    sheet = tab.sheet("correct")
    sheet.get_by_label("Points on the first slot").select_option("3")
    tab.press("Show what changes")
    expect(sheet.get_by_role("listitem")).to_have_text(
        "Botbot's barrel"
        "from: Era I, right public order (3 points)"
        "to: Era I, left public order (4 points)"
    )
    total = sheet.get_by_role("row").filter(has_text="Botbot's total").get_by_role("cell")
    expect(total).to_have_text(["Botbot's total", str(base + 26), str(base + 17)])
    assert f"Botbot has {base + 26} points." in tab.description(), "nothing is applied yet"
    tab.press("Correct it")
    expect(sheet).to_contain_text("Corrected.")
    tab.page.reload()
    tab.wait_for_paint().press("Undo")
    expect(tab.board.locator("[data-description]")).to_contain_text("Botbot moves first")
    tab.press("Redo")
    expect(tab.board.locator("[data-description]")).to_contain_text(f"has {base + 17} points.")

    taps(tab, "end next")
    enter(tab, (9, 5), (7, 6), (10, 4), (8, 7))
    taps(tab, "solo-2 points-3 barrel-5 solo-5 end solo-6 end digit-1 digit-2 digit-0 enter")
    # By the booklet. Era I: card 5 takes the 4. You take the ship order's 6, so the income check
    # takes the 5. Era II: card 6 takes the 8, and the income check the public order's 6.
    # Era III: a card with 3 points. You take the 9, so card 5 takes the 7, and card 6 the 10.
    by_hand = base + (4 + 5) + (8 + 6) + (3 + 7 + 10)
    assert f"You win, 120 to {by_hand}!" in tab.description()
    tab.assert_fits()
