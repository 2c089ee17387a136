from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

import spacegames as sg
from spacegames.core.control import LET_CHANCE
from spacegames.store.database import default_store
from spacegames.store.plays import finished_plays
from spacegames.store.tables import Table
from tests.browser.harness import SIZES


def table_of(tab):
    [token] = parse_qs(urlsplit(tab.page.evaluate("location.href")).query)["table"]
    return Table(default_store(), token)


def play_a_game(tabs):
    """By seat. Each device rolls once by a tap; the other moves go through its own link."""
    tables, bot = [table_of(tab) for tab in tabs], sg.bot(sg.load("sos", players=3), "greedy", 0)
    assert [table.seats for table in tables] == [(0,), (1,), (2,)]
    first, has_tapped = tables[0], set()
    for tab in tabs:
        tab.settle()
    while first.refresh() or not first.match.state.is_over:
        if len(has_tapped) == len(tabs):
            # At once, or each page would paint hundreds of moves.
            with first.store.writing():
                while not first.match.state.is_over:
                    step(tables, bot)
        elif (seat := first.awaited_seat) is not None and seat not in has_tapped:
            tabs[seat].tap("die")
            has_tapped.add(seat)
        else:
            with first.store.writing():
                step(tables, bot)
    return first.match


def step(tables, bot):
    for table in tables:
        table.refresh()
    first = tables[0]
    state, seat = first.match.state, first.awaited_seat
    if seat is None:
        first.advance()
    else:
        tables[seat].play(
            [LET_CHANCE if state.to_move == sg.CHANCE else bot.choose(state.view(seat))]
        )
    first.refresh()


def test_three_devices_and_a_spectator_play_two_games_in_a_row(own_app, new_tab):
    app = own_app()
    anna = new_tab(size=SIZES[0]).go(app.address("sos", quick=1)).wait_for_paint()
    anna.context.grant_permissions(["clipboard-read", "clipboard-write"])
    start = anna.sheet("setup")
    start.get_by_label("Name of Player 1").fill("Anna")
    start.get_by_role("radio", name="3").check()
    for seat in (1, 2):
        start.locator(f'[data-action="pick"][data-value="{seat}"]').click()
        start.locator(f'[data-value="{seat} human"]').click()
        device = start.locator(f'[data-action="device"][data-value="{seat}"]')
        device.click()
        expect(device).to_have_text("Own device")
    expect(start.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    for size in SIZES:
        anna.resize(*size)
        for part in (start, start.locator('[type="submit"]')):
            expect(part).to_be_in_viewport(ratio=1)
        assert anna.page.evaluate("document.documentElement.scrollHeight") <= size[1]
        assert not anna.overflows()
    start.get_by_role("button", name="Copy link").click()
    assert anna.toast() == "Copied"
    link = anna.page.evaluate("navigator.clipboard.readText()")

    ben, other_anna, grandma = new_tab(phone=True), new_tab(size=SIZES[1]), new_tab()
    code = ben.go(app.url).page.get_by_label("Got a code?")
    code.fill("zzzz zzzz")
    assert "No code has" in ben.press("Join").toast()
    code.fill(start.locator(".sg-code").inner_text().lower())
    ben.press("Join").page.get_by_label("Your name").fill("Bne")
    assert ben.page.locator(".sg-toast").count() == 0
    ben.press("Take this seat: Player 2").settle()
    other_anna.go(link).page.get_by_label("Your name").fill("Anna")
    other_anna.press("Take this seat: Player 3").settle()
    grandma.go(link).press("Just watch").settle()
    expect(start.get_by_role("button", name="Joined")).to_have_count(2)
    anna.start()

    ben.sheet("invite").get_by_label("Name of Player 2").fill("Ben")
    ben.page.keyboard.press("Enter")
    ben.sheet("chat").get_by_label("Message").fill("Good luck!")
    ben.press("Say it").close_sheet()
    players = [anna, ben, other_anna]
    games = [play_a_game(players)]

    other_anna.page.get_by_role("link", name="Look back").click()
    expect(other_anna.page.get_by_role("link", name="Back to the table")).to_be_visible()
    expect(grandma.page.get_by_role("link", name="Look back")).to_be_visible()
    expect(grandma.page.locator('[data-action="new"]')).to_have_count(0)
    ben.press("New game")
    other_anna.page.get_by_role("link", name="Next game").click()
    names = ("Anna", "Ben", "Anna (2)", "Watching")
    for tab, name in zip([*players, grandma], names, strict=True):
        expect(tab.page.locator('[data-action="hint"]')).to_be_visible()
        expect(tab.page.locator(".sg-seat b")).to_have_text(name)
        expect(tab.page.locator(".sg-chat")).to_have_text("Ben: Good luck!")
    games.append(play_a_game(players))
    expect(grandma.page.get_by_role("link", name="Look back")).to_be_visible()
    assert table_of(grandma).match.history == games[1].history != games[0].history

    results = finished_plays(default_store())
    assert [play.names for play in results] == [["Anna", "Ben", "Anna"]] * 2
    assert [play.result["winner"] for play in results] == [game.state.winners[0] for game in games]
    assert results[0].players == results[1].players
    assert len(set(results[0].players)) == 3
