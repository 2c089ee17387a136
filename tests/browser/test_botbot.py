import re

from playwright.sync_api import expect

from tests.browser.test_taps import double_tap, tap_quickly

ORDERS = {
    "barrel": [(4, 2), (4, 3), (6, 3), (5, 4), (7, 5), (12, 4)],
    "ship": [(5, 3), (3, 2), (6, 4), (7, 2), (9, 6), (8, 7)],
}
#: After these turns, given as (era, turn), the player fulfils an order.
DELIVERIES = {
    (1, 1): ("barrel", 0),
    (1, 4): ("ship", 0),
    (2, 2): ("ship", 3),
    (3, 1): ("barrel", 5),
}


class Scorer:
    """The solo booklet once more, written for this test without any of the package's code."""

    def __init__(self):
        self.free = {kind: [list(card) for card in row] for kind, row in ORDERS.items()}
        self.held = {"barrel": {}, "ship": {}}
        self.cards = 0

    def put(self, kind, among):
        offers = [(max(self.free[kind][i]), -i) for i in among if i not in self.held[kind]]
        if offers:
            value, order = max(offers)
            self.held[kind][-order] = value
            self.free[kind][-order].remove(value)
        return bool(offers)

    def place(self, era, first, second):
        if not self.put(first, range(2 * era)):
            self.put(second, range(2 * era))

    def income(self, era):
        ended = {2 * era - 2, 2 * era - 1}
        for kind, held in self.held.items():
            if not ended & set(held):
                self.put(kind, ended)

    def very_hard_total(self):
        barrels, ships = self.held["barrel"], self.held["ship"]
        bonus = (0, len(barrels), len(barrels) + len(ships))[len({4, 5} & set(ships))]
        return 35 + sum(barrels.values()) + sum(ships.values()) + self.cards + bonus


def botbots_turn(tab, scorer, era, by_hand=None):
    tab.tap(f"solo-{by_hand}" if by_hand else "draw")
    card = int(re.search(r"Solo card (\d)", tab.description())[1])
    if card == 5:
        scorer.place(era, "barrel", "ship")
    elif card == 6:
        scorer.place(era, "ship", "barrel")
    elif by_hand == 7:
        tab.tap("display-2").tap("festival-ship-bonus")
        scorer.place(era, "ship", "barrel")
        scorer.cards += 2
    elif era == 3:
        tab.tap("points-3")
        scorer.cards += 3
    else:
        tab.tap("farm")


def set_up(tab):
    tab.tap("check-1").tap("very-hard").tap("character-3").tap("start")


def play_era(tab, scorer, era):
    for row in ORDERS.values():
        for first, second in row[2 * era - 2 : 2 * era]:
            tab.tap(f"value-{first}").tap(f"value-{second}")
    for turn in range(1, 7):
        botbots_turn(tab, scorer, era, by_hand=7 if (era, turn) == (1, 1) else None)
        if (era, turn) == (1, 1):
            tab.tap("solo-7")
            assert "already lies face up" in tab.news()
        if delivery := DELIVERIES.get((era, turn)):
            kind, order = delivery
            tab.tap(f"{kind}-{order + 1}")
            scorer.free[kind][order].remove(max(scorer.free[kind][order]))
    tab.tap("end")
    if era < 3:
        scorer.income(era)
        tab.tap("next")


def win_by_a_point(tab, scorer):
    total = scorer.very_hard_total()
    for digit in str(total + 1):
        tab.tap(f"digit-{digit}")
    tab.tap("enter").tap("no-barter").tap("done")
    assert f"You win, {total + 1} to {total}!" in tab.description()
    return total


def test_a_whole_game_by_touch_is_scored_right_and_reaches_the_difficulty_page(own_app, new_tab):
    app, scorer = own_app(), Scorer()
    tab = new_tab(phone=True).go(app.address("botbot", quick=1)).wait_for_paint()
    tab.tap("start")
    assert "character first" in tab.news()
    set_up(tab)
    for era in (1, 2, 3):
        play_era(tab, scorer, era)
    tab.press("Undo")
    expect(tab.board.locator("[data-description]")).to_contain_text("Era III, turn 6")
    tab.page.reload()
    tab.wait_for_paint().tap("end")
    botbots_turn(tab, scorer, 3)
    tab.tap("end")

    total = win_by_a_point(tab, scorer)
    assert "also have won on: Normal, Challenging and Hard" in tab.description()
    assert not tab.overflows()
    checklist = tab.unfold("challenges")
    expect(checklist.get_by_role("checkbox", name="character 3, Very hard")).to_be_checked()
    expect(checklist.get_by_role("checkbox", name="barter market, Very hard")).to_be_checked()

    tab.tap("new-game").tap("character-1").tap("start")
    tab.tap("known-2").tap("known-1").tap("known-1").tap("known-2")
    assert "left public order of era I: 4, 3" in tab.description()

    tab.sheet("advice").get_by_role("link", name="How hard is Botbot?").tap()
    tab.press("How your games go")
    row = tab.page.get_by_role("row").filter(has_text=f"{total + 1} : {total}")
    expect(row).to_contain_text("Very hard")
    tab.press("Take the values from these games")
    tab.page.locator("[data-fold=box]").tap()
    cards = tab.page.get_by_role("listitem").filter(has_text="Public orders, era III")
    expect(cards).to_contain_text("7 / 5, 12 / 4")
    expect(tab.page.locator("[data-action=turns]")).not_to_have_attribute("data-ours", "")
    assert not tab.overflows()


def test_double_taps_count_once_on_a_small_phone(visit):
    tab = visit("botbot", phone=True, size=(360, 600)).wait_for_paint()
    tab.tap("character-1").tap("start")
    for era, gap in (("I", 0.2), ("II", 0.45)):
        assert "single" in double_tap(tab, "value-7", gap).keys()
        assert "single" not in double_tap(tab, "value-3", gap).keys()
        for value in (1, 20, 2, 19, 4, 18):
            tab.tap(f"value-{value}")
        assert f"left public order of era {era}: 7, 3." in tab.description()
        for turn in (1, 2):
            double_tap(tab, "draw", gap)
            assert f"Era {era}, turn {turn}. Solo card" in tab.description()
            asks = not re.search("Solo card [56]", tab.description())
            assert ("farm" in tab.keys()) == asks
            if asks:
                double_tap(tab, "farm", gap)
        assert f"Income after era {era}." in double_tap(tab, "end", gap).description()
        assert "single" not in double_tap(tab, "next", gap).keys()

    tab.follow("difficulty.ipynb?open=box").press("Ship orders, era III: Enter")
    key = tab.page.locator('.sg-lab-keys [data-value="7"]')
    key.tap(trial=True)
    box = key.bounding_box()
    tap_quickly(tab, *[(box["x"] + 20, box["y"] + 20)] * 2, waits=False)
    tab.press("3")
    expect(tab.page.locator(".sg-lab-orders button")).to_have_text(["7 / 3"])


def test_the_difficulty_page_follows_sliders_and_files(visit):
    tab = visit("difficulty", open="levels table box")
    page = tab.page
    needed = page.get_by_role("row").filter(has_text="Very hard").first.get_by_role("cell").nth(2)
    before = needed.text_content()
    page.wait_for_function("document.querySelector('img.sg-plot')?.naturalWidth > 0")
    expect(page.get_by_text("Working it out")).to_have_count(0)
    expect(page.locator(".sg-dials input:not([data-ours])")).to_have_count(0)

    page.locator("input[data-action=turns]").press("End")
    expect(page.locator(".sg-slider:has([data-action=turns])")).to_contain_text("12.0")
    expect(needed).not_to_have_text(before)
    assert int(needed.text_content()) > int(before)

    upload = page.locator(".sg-lab-fold [type=file]")
    upload.set_input_files({"name": "box.toml", "mimeType": "text/plain", "buffer": b"turns = 0"})
    expect(page.locator(".sg-toast")).to_contain_text("turns")
    upload.set_input_files({"name": "box.toml", "mimeType": "text/plain", "buffer": b"version = 1"})
    expect(needed).to_have_text(before)

    with page.expect_download() as download:
        tab.press("Curves as CSV")
    lines = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert lines[:2] == ["score,normal,challenging,hard,very-hard", "0,0,0,0,0"]
