import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import spacegames as sg
from spacegames.store.database import default_store
from spacegames.store.tables import Table
from tests.browser.harness import PATIENCE_MS, App, Tab, chromium_path, launch_chromium

expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def browser():
    if chromium_path() is None:
        reason = "Chromium is not on PATH; install it, or name it in the variable CHROMIUM"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="package")
def app(browser, tmp_path_factory):
    """One server for all tests. Each tab is a new visitor, but they share the history."""
    app = App(tmp_path_factory.mktemp("app"))
    yield app
    app.stop()


@pytest.fixture
def own_app(browser, home):
    """`own_app(*flags)` starts a server on this test's own, empty data folder."""
    started = []

    def start(*flags):
        started.append(App(home, *flags))
        return started[-1]

    yield start
    for app in started:
        app.stop()
        assert app.unseen_errors() == ""


@pytest.fixture
def dealt(app, monkeypatch):
    """`dealt("sos", "human", "greedy")` is the token of a seeded table on the shared server."""
    monkeypatch.setenv("SPACEGAMES_HOME", str(app.home))
    return lambda name, *seats: (
        Table.create(default_store(), sg.Match(sg.load(name), seats or None, seed=1)).token
    )


@pytest.fixture
def new_tab(browser):
    """`new_tab(phone=, language=, motion=, size=)`. Any page error fails the test."""
    tabs = []

    def new(**device):
        tabs.append(Tab(browser, **device))
        return tabs[-1]

    yield new
    problems = [problem for tab in tabs for problem in tab.problems]
    for tab in tabs:
        tab.close()
    assert problems == []


@pytest.fixture
def visit(app, new_tab):
    """`visit("sos", phone=True, table=…)` opens a dashboard as a new visitor."""

    def visit(dashboard, *, phone=False, language="en", motion=False, size=None, **query):
        tab = new_tab(phone=phone, language=language, motion=motion, size=size)
        return tab.go(app.address(dashboard, **({} if motion else {"quick": 1}), **query))

    yield visit
    assert app.unseen_errors() == ""
