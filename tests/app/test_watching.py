"""Pages wait for the store to change, and leave nothing behind."""

import pytest
from ipywidgets.widgets import widget as widgets

from spacegames.app.routes import address_of
from spacegames.store.database import Store
from spacegames.store.tables import Table
from spacegames.widgets.host import PageWidget


@pytest.fixture
def watches(monkeypatch):
    """A host that hears of changes, as under our server."""
    watches = {}

    def watch(_host, topic, callback):
        watches[topic] = callback
        return lambda: watches.pop(topic)

    monkeypatch.setattr(PageWidget, "watch", watch)
    return watches


def test_an_idle_page_leaves_the_database_alone_until_told(open_page, clock, watches, monkeypatch):
    page = open_page("sos")
    clock.run()
    Table(page.store, page.query["table"], "ben").rename(0, "Zarah")
    readings, reading = [], Store.reading
    monkeypatch.setattr(Store, "reading", lambda store: readings.append(1) or reading(store))
    clock.run(600)
    assert readings == []
    (tell,) = watches.values()
    tell()
    clock.run(0)
    assert page.match.names[0] == "Zarah"


def test_a_page_that_is_left_frees_its_watch_and_its_widgets(open_page, clock, watches):
    session = open_page("index").session
    before = set(widgets._instances)
    for _ in range(3):
        session.go(address_of("sos"))
        assert len(watches) == 1
        assert set(widgets._instances) > before
    session.go(address_of("index"))
    assert (watches, set(widgets._instances)) == ({}, before)
