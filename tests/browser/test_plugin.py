from playwright.sync_api import expect

from tests.nim import install_nim


def test_the_installed_nim_is_played_from_the_front_page(own_app, new_tab, tmp_path, monkeypatch):
    install_nim(tmp_path, monkeypatch)
    tab = new_tab(phone=True).go(own_app().url)
    expect(tab.page.get_by_text("“wreck” cannot be used")).to_be_visible()
    tab.page.locator(".sg-tile", has_text="Take the last stone.").tap()
    tab.wait_for_paint().tap("take 5 from 3")
    assert tab.description() == "Stones in each row: 3, 3, 0"

    tab.page.reload()
    assert tab.wait_for_paint().description() == "Stones in each row: 3, 3, 0"
    while "new-game" not in tab.keys():
        tab.tap(tab.keys()[0])
    tab.page.get_by_role("link", name="Look back").tap()
    expect(tab.page.get_by_text("Replay of Nim")).to_be_attached()
    assert tab.wait_for_paint().description() == "Stones in each row: 3, 4, 5"
