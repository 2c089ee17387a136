import json
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.browser.steps import eventually


def status_of(address, **headers):
    try:
        return urlopen(Request(address, headers=headers)).status
    except HTTPError as refusal:
        return refusal.code


def kernel_of(tab):
    return json.loads(tab.page.locator("#jupyter-config-data").text_content())["kernelId"]


def process_of(app, kernel_id):
    """A fork has its parent's command line, but sockets under its own name."""
    return next(
        k for k in app.kernels() if kernel_id in f"{k.cmdline()}{k.net_connections('unix')}"
    )


def is_running(app, kernel_id):
    return status_of(f"{app.url}api/kernels/{kernel_id}") == 200


def test_from_the_front_page_into_a_game_and_back_to_resume_it(app, new_tab):
    tab = new_tab(phone=True).go(app.url)
    assert not tab.overflows()
    tab.page.get_by_role("link", name="S.O.S. im Weltall").tap()
    position = tab.wait_for_paint().tap("die").description()
    tab.page.go_back()
    tab.page.get_by_role("link", name="Resume").tap()
    assert tab.wait_for_paint().description() == position
    stranger = new_tab().go(app.url)
    expect(stranger.page.get_by_role("link", name="Resume")).to_have_count(0)


def test_back_returns_to_the_game_before(visit):
    tab = visit("sos").wait_for_paint().tap("die")
    position = tab.description()
    tab.press("Start this game")
    expect(tab.board.locator("[data-description]")).not_to_have_text(position)
    tab.page.go_back()
    expect(tab.board.locator("[data-description]")).to_have_text(position)


def test_the_language_is_kept_for_each_visitor(app, visit):
    tab = visit("sos").wait_for_paint().tap("die")
    address = tab.page.url
    tab.press("Deutsch")
    expect(tab.page.get_by_role("button", name="Regeln")).to_be_visible()
    assert tab.page.url == address
    expect(tab.go(app.url).page.get_by_role("heading", level=1)).to_have_text("Was spielen wir?")
    expect(visit("index").page.get_by_role("heading", level=1)).to_have_text("What shall we play?")


def test_a_kernel_ends_on_reload_and_on_leaving(app, visit):
    tab = visit("sos").wait_for_paint()
    first = process_of(app, kernel_of(tab))
    tab.page.reload()
    second = process_of(app, kernel_of(tab.wait_for_paint()))
    eventually(lambda: not first.is_running())
    tab.page.close(run_before_unload=True)
    eventually(lambda: tab.context.cookies() and not second.is_running())


def test_a_page_whose_kernel_is_killed_says_so_and_recovers(app, visit):
    tab = visit("sos").wait_for_paint().tap("die")
    position = tab.description()
    with tab.page.expect_navigation():
        process_of(app, kernel_of(tab)).kill()
    assert tab.wait_for_paint().description() == position


def test_a_phone_that_was_offline_says_so_and_catches_up(visit):
    tab = visit("sos", phone=True).wait_for_paint()
    other = visit(
        "sos", table=tab.page.evaluate("new URLSearchParams(location.search).get('table')")
    )
    tab.context.set_offline(True)
    expect(tab.page.locator(".sg-lost")).to_contain_text("your game is saved")
    position = other.wait_for_paint().tap("die").description()
    tab.context.set_offline(False)
    expect(tab.page.locator(".sg-lost")).to_have_count(0)
    assert tab.wait_for_paint().description() == position


def test_a_full_house_is_polite_and_an_idle_kernel_makes_room(own_app, new_tab):
    app = own_app("--max-visitors", "1", "--idle-minutes", "0.15")
    first = new_tab().go(app.address("sos")).wait_for_paint()
    kernel = kernel_of(first)
    newcomer = new_tab(language="de")
    assert newcomer.page.goto(app.url).status == 503
    expect(newcomer.page.get_by_role("heading")).to_have_text("Alle Plätze sind besetzt")
    first.page.close()  # without a goodbye, as when a battery runs out
    eventually(lambda: not is_running(app, kernel))
    expect(newcomer.page.get_by_role("heading", level=1)).to_have_text("Was spielen wir?")


def test_the_app_works_under_a_path_prefix(own_app, new_tab):
    prefix = "/user/anna.schmidt%40school+1@x/proxy/8866/"
    app = own_app("--public-url", f"https://example.org{prefix}")
    assert app.url.endswith(prefix)
    tab = new_tab().go(app.url + "sos").wait_for_paint().tap("die")
    tab.sheet("invite")
    tab.press("Invite someone to watch")
    link = tab.page.locator("[data-copy]").get_attribute("data-copy")
    assert link.startswith(f"https://example.org{prefix}voila/render/index.ipynb?join=")
    route = f"voila/api/shutdown/{'0' * 8}"  # answers only to POST, but it is found
    for passed_on in (prefix, prefix.replace("%40", "@"), "/"):
        assert status_of(f"http://127.0.0.1:{app.port}{passed_on}{route}") == 405
    assert status_of(app.url.replace("anna.", "annax") + route) == 404


@pytest.mark.parametrize(
    "path",
    [
        "voila/tree",
        "login",
        "logout",
        "voila/templates/lab",
        "voila/templates/lab/static/..",
        "voila/api/contents",
        "api/kernels",
        "voila/files/index.ipynb",
        "voila/render/../notebooks/start_here.ipynb",
    ],
)
def test_nothing_but_the_dashboards_is_served(app, path):
    assert status_of(app.url + path) in (403, 404)


def test_on_loopback_a_foreign_host_name_is_refused(app):
    assert status_of(app.address("index"), Host="example.org") == 403
