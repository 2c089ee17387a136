"""One kernel a tab, a light page, and the same dashboards under stock Voila."""

import nbformat
import pytest
from playwright.sync_api import expect

from spacegames.server.folders import shipped
from tests.browser.harness import StockVoila
from tests.browser.steps import move_an_alien

RELEASED = ("index", "sos", "space_puzzle", "suna_valo", "botbot", "learn", "difficulty", "stats")
FILES = "performance.getEntriesByType('resource').filter((file) => !file.name.includes('/api/'))"


def follow(tab, name):
    tab.sheet("menu").get_by_role("link", name=name, exact=True).click()
    expect(tab.page.locator("[aria-current=page]")).to_have_text(name)


def test_links_back_forward_and_the_language_stay_in_one_kernel(app, visit):
    tab = visit("index")
    loads, sockets = [], []
    tab.page.on("request", lambda request: request.is_navigation_request() and loads.append(1))
    tab.page.on("websocket", lambda socket: sockets.append(socket))
    tab.page.get_by_role("link", name="S.O.S. im Weltall").click()
    position = tab.wait_for_paint().tap("die").description()
    game = tab.page.url
    assert "sos.ipynb?table=" in game

    follow(tab, "Learn")
    assert tab.page.url.endswith("/voila/render/learn.ipynb")
    expect(tab.board).to_have_count(0)
    tab.page.go_back()
    assert (tab.wait_for_paint().description(), tab.page.url) == (position, game)
    tab.page.go_forward()
    expect(tab.page.locator("[aria-current=page]")).to_have_text("Learn")
    tab.page.go_back()
    tab.wait_for_paint().press("Deutsch")
    expect(tab.page.get_by_role("button", name="Regeln", exact=True).first).to_be_visible()
    assert tab.wait_for_paint().page.url == game
    tab.page.go_back()
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Was spielen wir?")
    assert loads == sockets == []


def test_every_released_address_opens_from_a_few_files_that_the_browser_keeps(app, new_tab):
    tab = new_tab().go(app.url)
    sizes = tab.page.evaluate(f"{FILES}.map((file) => file.transferSize)")
    assert len(sizes) <= 5
    assert 0 < sum(sizes) < 300_000
    titles = set()
    for name in RELEASED:
        tab.go(f"{app.url}{name}")
        assert f"/voila/render/{name}.ipynb" in tab.page.url
        expect(tab.page.get_by_text("This page cannot be shown")).to_have_count(0)
        assert not any(tab.page.evaluate(f"{FILES}.map((file) => file.transferSize)"))
        titles.add(tab.page.title())
    assert len(titles) == len(RELEASED)
    assert app.unseen_errors() == ""


@pytest.fixture
def stock(browser, home, tmp_path):
    """Our dashboards, and a user's copy of one as it was first released."""
    folder = tmp_path / "dashboards"
    folder.mkdir()
    for path in shipped("dashboards").glob("*.ipynb"):
        (folder / path.name).write_bytes(path.read_bytes())
    copy = nbformat.read(folder / "sos.ipynb", 4)
    copy.cells[0].source = 'from spacegames.widgets.game_page import GamePage\n\nGamePage("sos")'
    nbformat.write(copy, folder / "mine.ipynb")
    server = StockVoila(home, folder)
    yield server
    server.stop()
    assert server.unseen_errors() == ""


def test_stock_voila_serves_the_dashboards_and_a_released_copy(stock, new_tab):
    tab = new_tab().go(stock.address("mine", quick=1)).wait_for_paint().tap("die")
    table = tab.page.evaluate("new URLSearchParams(location.search).get('table')")
    other = new_tab().go(stock.address("sos", table=table, quick=1)).wait_for_paint()
    position = move_an_alien(other).description()
    expect(tab.board.locator("[data-description]")).to_have_text(position)
    follow(other, "Learn")
    other.page.go_back()
    assert other.wait_for_paint().description() == position
    for visitor in (tab, other):  # stock Voila's page asks a CDN for icon fonts
        visitor.problems[:] = [text for text in visitor.problems if "cdn.jsdelivr" not in text]
